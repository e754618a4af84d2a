# Checks the game on every push. Set the repository variable LOCKWRIGHT (Settings, Secrets and variables, Actions)
# to what you gave pip when you installed Lockwright: git+ and its repository's address.
name: Check
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "${LOCKWRIGHT:?Set the repository variable LOCKWRIGHT}"
        env:
          LOCKWRIGHT: ${{ vars.LOCKWRIGHT }}
      - run: lockwright check . --format github
