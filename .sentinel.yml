# yaml-language-server: $schema=docs/sentinel.schema.json
ignore_paths:
  - /fixtures/ # faulty on purpose
  - /src/rules/definitions/ # each rule's bad example

instructions:
  "src/report/**": Text from a repository or a model must be escaped before it is shown.
  "src/policy/**": This code is pure. It reads no file, clock or environment.
