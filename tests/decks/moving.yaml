# Machines that move, a quiz and a near spelling, for tests/conformance.json.
title: Works
start: room
cards:
  room: {shows: [jugs, quiz, word]}
  jugs:
    type: machine
    widget: {kind: jugs, sizes: [5, 3], filled: [5, 0], goal: 2}
    solutions: {reveals: lights}
  lights:
    type: machine
    widget: {kind: lights, rows: 2, columns: 2, lit: [2, 3]}
    hints: [Every press flips three.]
    solutions: {wins: true}
  word:
    type: machine
    text: The river of ice?
    widget: {kind: text, near: true}
    hints: [It is slow.]
    solutions: {answer: glacier}
  quiz:
    type: machine
    solutions:
      puzzle:
        kind: quiz
        given:
          quiz:
            questions:
              - {text: "Two and two?", choices: [{text: Four, mark: 7, right: true}, {text: Five, mark: 1}]}
              - {text: "Half of six?", choices: [{text: Two, mark: 5}, {text: Three, mark: 8, right: true}]}
