import { expect, test } from 'vitest';
import { diff, places } from '../../rules/support.js';

const shell = (command) => `package tools;
public class Shell extends Base implements Runner {
  public static final Shell SHARED = new Shell();
  public static void call(String text) throws Exception { new Shell().run(text); }
  public void run(String text) throws Exception {
    Runtime.getRuntime().exec(${command});
  }
}
`;
const RUNNER = 'package tools;\npublic interface Runner { void run(String text) throws Exception; }\n';
const RELATIVES = {
  'tools/Root.java': 'package tools;\npublic abstract class Root { public abstract void run(String text); }\n',
  'tools/Base.java': 'package tools;\npublic abstract class Base extends Root {}\n',
  'tools/Fancy.java': 'package tools;\npublic class Fancy extends Shell {}\n',
};
const ALL = 'import tools.*;';

function page({ imports = 'import tools.Shell;', extend = '', fields = '', body }) {
  return `package web;
import javax.servlet.http.*;
${imports}
class Page ${extend} {
  ${fields}
  void show(HttpServletRequest request) throws Exception {
    String text = request.getParameter("q");
    ${body}
  }
}
`;
}

async function openSinkFor(caller) {
  const files = { ...RELATIVES, 'tools/Runner.java': RUNNER, 'web/Page.java': page(caller) };
  const { candidates } = await diff(
    { ...files, 'tools/Shell.java': shell('"uptime"') },
    { ...files, 'tools/Shell.java': shell('new String[] {"sh", "-c", text}') },
  );
  return candidates.filter(({ flow }) => flow?.[0].path === 'web/Page.java');
}

test.each([
  ['a field', { fields: 'Shell shell;', body: 'shell.run(text);' }],
  ['a field of this', { fields: 'Shell shell;', body: 'this.shell.run(text);' }],
  ['a local with `var`', { body: 'var shell = new Shell(); shell.run(text);' }],
  ['a new object', { body: 'new Shell().run(text);' }],
  ['a constant of the class', { body: 'Shell.SHARED.run(text);' }],
  ['a call that is continued on the next line', { fields: 'Shell shell;', body: 'shell\n        .run(text);' }],
  ['its interface', { imports: 'import tools.Runner;', fields: 'Runner runner;', body: 'runner.run(text);' }],
  ['a static method', { body: 'Shell.call(text);' }],
  ['a static import', { imports: 'import static tools.Shell.call;', body: 'call(text);' }],
  ['a wildcard import', { imports: ALL, fields: 'Shell shell;', body: 'shell.run(text);' }],
  ['a variable of its superclass', { imports: ALL, body: 'Base shell = new Shell(); shell.run(text);' }],
  ['a field of a farther ancestor', { imports: ALL, fields: 'Root shell = new Shell();', body: 'shell.run(text);' }],
  ['a field of a subclass', { imports: ALL, fields: 'Shell plain; Fancy shell;', body: 'shell.run(text);' }],
  ['a reused name', { fields: 'void log(Report shell) {}', body: 'var shell = new Shell(); shell.run(text);' }],
  ['a subclass', { extend: 'extends Shell', body: 'run(text);' }],
])('an edited Java sink meets the untouched caller that reaches it through %s', async (_, caller) => {
  expect(places({ candidates: await openSinkFor(caller) })).toEqual(['tools/Shell.java:6 command-injection']);
});

test('a method of the same name on another type is no caller', async () => {
  expect(await openSinkFor({ fields: 'Shell shell; Report report;', body: 'report.run(text);' })).toEqual([]);
});
