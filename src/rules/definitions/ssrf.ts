import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const ssrf = defineRule({
  id: 'ssrf',
  group: 'Injection',
  title: 'Server-side request forgery',
  summary: 'Untrusted text chooses the host that the server calls.',
  help: 'The sender reaches internal services and cloud metadata through the server. Fix the scheme and host in the code, or check the host against a list.',
  cwe: [918],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `import requests
from flask import request

def notify():
    requests.post(request.args["url"], timeout=5)`,
    good: `import requests
from flask import request

def notify():
    requests.post("https://hooks.example.com/notify", json={"id": request.args["id"]}, timeout=5)`,
  },
  wording: injectionWording({
    sink: 'the address of a request',
    invariant: 'The server only calls hosts that it has chosen.',
    attack: 'names an internal host',
    remedy: 'Check the host against a fixed list.',
  }),
  taint: {
    sources: ['request'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: ['.a', '.1', ':'],
      escapes: undefined,
      namedFor: /ur[li]|redirect|host/i,
      is: ['after-fixed-host', 'percent-encoded'],
    },
  },
});
