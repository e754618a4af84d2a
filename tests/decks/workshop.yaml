# Every kind of widget, reply, modifier and event, for the players' tests.
title: Workshop
minutes: 20
start: room
intro: Ready?
cards:
  room: {type: place, shows: [K, lights, bells, safe, parrot, door, rope, hook, sphinx], hides: {coin: {hint: Under the mat., delay: 2}}}
  K:
    type: machine
    keypad: 301
    hints: [Count., Seven twice.]
    solutions:
      - {answer: 7, says: One.}
      - {answer: 007, after: K.1, says: Two., gives: {volt: red +3}}
  lights: {type: machine, number: 2, widget: {kind: toggles, rows: 2, columns: 2}, hints: Corners., solutions: {answer: 1 4, says: Lit., minutes: 2}}
  bells: {type: machine, number: 4, widget: {kind: sequence, labels: [low, very high]}, hints: Up., solutions: {answer: low very high low, says: Rung.}}
  safe: {type: machine, number: 5, widget: {kind: dials, dials: [[N, E, S], [sun, moon]]}, hints: South., solutions: {answer: S moon, says: Open., reveals: gem}}
  parrot:
    type: machine
    number: 6
    widget: text
    hints: Dessert.
    solutions: {answer: Crème brûlée, says: Squawk., needs: coin}
    replies: [{answer: cracker, says: No., minutes: -0.5}, {answer: boom, says: Bang., loses: true}]
  door: {type: code, number: 7, hints: It is 1234., solutions: {answer: 1234, needs: gem, wins: true}, replies: {answer: 4321, says: Backwards.}}
  rope: {type: blue, number: 10, allow: never-discarded}
  hook: {type: red, number: 11, allow: never-discarded}
  ouch: {type: penalty, number: 21, from: rope + hook, presses: 2}
  spark: {number: 13, from: rope + volt}
  sphinx: {number: 8, solutions: {needs: coin, reveals: sand}}
  sand: {number: 30, discards: sphinx}
  coin: {number: 31}
  gem: {number: 32}
  tide: {number: 33}
  exit: {number: 34, wins: true}
buttons:
  radio: {title: Radio, hints: Try 99., solutions: {answer: 99, says: Help is coming., reveals: exit}}
events:
  flood: {at: 5, says: The water rises., reveals: tide, minutes: -1}
  gull: {at: 5, says: A gull cries.}
