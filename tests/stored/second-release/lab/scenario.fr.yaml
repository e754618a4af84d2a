format: 1
texts:
  title:
    from: Two Benches
    to: Deux paillasses
  cards.notes.text:
    from: '{$\ce{2H2 + O2 -> 2H2O}$} and {$\sqrt[3]{x_1^2} \le \binom{n}{k}$}'
    to: '{$\ce{2H2 + O2 -> 2H2O}$} and {$\sqrt[3]{x_1^2} \le \binom{n}{k}$}'
  cards.hatch.text:
    from: '{$\vec{v} = \left( \frac{a}{b} \right) \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}$}'
    to: '{$\vec{v} = \left( \frac{a}{b} \right) \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}$}'
  cards.scales.widget.unit:
    from: kg
    to: kg
  cards.scales.solutions.1.says:
    from: It balances.
    to: Équilibre.
  cards.scales.solutions.1.answer:
    from: 0,75
    to:
  cards.scales.hints:
    from: &id001
    - Take {$\sqrt{49} + \overline{AB}$}.
    - Three quarters.
    to: *id001
  cards.timetable.solutions.1.answer:
    from: '10:30'
    to:
  cards.timetable.hints:
    from: Half past ten.
    to: Dix heures et demie.
  cards.list.solutions.1.answer:
    from: 1, 2, 3
    to:
  cards.list.hints:
    from: Count.
    to: Comptez.
  cards.door.solutions.1.answer:
    from: 4217
    to:
  cards.door.hints:
    from: Ask them.
    to: Demandez-leur.
  cards.hall.text:
    from: Out at last.
    to: Enfin dehors.
  events.bell.says:
    from: 'The bell: {$t = \frac{1}{30}\,\unit{h}$}.'
    to: 'The bell: {$t = \frac{1}{30}\,\unit{h}$}.'
