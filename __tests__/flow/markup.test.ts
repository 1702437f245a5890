import { test } from 'vitest';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { expectMarked } from './support.js';

const express = (body) => ({
  'a.js': `const escapeHtml = require('escape-html');\nconst app = require('express')();\napp.get('/', (req, res) => {\nconst s = String(req.query.s);\n${body}\n});\n`,
});
const flask = (body) => ({
  'a.py': `import html\nfrom flask import Flask, request\napp = Flask(__name__)\n@app.get("/")\ndef page():\n  s = request.args["s"]\n  ${body}\n`,
});
const go = (body) => ({
  'a.go': `package a\nimport (\n"fmt"\n"html"\n"net/http"\n)\nfunc page(w http.ResponseWriter, r *http.Request) {\ns := html.EscapeString(r.FormValue("s"))\n${body}\n}\n`,
});

test.each([
  ['angles taken out, between tags', express(`res.send('<p>' + s.replace(/[<>]/g, '') + '</p>');`)],
  [
    'angles taken out, in an attribute',
    express(`res.send('<input value="' + s.replace(/[<>]/g, '') + '">'); // found`),
  ],
  [
    'angles, then quotes',
    express(`res.send('<input value="' + s.replace(/</g, '&lt;').replace(/"/g, '&quot;') + '">');`),
  ],
  [
    'quotes, then angles',
    express(`res.send('<input value="' + s.replace(/"/g, '&quot;').replace(/</g, '&lt;') + '">');`),
  ],
  ['the other quote', express(`res.send("<input value='" + s.replace(/[<>"]/g, '') + "'>"); // found`)],
  ['only letters left', express(`res.send('<a href=' + s.replace(/[^a-z]/g, '') + '>');`)],
  ['a quoted attribute', express(`res.send('<input title="a b=" value="' + escapeHtml(s) + '">');`)],
  ['an attribute with no quotes', express(`res.send('<input value=' + escapeHtml(s) + '>'); // found`)],
  ['a string in a handler', express(`res.send('<b onclick="show(\\'' + escapeHtml(s) + '\\')">'); // found`)],
  ['the start of a link', express(`res.send('<a href="' + escapeHtml(s) + '">'); // found`)],
  ['the rest of a link', express(`const to = '/find?q=' + escapeHtml(s);\nres.send('<a href="' + to + '">');`)],
  ['an image', express(`res.send('<img src="' + escapeHtml(s) + '">');`)],
  ["the request's own address", express(`res.send('<form action="' + escapeHtml(req.originalUrl) + '">');`)],
  ['a link whose start is tested', express(`if (s.startsWith('/')) res.send('<a href="' + escapeHtml(s) + '">');`)],
  ['a link that is encoded too', express(`res.send('<a href="' + encodeURIComponent(escapeHtml(s)) + '">');`)],
  ['quotes escaped by default', flask(`return f"<input value='{html.escape(s)}'>"`)],
  ['quotes kept, in an attribute', flask(`return f"<input value='{html.escape(s, quote=False)}'>"  # found`)],
  ['quotes kept, between tags', flask(`return f"<p>{html.escape(s, False)}</p>"`)],
  ['a link in a format', go('fmt.Fprintf(w, `<a href="%s">back</a>`, s) // found')],
  ['text in a format', go('fmt.Fprintf(w, `<a href="/">%s</a>`, s)')],
])('escaping must fit its place: %s', (_name, files) => expectMarked(files, DEFAULT_CONFIG));
