export const EXPRESSION = /\$\{\{((?:[^}$]|\}(?!\})|\$(?!\{\{)){1,1000})\}\}/g;
// What an outsider can type: titles, bodies, branch names and commit details.
const UNTRUSTED = new RegExp(
  String.raw`(?<![\w.])(?:github\.head_ref|github\.event\.(?:` +
    [
      String.raw`(?:issue|pull_request|discussion|comment|review|review_comment|answer)\.(?:title|body)`,
      String.raw`pull_request\.head\.(?:ref|label|repo\.(?:default_branch|description|homepage))`,
      String.raw`(?:(?:workflow_run\.)?head_commit|commits\.[\d*]+)\.(?:message|(?:author|committer)\.(?:name|email))`,
      String.raw`workflow_run\.(?:head_branch|display_title|head_repository\.description|pull_requests\.[\d*]+\.head\.ref)`,
      String.raw`pages\.[\d*]+\.(?:page_name|title)`,
    ].join('|') +
    String.raw`)|tojson\(github(?:\.event(?:\.(?:issue|pull_request|comment|review|discussion|commits|head_commit))?)?\))(?![\w.])`,
);

/** The operands whose text can become the expression's value: not those that are only tested. */
function yieldedOperands(expression: string): string {
  return expression
    .toLowerCase()
    .replace(/\[\s*'?([\w*-]+)'?\s*\]/g, '.$1')
    .replace(/'[^']*'/g, "''")
    .replace(/\s+/g, '')
    .replace(/(?:contains|startswith|endswith)\((?:[^()]|\([^()]*\))*\)/g, "''")
    .replace(/(?<![\w.*-])[\w.*'-]+(?:[!=]=[\w.*'-]+|(?=&&))|![\w.*-]+/g, "''");
}

/** The untrusted value that an expression can yield. `variables` are the variables and outputs that hold one. */
export function untrustedIn(expression: string, variables: ReadonlySet<string>): string | undefined {
  const operands = yieldedOperands(expression);
  return (
    UNTRUSTED.exec(operands)?.[0] ??
    operands.match(/\b(?:env|(?:steps|needs)\.[\w-]+\.outputs)\.[\w-]+/g)?.find((name) => variables.has(name))
  );
}
