name: Lockwright check
description: Prove that tabletop puzzle games can be won and cannot get stuck
inputs:
  path:
    description: A source, or a folder of sources
    default: .
  strict:
    description: Fail on warnings too
    default: "false"
  cards:
    description: Also typeset the cards, and report what goes wrong on the page
    default: "true"
  locked:
    description: Fail if building would change a lock file
    default: "true"
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false  # the caller's later steps keep their own Python
    - run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/lockwright"
        scripts=$([ "$RUNNER_OS" = Windows ] && echo Scripts || echo bin)
        "$RUNNER_TEMP/lockwright/$scripts/python" -m pip install --quiet "$GITHUB_ACTION_PATH"
        echo "command=$RUNNER_TEMP/lockwright/$scripts/lockwright" >> "$GITHUB_OUTPUT"
      id: install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
    # Fonts for the scripts and the emoji that a designer's own computer has.
    - if: inputs.cards == 'true' && runner.os == 'Linux'
      run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
      shell: bash
    - run: |
        options=(--format github)
        if [ "$STRICT" = true ]; then options+=(--strict); fi
        if [ "$CARDS" = true ]; then options+=(--cards); fi
        if [ "$LOCKED" = true ]; then options+=(--locked); fi
        "$LOCKWRIGHT" check "${options[@]}" -- "$SOURCES"
      shell: bash
      env:
        LOCKWRIGHT: ${{ steps.install.outputs.command }}
        SOURCES: ${{ inputs.path }}
        STRICT: ${{ inputs.strict }}
        CARDS: ${{ inputs.cards }}
        LOCKED: ${{ inputs.locked }}
    # The account of a pull request is for its reviewers, and never fails the job.
    - if: ${{ !cancelled() && github.event_name == 'pull_request' }}
      continue-on-error: true
      run: |
        git cat-file -e "$BASE" 2> /dev/null || git fetch --quiet --no-tags --depth 1 origin "$BASE"
        "$LOCKWRIGHT" diff --against "$BASE" --format markdown -- "$SOURCES" >> "$GITHUB_STEP_SUMMARY"
      shell: bash
      env:
        LOCKWRIGHT: ${{ steps.install.outputs.command }}
        SOURCES: ${{ inputs.path }}
        BASE: ${{ github.event.pull_request.base.sha }}
