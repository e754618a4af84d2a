format: 1
game: escape
title: The Night Lab
intro: >-
  You stayed late, and the caretaker has locked up. The class weather rocket is due to launch at dawn, and you
  are the only ones who can reach the roof. Readings on instruments are never cards.
minutes: 40
cover: art/cover.svg
players: 2-5
age: 12+
difficulty: 1
cover-alt: A school under a full moon with one window lit and a small rocket waiting on the roof.
reserved: [1-10, 12, 15, 20, 30, 40, 54, 60, 80]
start: lab
theme:
  name: playground
  layout: {place: full}
  shown: tag

cards:
  lab:
    type: place
    title: The lab
    text: The side door is behind you, and locked.
    art: art/lab.svg
    alt: >-
      A school lab at night with a wall chart, a poster, a balance, two measuring cylinders, a keypad cupboard,
      a dish of speckled sand and a beaker of muddy water.
    shows:
      balance: {at: [0.19, 0.5]}
      two-cylinders: {at: [0.51, 0.48]}
      wall-chart: {at: [0.18, 0.32]}
      cupboard: {at: [0.83, 0.56]}
      dirty-sand: {at: [0.21, 0.67]}
      muddy-water: {at: [0.5, 0.66]}
      side-door: {at: [0.86, 0.79]}

  balance:
    title: The balance
    text: A block of some metal. It is surprisingly light.
    art: art/balance.svg
    alt: A silvery metal block sits on an electronic balance that reads 54.0 g.

  two-cylinders:
    title: Two cylinders
    text: |-
      The same water, before and after the block goes in.
      {$\qty{1}{mL} = \qty{1}{cm^3}$}
    art: art/cylinders.svg
    alt: >-
      Two identical 100 mL measuring cylinders: the left has water at 40 mL, and the right, with the metal block
      sunk in it, has water at 60 mL.

  wall-chart:
    title: A wall chart
    text: |-
      Density is mass over volume:
      {$\rho = \frac{m}{V}$}

      | Metal | {$\unit{g/cm^3}$} |
      |---|--:|
      | Magnesium | 1.7 |
      | Aluminium | 2.7 |
      | Zinc | 7.1 |
      | Iron | 7.9 |
      | Lead | 11.3 |

  cupboard:
    type: machine
    title: The cupboard
    text: "Its keypad asks: what is the density of the block?"
    art: art/cupboard.svg
    alt: A locked teal cupboard with a keypad on its door.
    widget:
      kind: number
      unit: g/cm³
    solutions:
      - answer: 2.7
        within: 0.05
        needs: [balance, two-cylinders, wall-chart]
        reveals: drawer
        says: "Right: each cubic centimetre has a mass of 2.7 grams."
    replies:
      - answer: 0.9
        says: That would float! You divided by the water and the block together. How much did the level rise?
      - answer: 1.35
        says: You divided by the volume of the water. You need the volume of the block.
      - answer: 20
        says: That is the volume of the block. Now divide its mass by that.
      - answer: 54
        says: That is its mass. Density is the mass of each cubic centimetre.
      - answer: [0.37, 0.4]
        says: That is volume over mass. Density is mass over volume.
    hints:
      - You need the mass of the block and its volume.
      - The block pushes aside its own volume of water. By how much does the level rise?
      - '{$\frac{\qty{54}{g}}{\qty{20}{cm^3}} = \qty{2.7}{g/cm^3}$}'

  dirty-sand:
    type: blue
    title: Dirty sand
    text: Sand, mixed with iron filings. Something is buried in it.
    art: art/sand.svg
    alt: A dish of pale sand mixed with black iron filings.
    hints:
      - Which of the two is pulled by a magnet?

  muddy-water:
    type: blue
    title: Muddy water
    text: The mud has not dissolved. It is only suspended in the water.
    art: art/muddy.svg
    alt: A beaker of cloudy brown muddy water.
    hints:
      - Water passes through paper. Grains of mud do not.

  side-door:
    type: red
    title: The side door
    text: Locked, and this one wants a real key.
    art: art/prep-door.svg
    alt: A locked teal door with a round window, a warning sign and a large keyhole.
    hints:
      - Separate the dirty sand, and you will find the key.

  drawer:
    type: machine
    title: A drawer
    text: "Inside the cupboard is a locked drawer. It asks: **which metal is the block made of?**"
    discards: [cupboard, balance, two-cylinders]
    widget: text
    solutions:
      - answer: [aluminium, aluminum, Al]
        needs: wall-chart
        reveals: [magnet, filter]
        says: Yes. Its low density is why aircraft are made of it.
    replies:
      - answer: iron
        says: A block of iron this size would have a mass of 158 g.
      - answer: magnesium
        says: Close, but magnesium is even less dense. Read the chart again.
      - answer: [zinc, lead]
        says: That metal is much denser. Which one has 2.7 grams in each cubic centimetre?
    hints:
      - Each metal has its own density. Look yours up on the wall chart.
      - It is {=drawer}.

  magnet:
    type: red
    title: A magnet
    text: It pulls on iron, nickel and cobalt, but not on most other things.
    art: art/magnet.svg
    alt: A red and blue horseshoe magnet with poles marked N and S.
    discards: [drawer, wall-chart]

  filter:
    type: red
    title: A filter
    text: Its paper holds back solids from a liquid.
    art: art/filter.svg
    alt: A funnel lined with clean filter paper stands in an empty conical flask.

  small-key:
    type: blue
    from: magnet + dirty-sand
    title: A small key
    text: The magnet lifts out the iron and leaves the sand. And there is a key! It is brass, which is not magnetic.
    art: art/filings.svg
    alt: A magnet bearded with black iron filings hangs above a dish of clean sand, in which a small key now shows.
    discards: [magnet, dirty-sand]

  clear-water:
    type: blue
    from: filter + muddy-water
    title: Clear water
    text: The mud stays in the paper. Germs, and anything dissolved, go through. Do not drink it.
    art: art/clear.svg
    alt: Clear water has dripped into the flask, leaving the mud behind in the filter paper.
    discards: [filter, muddy-water]

  oops:
    type: penalty
    from:
      - magnet + muddy-water
      - filter + dirty-sand
    title: Oops
    text: >-
      A magnet does not pull mud, and a filter cannot part two dry solids. Think about what is *different* in
      each mixture.
    art: art/oops.svg
    alt: A toppled beaker spills a startled, googly-eyed green puddle across the bench.

  prep-room:
    type: place
    from: small-key + side-door
    title: The prep room
    text: The power is off. Look carefully, even in the corners.
    art: art/prep-room.svg
    alt: >-
      A prep room with a shelf of bottles, a fuse box, a circuit board with two meters, an electrolysis
      apparatus and a dim, cobwebbed corner.
    shows:
      circuit: {at: [0.2, 0.52]}
      fuse-box: {at: [0.83, 0.33]}
    hides:
      crumpled-note: {at: [0.89, 0.6], hint: "Look under the cobweb."}
    discards: [small-key, side-door]

  circuit:
    title: A circuit
    text: The ammeter shows the current, and the voltmeter the voltage across the resistor.
    art: art/circuit.svg
    alt: >-
      A circuit diagram: a battery, an ammeter reading 0.5 A in series with a resistor marked R = ?, and a
      voltmeter across the resistor reading 6 V.

  fuse-box:
    type: machine
    title: The fuse box
    text: To get the power back, set the dial to the resistance of *R*.
    art: art/fuse-box.svg
    alt: A fuse box with five tripped switches, a red lamp and a large dial marked Ω.
    zoom: 1.1
    widget:
      kind: number
      unit: Ω
    solutions:
      - answer: 12
        needs: [circuit, crumpled-note]
        reveals: gas-maker
        says: The lights come on.
    replies:
      - answer: 3
        says: You multiplied. Rearrange the formula so that R stands alone.
      - answer: [0.08, 0.083]
        says: That is current over voltage. Turn it upside down.
    hints:
      - A note is hidden in the prep room. It has the formula.
      - Resistance is voltage over current.
      - '{$\frac{\qty{6}{V}}{\qty{0.5}{A}} = 12\,\Omega$}'

  crumpled-note:
    title: A crumpled note
    text: |-
      **Ohm's law**
      {$V = I \times R$}

      | | Quantity | Unit |
      |---|---|---|
      | *V* | voltage | volt, V |
      | *I* | current | ampere, A |
      | *R* | resistance | ohm, Ω |

  gas-maker:
    type: red
    title: The gas maker
    text: It hums, now that the power is on. It splits water, but its tubes are empty.
    art: art/generator.svg
    alt: An empty Hofmann electrolysis apparatus, with its left tube marked minus and its right tube marked plus.
    discards: [fuse-box, circuit, crumpled-note]
    hints:
      - It needs water with no mud in it.

  rocket-fuel:
    type: machine
    from: gas-maker + clear-water
    title: Rocket fuel
    text: |-
      You add sodium sulfate, so that it conducts.
      {$\ce{2H2O -> 2H2 + O2}$}
      Oxygen gathers at +. How much hydrogen is there?
    art: art/gases.svg
    alt: >-
      The electrolysis apparatus is running: the plus tube holds 15 mL of gas, and the gas in the minus tube,
      marked with a question mark, is twice as tall.
    discards: [gas-maker, clear-water]
    widget:
      kind: number
      unit: mL
    solutions:
      - answer: 30
        reveals: roof
        says: >-
          Two parts of hydrogen to one of oxygen, as in the formula of water. The two explode if they are lit
          together, so you leave the machine to fill the tank, far from any flame.
    replies:
      - answer: 15
        says: The two tubes are not equally full. Look at the equation.
      - answer: 7.5
        says: "The other way round: there is more hydrogen than oxygen."
      - answer: 60
        says: That is four times as much. How many molecules of hydrogen are there for each one of oxygen?
      - answer: 45
        says: That is both gases together. How much is hydrogen?
    hints:
      - Equal volumes of gas hold equal numbers of molecules. Compare the numbers in the equation.
      - There are two molecules of hydrogen for each one of oxygen.
      - Twice 15 mL is 30 mL.

  roof:
    type: place
    title: The roof
    text: By dawn the tank is full. The desk needs one last figure.
    art: art/roof.svg
    alt: >-
      The school roof under stars, with a small rocket on a launch rail, a control desk and a clipboard holding
      a graph.
    shows:
      graph: {at: [0.89, 0.67]}
      launch-desk: {at: [0.24, 0.61]}
    discards: [lab, prep-room, rocket-fuel]

  graph:
    title: A graph
    text: |-
      Yesterday's test balloon, as it rose.
      {$\text{speed} = \frac{\text{distance}}{\text{time}}$}
    art: art/graph.svg
    alt: A distance-time graph with a straight line from the origin through a dot at 4 seconds and 30 metres.

  launch-desk:
    type: machine
    title: The launch desk
    text: "To time its instruments, it asks: at what speed did the test balloon rise?"
    art: art/desk.svg
    alt: A launch desk with a big red button, switches, a dial and a hazard-striped edge.
    widget:
      kind: number
      unit: m/s
    solutions:
      - answer: 7.5
        within: 0.1
        needs: graph
        reveals: lift-off
        says: Three, two, one…
    replies:
      - answer: 120
        says: You multiplied. Speed is how far it goes in *one* second.
      - answer: 30
        says: That is how far it rose in four seconds. How far in each second?
      - answer: 8
        says: Do not round it. Thirty over four is a little less.
      - answer: [0.13, 0.133]
        says: That is time over distance. Turn it upside down.
    hints:
      - Use the point that is marked on the graph.
      - '{$\frac{\qty{30}{m}}{\qty{4}{s}} = \qty{7.5}{m/s}$}'

  lift-off:
    title: Lift-off!
    text: Up it goes. The caretaker, who has seen it too, is on his way with the keys.
    art: art/lift-off.svg
    alt: The red and white rocket climbs from the school roof on a trail of flame and smoke as the sun rises.
    layout: full
    wins: true
