import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const INTERPRETERS: Catalog = {
  sinks: [
    {
      rule: 'code-injection',
      name: [
        ...members(
          'groovy',
          'lang.GroovyShell.evaluate lang.GroovyShell.parse lang.GroovyClassLoader.parseClass util.Eval.me',
        ),
        ...members('ognl.Ognl', 'getValue parseExpression'),
        ...members('org.mvel2.MVEL', 'eval compileExpression'),
        ...members('org.apache.commons.jexl3.JexlEngine', 'createExpression createScript'),
        ...members(['javax.el', 'jakarta.el'], 'ELProcessor.eval'),
        'bsh.Interpreter.eval',
      ],
      arguments: [0],
    },
    {
      rule: 'template-injection',
      name: ['freemarker.template.Template', 'freemarker.cache.StringTemplateLoader.putTemplate'],
      arguments: [1],
    },
    {
      rule: 'template-injection',
      name: [
        'com.hubspot.jinjava.Jinjava.render',
        'io.pebbletemplates.pebble.PebbleEngine.getLiteralTemplate',
        'com.github.jknack.handlebars.Handlebars.compileInline',
        'groovy.text.SimpleTemplateEngine.createTemplate',
      ],
      arguments: [0],
    },
    {
      rule: 'template-injection',
      name: members('org.apache.velocity.app', 'Velocity.evaluate VelocityEngine.evaluate'),
      arguments: [3],
    },
    { rule: 'command-injection', name: 'com.jcraft.jsch.ChannelExec.setCommand', arguments: [0] },
  ],
};
