import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const openRedirect = defineRule({
  id: 'open-redirect',
  group: 'Injection',
  title: 'Open redirect',
  summary: 'Untrusted text chooses where a user is redirected.',
  help: "A link to your site then lands on the sender's, which lends your name to phishing and can leak tokens. Redirect only to known paths or hosts.",
  cwe: [601],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `from flask import redirect, request

def after_login():
    return redirect(request.args["next"])`,
    good: `from flask import redirect, request

def after_login():
    target = request.args["next"]
    if target not in ("/home", "/settings"):
        return redirect("/home")
    return redirect(target)`,
  },
  wording: injectionWording({
    sink: 'the target of a redirect',
    invariant: 'Redirects stay on this site, or go to listed hosts.',
    attack: 'is the address of another site',
    remedy: 'Allow only local paths or listed hosts.',
  }),
  taint: {
    sources: ['request'],
    inBrowser: true,
    syntax: undefined,
    safeWhen: {
      lacks: ['./', ':'],
      escapes: undefined,
      namedFor: /ur[li]|redirect|host/i,
      is: ['after-fixed-host', 'percent-encoded'],
    },
  },
});
