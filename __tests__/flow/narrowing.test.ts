import { describe, test } from 'vitest';
import { expectMarked, PROGRAMS } from './support.js';

const express = (body, rest = '') => ({
  'a.ts': `import express from 'express';\nimport { exec } from 'node:child_process';\nimport { z } from 'zod';\nimport Joi from 'joi';\nimport * as yup from 'yup';\nconst app = express();\n${rest}\napp.post('/', async (req, res) => {\n${body}\n});\n`,
});
const flask = (routes) => ({
  'a.py': `import os, shutil\nfrom urllib.parse import unquote\nfrom flask import Flask\napp = Flask(__name__)\n${routes}\n`,
});

const MANY_FIELDS = Array.from({ length: 20 }, (_, at) => `field${at}: z.string()`).join();

describe('schemas', () => {
  test.each(
    Object.entries({
      'nested objects and lists': express(
        `const { a } = z.object({ a: z.object({ kinds: z.array(z.enum(['x'])).min(1), note: z.string().max(9) }) }).parse(req.body);
        exec('ls ' + a.kinds.join(' '));
        exec('ls ' + a.note); // found`,
      ),
      'extended, with patterns': express(
        `const data = base.extend({ loose: z.string().regex(/[a-z]+/), tight: z.string().regex(/^[a-z]+$/) }).parse(req.body);
        exec('ls ' + data.id + data.tight);
        exec('ls ' + data.loose); // found`,
        'const base = z.object({ id: z.string().uuid().optional() });',
      ),
      'a refinement is not read': express(
        `const { name } = z.object({ name: z.string().refine(known) }).parse(req.body);
        exec('ls ' + name); // medium`,
      ),
      'the input itself is safe where it has passed': express(
        `const result = z.object({ kind: z.enum(['x']) }).safeParse(req.body);
        exec('echo ' + req.body.kind); // found
        if (!result.success) return;
        exec('ls ' + req.body.kind);
        exec('cat ' + req.body.other); // found`,
      ),
      'a union is as loose as its loosest option': express(
        `const data = z.union([z.object({ a: z.number(), b: z.number() }), z.object({ a: z.string() })]).parse(req.body);
        exec('ls ' + data.b);
        exec('ls ' + data.a); // found`,
      ),
      'Joi and Yup': express(
        `const { value } = Joi.object().keys({ a: Joi.array().items(Joi.string().valid('x')), b: Joi.string() }).validate(req.body);
        exec('ls ' + value.a.join());
        exec('ls ' + value.b); // found
        const data = await yup.object().shape({ a: yup.string().oneOf(['x']), b: yup.string() }).validate(req.query);
        exec('ls ' + data.a);
        exec('ls ' + data.b); // found`,
      ),
      'a helper that returns the input beside an error': express(
        `const { input, problem } = read(req.body, z.object({ kind: z.enum(['x']), note: z.string() }));
        if (problem) return;
        exec('ls ' + input.kind);
        exec('ls ' + input.note); // found`,
        `function read(input, schema) {
          let problem;
          const result = schema.safeParse(input);
          if (result.success) input = result.data;
          else problem = new Error('invalid');
          return { input, problem };
        }`,
      ),
      'a key that the schema in a helper strips': express(
        `const { input, problem } = read(Object.fromEntries(req.query), z.object({ note: z.string(), ${MANY_FIELDS} }));
        if (problem) return;
        exec('ls ' + input.order); // medium
        exec('ls ' + input.note); // found`,
        `function read(input, schema) {
          let problem;
          const result = schema.safeParse(input);
          if (result.success) input = result.data;
          else problem = () => 'invalid';
          return { input, problem };
        }`,
      ),
      'validating middleware': express(
        "exec('ls ' + req.body.a); // found",
        `app.put('/a', validate(rules), (req, res) => {
          exec('ls ' + req.body.a); // medium
        });
        app.put('/b', validateSession, (req, res) => {
          exec('ls ' + req.body.a); // found
        });`,
      ),
    }),
  )('%s', (_name, files) => expectMarked(files));
});

