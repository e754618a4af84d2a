format: 1
title: Two Benches
teams: {starts: {north: north-bench, south: south-bench}, talk: hatch, meet: hall}
theme: {template: own.typ}
events:
  bell: {at: 2, after: timetable.1, says: 'The bell: {$t = \frac{1}{30}\,\unit{h}$}.'}
cards:
  north-bench: {shows: [notes, scales], hides: hatch}
  notes: {team: north, text: '{$\ce{2H2 + O2 -> 2H2O}$} and {$\sqrt[3]{x_1^2} \le \binom{n}{k}$}'}
  hatch: {team: north, text: '{$\vec{v} = \left( \frac{a}{b} \right) \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}$}'}
  scales:
    team: north
    type: machine
    hints: ['Take {$\sqrt{49} + \overline{AB}$}.', Three quarters.]
    widget: {kind: number, unit: kg}
    solutions: {answer: '0,75', within: 0.01, says: It balances.}
  south-bench: {shows: [timetable, list, door]}
  timetable: {team: south, type: machine, hints: Half past ten., widget: text, solutions: {answer: '10:30'}}
  list: {team: south, type: machine, hints: Count., widget: text, solutions: {answer: '1, 2, 3'}}
  door:
    team: south
    type: code
    hints: Ask them.
    solutions: {answer: 4217, recalls: notes, after: [scales.1, timetable.1, list.1], reveals: hall}
  hall: {text: Out at last., wins: true}
