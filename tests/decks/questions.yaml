title: Questions
start: room
cards:
  room: {type: place, shows: [sheet, lock]}
  sheet:
    questions:
      - {number: "1", text: "What is left of £10 if you spend £2?", answer: £8}
      - {number: "2", text: Which family has a double bond?, answer: alkenes, mistakes: {answer: alkanes, says: Only single bonds.}}
  lock: {type: machine, widget: questions, solutions: {needs: sheet, wins: true}}
