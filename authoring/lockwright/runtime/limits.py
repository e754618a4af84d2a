"""Limits that the Python runtime and the pages must agree on. The pages import them as `#app/limits.js`."""

MOST_ANSWER_CHARACTERS = 120  # in one typed answer
MOST_AMOUNT_CHARACTERS = 40  # in a typed amount
MOST_DECIMAL_PLACES = 140  # of an amount that long, times ten to a power of two digits
MOST_CODE_DIGITS = 6  # in a lesson's code. A longer one is easier to enter question by question
MOST_NAME_CHARACTERS = 30  # in a team's name
MOST_MESSAGE_CHARACTERS = 2000  # in a teacher's message
