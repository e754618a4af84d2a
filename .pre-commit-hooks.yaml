- id: lockwright-check
  name: lockwright check
  description: Prove that every game can be won and cannot get stuck
  entry: lockwright check
  args: [.]
  language: python
  # An included file, a picture or a lock file can break a game too, so whole sources are checked.
  pass_filenames: false
  always_run: true
