import { defineRule } from './rule.js';

export const insecureWorkflow = defineRule({
  id: 'insecure-workflow',
  group: 'Supply chain',
  title: 'Insecure workflow',
  summary: "A GitHub workflow lets an outsider run code with the repository's token and secrets.",
  help: "`pull_request_target`, `workflow_run` and `issue_comment` run with secrets and a write token, also for a fork. A job that checks out the pull request and then builds, installs or tests it hands both to its author. Behind a label, an environment or a check of the author, or with a read-only token and no secrets, that is medium. The rule also follows titles, bodies and branch names through `env`, step and job outputs and `actions/github-script`, to where they are run as code or written to `GITHUB_ENV`. Text that is pasted straight into a script is `command-injection` or `code-injection`. Build pull requests on `pull_request`, and read outsiders' text only as a quoted variable.",
  cwe: [],
  severity: 'high',
  detectedIn: ['GitHub workflows'],
  example: {
    language: 'yaml',
    bad: `on: pull_request_target
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          ref: \${{ github.event.pull_request.head.sha }}
      - run: npm ci && npm test`,
    good: `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          ref: \${{ github.event.pull_request.head.sha }}
      - run: npm ci && npm test`,
  },
  wording: undefined,
  taint: undefined,
});
