name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency: release

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: Check that the tag is the package's version
        run: test "$TAG" = "v$(node -p "require('./package.json').version")"
      # A branch that only moves forward, not a forced tag: an old release cannot replace a newer one.
      - name: Move the major version, such as v1
        run: git push origin "HEAD:refs/heads/${TAG%%.*}"
      - run: gh release create "$TAG" --verify-tag --generate-notes
