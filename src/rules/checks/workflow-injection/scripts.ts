import { isAlias, isMap, isScalar, parseDocument, type Scalar, visit } from 'yaml';
import { BudgetError } from '../check.js';
import { EXPRESSION, untrustedIn } from './expressions.js';

interface Script {
  isShell: boolean;
  source: Scalar;
}

/** Walks the document without expanding aliases, so that an alias bomb is only as large as its text. */
export function readWorkflow(text: string): { scripts: Script[]; variables: Set<string> } {
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false });
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
    throw new BudgetError('it is nested too deeply');
  const anchors = new Map<string, Scalar>();
  const scripts = new Map<Scalar, Script>();
  const variables = new Set<string>();
  visit(document, {
    Scalar(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
    },
    Pair(_, { key, value }) {
      const name = isScalar(key) ? key.value : undefined;
      if (name === 'env' && isMap(value)) {
        for (const item of value.items) {
          const expressions = isScalar(item.value) ? [...String(item.value.value).matchAll(EXPRESSION)] : [];
          if (expressions.some(([, body = '']) => untrustedIn(body, variables)))
            variables.add(`env.${item.key}`.toLowerCase());
        }
      }
    },
    Map(_, step, ancestors) {
      const container = ancestors.at(-1);
      // Steps are items of a list; a `run` under `with` or `env` is only a value.
      if (!container || !('items' in container)) return;
      const uses = step.get('uses', true);
      const isScript = isScalar(uses) && String(uses.value).startsWith('actions/github-script@');
      const value = isScript ? step.getIn(['with', 'script'], true) : step.get('run', true);
      const source = isAlias(value) ? anchors.get(value.source) : value;
      if (isScalar(source)) scripts.set(source, { isShell: !isScript, source });
    },
  });
  return { scripts: [...scripts.values()], variables };
}
