import { describe, expect, test } from 'vitest';
import { diff, places, scan } from '../rules/support.js';
import { reviewEdits } from '../support/review.js';

const app = (value = 'request.args["q"]') => `from flask import Flask, render_template, request
from markupsafe import escape
app = Flask(__name__)

@app.route("/")
def home():
    return render_template("page.html", q=${value})
`;
const PAGE = 'templates/page.html';
const page = (output) => `<h1>Hello</h1>\n<p>${output}</p>\n`;
const ESCAPED = { 'app.py': app(), [PAGE]: page('{{ q }}') };
const RAW = { ...ESCAPED, [PAGE]: page('{{ q|safe }}') };

describe('in a diff', () => {
  test('an edit of the template alone is found on its line, with the flow from the handler', async () => {
    const result = await diff(ESCAPED, RAW);
    expect(places(result)).toEqual([`${PAGE}:2 xss`]);
    expect(result.candidates[0].flow.map(({ path }) => path)).toEqual(['app.py', PAGE]);
  });

  test('an edit of the handler alone is blamed on the handler', async () => {
    const result = await diff({ ...RAW, 'app.py': app('escape(request.args["q"])') }, RAW);
    expect(places(result)).toEqual([`${PAGE}:2 xss`]);
    expect(result.candidates[0].cause).toMatchObject({ path: 'app.py', startLine: 7 });
  });

  test('an edit of a template that only another one names', async () => {
    const before = { ...ESCAPED, [PAGE]: page('{% include "part.html" %}'), 'templates/part.html': '{{ q }}\n' };
    const after = { ...before, 'templates/part.html': '{{ q|safe }}\n' };
    expect(places(await diff(before, after))).toEqual(['templates/part.html:1 xss']);
  });

  test('an edit of a template that a helper renders for a handler in another file', async () => {
    const files = {
      'pages.py': 'from flask import render_template\n\ndef show(q):\n    return render_template("page.html", q=q)\n',
      'app.py': `from pages import show\n${app().replace('render_template("page.html", q=', 'show(')}`,
    };
    expect(places(await diff({ ...ESCAPED, ...files }, { ...RAW, ...files }))).toEqual([`${PAGE}:2 xss`]);
  });

  test('an edit of a template that a class names in a field', async () => {
    const view = `from django.views.generic import TemplateView

class Home(TemplateView):
    template_name = "page.html"

    def get_context_data(self):
        return {"q": self.request.GET["q"]}
`;
    expect(places(await diff({ ...ESCAPED, 'app.py': view }, { ...RAW, 'app.py': view }))).toEqual([`${PAGE}:2 xss`]);
  });

  test.each([
    ['other output is added above it', { [PAGE]: `{{ title }}\n${RAW[PAGE]}` }],
    ['its line is restyled', { [PAGE]: page('<b>{{ q | safe }}</b> {{ title }}') }],
    ['the handler gains a variable', { 'app.py': app('request.args["q"], title="Hello"') }],
  ])('an old fault is not reported when %s', async (_, edits) => {
    expect(places(await diff(RAW, { ...RAW, ...edits }))).toEqual([]);
  });

  test('a second raw output of the same input is new', async () => {
    const after = { ...RAW, [PAGE]: `${RAW[PAGE]}<hr>\n<i>{{ q|safe }}</i>\n` };
    expect(places(await diff(RAW, after))).toEqual([`${PAGE}:4 xss`]);
  });
});

test.each([
  ['CRLF and a byte order mark', `\uFEFF${RAW[PAGE].replaceAll('\n', '\r\n')}`],
  ['tags that are never closed', `${RAW[PAGE]}{% if q %}{% for %}{{ (q[ {% endblock`],
])('a template with %s is read', async (_, text) => {
  const result = await scan({ ...RAW, [PAGE]: text });
  expect([places(result), result.gaps]).toEqual([[`${PAGE}:2 xss`], []]);
});

test('a template that includes itself ends', async () => {
  expect(places(await scan({ ...RAW, [PAGE]: `${RAW[PAGE]}{% include "page.html" %}` }))).toEqual([`${PAGE}:2 xss`]);
});

