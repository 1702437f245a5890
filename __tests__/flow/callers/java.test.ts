import { test } from 'vitest';
import { expectDiffToMatchScan } from './support.js';

const SINK = 'Runtime.getRuntime().exec(«"uptime"|new String[] {"sh", "-c", text}»);';
const RUN = `public void run(String text) throws Exception {\n    ${SINK}\n  }`;
const shell = (header = '', members = RUN) => ({
  'tools/Shell.java': `package tools;\n\npublic class Shell ${header} {\n  ${members}\n}\n`,
});
const third = (name, code, imports = '') => ({
  ...shell(),
  [`wiring/${name}.java`]: `package wiring;\n\nimport tools.Shell;\n${imports}\n${code}\n`,
});
const RUNNER = {
  'api/Runner.java': 'package api;\n\npublic interface Runner {\n  void run(String text) throws Exception;\n}\n',
};

const page = (type, body) => ({
  'web/Page.java': `package web;

import javax.servlet.http.HttpServletRequest;
import ${type};

class Page {
  ${type.split('.').at(-1)} given;

  void show(HttpServletRequest request) throws Exception {
    String text = request.getParameter("q");
    ${body}
  }
}
`,
});

test.each([
  [
    'a factory',
    third('Tools', 'public class Tools {\n  public static Shell make() {\n    return new Shell();\n  }\n}'),
    page('wiring.Tools', 'Tools.make().run(text);'),
  ],
  [
    'a constant of a third class',
    third('Tools', 'public class Tools {\n  public static final Shell SHARED = new Shell();\n}'),
    page('wiring.Tools', 'Tools.SHARED.run(text);'),
  ],
  [
    'a getter',
    third('Box', 'public class Box {\n  private Shell tool;\n\n  public Shell tool() {\n    return tool;\n  }\n}'),
    page('wiring.Box', 'given.tool().run(text);'),
  ],
  [
    'a getter that Lombok adds',
    third(
      'Box',
      '@Getter\npublic class Box {\n  private final Shell tool = new Shell();\n}',
      'import lombok.Getter;\n',
    ),
    page('wiring.Box', 'given.getTool().run(text);'),
  ],
  [
    'a component of a record',
    third('Box', 'public record Box(Shell tool) {}'),
    page('wiring.Box', 'given.tool().run(text);'),
  ],
  [
    'a subclass in another package',
    third('Fancy', 'public class Fancy extends Shell {}'),
    page('wiring.Fancy', 'given.run(text);'),
  ],
  [
    'two methods of a third class',
    third(
      'Jobs',
      `public class Jobs {
  public void start(String x) throws Exception {
    step(x);
  }

  private void step(String x) throws Exception {
    new Shell().run(x);
  }
}`,
    ),
    page('wiring.Jobs', 'given.start(text);'),
  ],
  [
    'an interface in another package',
    { ...RUNNER, ...shell('implements api.Runner') },
    page('api.Runner', 'given.run(text);'),
  ],
  [
    'the interface of its abstract parent',
    {
      ...RUNNER,
      ...shell('extends Base'),
      'tools/Base.java': 'package tools;\n\nimport api.Runner;\n\npublic abstract class Base implements Runner {}\n',
    },
    page('api.Runner', 'given.run(text);'),
  ],
  [
    'a constructor',
    shell('', `public Shell(String text) throws Exception {\n    ${SINK}\n  }`),
    page('tools.Shell', 'new Shell(text);'),
  ],
  ['a method reference', shell(), page('tools.Shell', 'java.util.List.of(text).forEach(given::run);')],
  [
    'a task that a thread runs',
    shell(
      'implements Runnable',
      `private final String text;

  public Shell(String text) {
    this.text = text;
  }

  public void run() {
    ${SINK}
  }`,
    ),
    page('tools.Shell', 'new Thread(new Shell(text)).start();'),
  ],
])('an edited Java sink meets the caller that reaches it through %s', (_, code, caller) =>
  expectDiffToMatchScan({ ...code, ...caller }),
);
