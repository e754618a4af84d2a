name: Lockwright check
description: Prove that tabletop puzzle games can be won and cannot get stuck
inputs:
  path:
    description: A source, or a folder of sources
    default: .
  strict:
    description: Fail on warnings too
    default: "false"
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.12"
    - run: python -m pip install --quiet "$GITHUB_ACTION_PATH"
      shell: bash
    - run: |
        options=(--format github)
        if [ "$STRICT" = true ]; then options+=(--strict); fi
        lockwright check "${options[@]}" -- "$SOURCES"
      shell: bash
      env:
        SOURCES: ${{ inputs.path }}
        STRICT: ${{ inputs.strict }}