test('the rules count as readers only of a template that some code could render', async () => {
  const readersOf = async (files, path) => {
    const { coverage } = await reviewEdits(files, { [path]: page('{{ title }}') });
    return coverage.files.find((file) => file.path === path).readBy;
  };
  expect(await readersOf(ESCAPED, PAGE)).toEqual(['secrets', 'rules']);
  expect(await readersOf(ESCAPED, 'static/index.html')).toEqual(['secrets']);
  expect(await readersOf({ 'main.rs': 'fn main() {}\n' }, PAGE)).toEqual(['secrets']);
});

test('a template whose code cannot be parsed does not count as read', async () => {
  const whyNoRules = async (text) =>
    (await scan({ 'app.js': 'run();\n', 'views/page.ejs': text })).readings.get('views/page.ejs').whyNoRules;
  expect(await whyNoRules('<p><%= title %></p>\n')).toBeUndefined();
  expect(await whyNoRules('<p><%= title ) ( ] %></p>\n')).toBe('language');
});

test('a template that is nested too deeply is a gap of its own', async () => {
  const { gaps } = await scan({ ...RAW, [PAGE]: page(`{{ ${'('.repeat(50_000)}q }}`) });
  expect(gaps.map(({ path }) => path)).toEqual([PAGE]);
});

const EXPRESS = {
  'app.js': "module.exports = (req, res) => res.render('page', { q: req.query.q });\n",
};
const SPRING = {
  'Pages.java': `import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.*;

public class Pages {
    @PostMapping("/")
    public String page(@ModelAttribute Note note, @RequestParam String q, Model model) {
        model.addAttribute("q", q);
        return "page";
    }
}

class Note {
    private String text;
    public String getText() { return text; }
}
`,
};
const GIN = {
  'main.go': `package main

import (
	"html/template"

	"github.com/gin-gonic/gin"
)

func rich(text string) template.HTML { return template.HTML(text) }

func main() {
	r := gin.Default()
	r.SetFuncMap(template.FuncMap{"rich": rich})
	r.GET("/", func(c *gin.Context) { c.HTML(200, "page.tmpl", gin.H{"q": c.Query("q")}) })
}
`,
};
const NEST = {
  'pages.ts': `import { Controller, Get, Query, Render } from '@nestjs/common';

@Controller()
export class Pages {
  @Get()
  @Render('page')
  page(@Query('q') q: string) {
    return { q };
  }
}
`,
};
const LOAD = { 'src/routes/+page.server.js': "export const load = ({ url }) => ({ q: url.searchParams.get('q') });\n" };

describe.each([
  ['views/page.ejs', EXPRESS, '<%= q %>', '<%- q %>'],
  ['views/page.hbs', EXPRESS, '{{q}}', '{{{q}}}'],
  ['views/page.njk', EXPRESS, '{{ q }}', '{{ q | safe }}'],
  ['views/page.handlebars', NEST, '{{q}}', '{{{q}}}'],
  ['templates/page.tmpl', GIN, '{{ .q }}', '{{ rich .q }}'],
  ['templates/page.html', SPRING, '<b th:text="${q}"></b>', '<b th:utext="${note.text}"></b>'],
  ['WEB-INF/page.jsp', SPRING, '<c:out value="${q}"/>', '${q}'],
  ['search.jsp', {}, '<c:out value="${param.q}"/>', '<%= request.getParameter("q") %>'],
  ['Page.vue', {}, '{{ $route.query.q }}', '<b v-html="$route.query.q"></b>'],
  ['src/routes/+page.svelte', LOAD, '{data.q}', '{@html data.q}'],
])('%s', (path, code, escaped, raw) => {
  const withOutput = (output, above = '') => ({ ...code, [path]: above + page(output) });

  test('an edit that drops the escaping is found', async () => {
    expect(places(await diff(withOutput(escaped), withOutput(raw)))).toEqual([`${path}:2 xss`]);
  });

  test('an edit beside old unescaped output is not', async () => {
    expect(places(await diff(withOutput(raw), withOutput(raw, `<i>${escaped}</i>\n`)))).toEqual([]);
  });
});
