- id: sentinel-review
  name: Sentinel review
  description: Reviews exactly what is staged, within 25 seconds. If the model is slow or unreachable, the rules decide.
  entry: sentinel hook
  language: node
  # One invocation, which reads the index itself. A commit that only deletes code is reviewed too.
  pass_filenames: false
  require_serial: true
  always_run: true
  # pre-commit would otherwise hide the warnings and findings of a commit that passes.
  verbose: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