describe('declared fields', () => {
  test('pydantic', () =>
    expectMarked({
      'a.py': `import os
from typing import Annotated, Literal
from fastapi import FastAPI, Query
from pydantic import BaseModel, Field, constr, field_validator
app = FastAPI()
class Job(BaseModel):
    mode: Literal["a", "b"]
    name: str = Field(pattern=r"^[a-z]+$")
    tag: Annotated[str, Field(pattern=r"^\\w+$")]
    code: constr(pattern=r"^\\d+$")
    host: str
    note: str = Field(max_length=80)
    @field_validator("host")
    def known_host(cls, value):
        return value
@app.post("/")
def run(job: Job, kind: Annotated[str, Query(pattern="^[a-z]+$")], free: Annotated[str, Query(max_length=9)]):
    os.system(f"run {job.mode} {job.name} {job.tag} {job.code} {kind}")
    os.system(f"ping {job.host}") # medium
    os.system(f"echo {job.note}") # found
    os.system(f"echo {free}") # found
`,
    }));

  test('Bean Validation, where it is asked for', () =>
    expectMarked({
      'A.java': `import jakarta.validation.Valid;
import jakarta.validation.constraints.*;
import org.springframework.web.bind.annotation.*;
@RestController
class A {
  static class Job {
    @Pattern(regexp = "[a-z]+") private String name;
    @NotBlank private String note;
    String getName() { return name; }
    String getNote() { return note; }
  }
  record Task(@Pattern(regexp = "[a-z]+") String name) {}
  @PostMapping("/a") void checked(@Valid @RequestBody Job job, @Valid @RequestBody Task task) {
    sink("run " + job.getName() + task.name());
    sink("run " + job.getNote()); // found
  }
  @PostMapping("/b") void unchecked(@RequestBody Job job) {
    sink("run " + job.getName()); // found
  }
}`,
    }));

  test('class-validator', () =>
    expectMarked({
      'a.ts': `import { Body, Controller, Post } from '@nestjs/common';
class Job {
  @IsIn(['a']) mode: string;
  @Matches(/^[a-z]+$/)
  name: string;
  @IsString() note: string;
}
@Controller()
export class Jobs {
  @Post()
  run(@Body() job: Job) {
    sink('run ' + job.mode + job.name);
    sink('run ' + job.note); // found
  }
}`,
    }));

  test("gin's binding tags", () =>
    expectMarked({
      'a.go': `package a
import "github.com/gin-gonic/gin"
type Job struct {
  Mode string \`json:"mode" binding:"required,oneof=a b"\`
  Name string \`validate:"alphanum"\`
  Note string \`json:"note" binding:"required"\`
}
func run(c *gin.Context) {
  var job Job
  if c.ShouldBindJSON(&job) != nil { return }
  sink("run " + job.Mode)
  sink("run " + job.Name) // medium
  sink("run " + job.Note) // found
}`,
    }));
});

describe('routes', () => {
  test('a segment holds no slash, until it is decoded', () =>
    expectMarked(
      flask(`@app.route("/a/<name>")
def a(name):
    open(os.path.join("files", name))
    shutil.rmtree(os.path.join("trash", name)) # medium
    open(os.path.join("files", unquote(name))) # found
    os.system("cat " + name) # found
@app.route("/b/<path:name>")
def b(name):
    open(os.path.join("files", name)) # found
@app.route("/c/<any(x, y):name>/<int:page>")
def c(name, page):
    os.system(f"cat {name} {page}")
@app.route("/d/<int:name>")
@app.route("/e/<name>")
def d(name):
    os.system(f"cat {name}") # found`),
    ));

  test("a converter in Django's URLconf", () =>
    expectMarked({
      'shop/urls.py': `from django.urls import path, re_path\nfrom . import views\nurlpatterns = [path("a/<int:pk>", views.a), re_path(r"^b/(?P<code>[a-z]+)$", views.b), path("c/<word>", views.c)]\n`,
      'shop/views.py': `import os
def a(request, pk):
    os.system(f"show {pk}")
def b(request, code):
    os.system(f"show {code}")
def c(request, word):
    os.system(f"show {word}") # found
`,
    }));

  test('a handler that is named for a method gets no other', () =>
    expectMarked({
      'app/a/route.ts': `async function read(request) {
  return request.method === 'GET' ? 'ls' : (await request.json()).command;
}
export async function GET(request: Request) {
  sink(await read(request));
}
export async function POST(request: Request) {
  sink(await read(request)); // found
}`,
    }));

  test('Express decodes a segment, and honours a pattern', () =>
    expectMarked(
      express(
        '',
        `app.get('/:id(\\\\d+)/:name', (req, res) => {
          exec('show ' + req.params.id);
          openPath('files/' + req.params.name); // found
        });`,
      ),
    ));
});

describe('types and flags', () => {
  test('a flag remembers the check that set it', () =>
    expectMarked(
      PROGRAMS.python(
        'x = source()\nok = False\nif x in ("a", "b"):\n    ok = True\nif ok:\n    sink(x)\nelse:\n    sink(x) # found',
      ),
    ));

  test('so does an error that stays unset', () =>
    expectMarked(
      PROGRAMS.python(
        'x = source()\nerror = None\nif not x.isalnum():\n    error = ValueError()\nsink(x) # found\nif error:\n    return\nsink(x)',
      ),
    ));

  test.each([
    PROGRAMS.python(
      'run(Word(source()))\nshow(Raw(source()))',
      'class Raw:\n    def __init__(self, text):\n        self.text = text\nclass Word:\n    def __init__(self, text):\n        self.text = text\ndef run(part):\n    if isinstance(part, Raw):\n        sink(part.text)\ndef show(part):\n    if isinstance(part, Raw):\n        sink(part.text) # found',
    ),
    PROGRAMS.javascript(
      "const part = { text: source() };\nif (typeof part === 'string') sink(part);\nelse sink(part.text); // found",
    ),
    PROGRAMS.java(
      'Object part = flag ? new Word(source()) : new Raw("ls");\nif (part instanceof Raw raw) sink(raw.text);\nif (part instanceof Word word)\nsink(word.text); // found\nsink(part.getClass().getName());',
      'static class Raw { String text; Raw(String text) { this.text = text; } }\nstatic class Word { String text; Word(String text) { this.text = text; } }',
    ),
  ])('a test of the type rules a branch out %#', (files) => expectMarked(files));
});
