# Checks the game on every push and pull request.
name: Check
on: [push, pull_request]
permissions:
  contents: read
env:
  # What pip installs: git+ and the address of Lockwright's repository. It stands here, and not in the repository's
  # variables, because a pull request from a fork is given none of those.
  LOCKWRIGHT: @ADDRESS@
  GAME: @GAME@
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2  # a pull request is checked out as a merge, whose first parent is the branch that it goes into
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "${LOCKWRIGHT:?Set LOCKWRIGHT at the top of this workflow}"
      # Fonts for the scripts and the emoji that your own computer has. List any other font under `fonts` in the game.
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
      - run: lockwright check "$GAME" --cards --locked --format github
      - name: Say what the pull request does to the game
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        continue-on-error: true
        run: lockwright diff "$GAME" --against HEAD^1 --format markdown >> "$GITHUB_STEP_SUMMARY"
