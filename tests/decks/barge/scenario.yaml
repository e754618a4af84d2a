title: The barge
start: towpath
counters:
  coins: 3
panoramas:
  - {art: canal.svg, cards: [stern, bow]}
  - {art: canal.svg, cards: [flag, horn], side: back, alt: Half of a barge}
cards:
  towpath: {shows: [stern, bow, stall, sluice, cuff, codebook, chest]}
  stern: {hides: {purser: {across: bow, at: [1, 0.45]}}}
  bow: {hides: {berths: {mirrored: true, at: [0.8, 0.3], size: 14}}}
  stall:
    type: machine
    widget: {kind: sequence, labels: [Flag, Bun]}
    hints: Buy the flag.
    solutions:
      - {answer: Flag, costs: {coins: 2}, reveals: horn}
      - {answer: Bun, costs: {coins: 1}, says: It is stale.}
  sluice:
    type: machine
    title: The sluice
    text: Bring the water to 4, with the gate shut.
    widget:
      kind: states
      state: {water: 0, gate: shut}
      buttons:
        Pump: {if: gate == shut, set: {water: water + 3}}
        Open or shut: {set: {gate: open if gate == shut else shut}}
        Drain: {if: gate == open and water >= 2, set: {water: water - 2}, says: It *gurgles*.}
      never: {if: water > 5, says: The lock floods.}
      goal: water == 4 and gate == shut
      art: canal.svg
      show:
        water:
          picture: boat.svg
          size: 0.3
          places: {0: [0.5, 0.9], 1: [0.5, 0.75], 2: [0.5, 0.6], 3: [0.5, 0.45], 4: [0.5, 0.3], 5: [0.5, 0.15]}
        gate: {at: [0.85, 0.1]}
    solutions: {earns: {coins: 1}, reveals: hatch}
  cuff: {title: A shirt cuff, art: cloth.svg, layout: full}
  codebook: {title: A codebook, art: cloth.svg, layout: full}
  chest:
    type: code
    solutions:
      says: It opens.
      puzzle:
        kind: cipher
        pieces: [cuff, codebook]
        places:
          cuff: {at: [0.5, 0.62], size: 0.72, angle: -6}
          codebook: {size: 0.8}
  purser: {title: The purser's notes, art: cloth.svg, layout: full}
  hatch:
    type: code
    solutions:
      needs: hatch
      reveals: door
      puzzle:
        kind: rules
        unknowns: {names: [cook, pilot, twins, vicar], values: 1-4, different: true}
        ask: [vicar, twins, pilot, cook]
        places: {purser: {size: 0.75, angle: 4}}
        given:
          purser:
            clues:
              - {text: The pilot has a cabin at one end., rule: "pilot in [1, 4]"}
              - {text: The twins keep the pilot awake., rule: abs(twins - pilot) == 1}
              - {text: "The cook's number is twice the vicar's, and lower than the twins'.", rule: cook == 2 * vicar < twins}
  berths:
    type: machine
    solutions:
      says: They all sleep.
      puzzle: {kind: logic, level: 1, place-name: berth, pieces: berths}
  flag: {allow: unreachable-card}
  horn: {title: A horn}
  door:
    type: code
    hints: "It is {=door}, which begins with {=chest[1]}."
    solutions: {answer: "{=chest[1]}{=reversed(hatch)[1]}{=hatch[1]}9", backs: [flag, horn], wins: true}
