# Each team holds half of each puzzle.
cards:
  cabin:
    type: place
    team: barge
    title: The cabin
    text: Odile's writing case has come along. Something has slipped out of it.
    art: art/cabin.svg
    alt: >-
      A wooden cabin with a brass air pump, a moonlit window, a lit stove and a table holding a case with pink paper
      poking out.
    shows:
      pump: {at: [0.22, 0.47]}
      warning: {at: [0.5, 0.36]}
    hides:
      blotter: {at: [0.77, 0.67], size: 6, angle: -20, hint: Something pink pokes out of the writing case.}
    discards: [deck, derrick, map]

  blotter:
    team: barge
    title: Odile's blotter
    text: The note itself is lost. She pressed this on it while the ink was wet.
    art: art/blotter.svg
    alt: >-
      A pink blotter showing, from left to right, a left-pointing boot, a right-flying flag, a moon open to the right
      and a left-facing fish above the name Odile in mirror writing.

  pump:
    type: machine
    team: barge
    title: The air pump
    text: Too little pressure will do nothing, and too much will burst the tower.
    art: art/pump.svg
    alt: Crossing brass pipes join five valves.
    solutions:
      puzzle: {kind: cipher, pieces: [warning, builders-marks]}
      says: The tower gulps, and the water sinks down its stairs. You row over to the belfry and climb in.
      reveals: landing

  warning:
    team: barge
    title: The mason's note
    text: He gives the pressure that the tower will bear, in the marks of his trade. Describe them to the divers.

  lane:
    type: place
    team: bell
    title: At the tower
    text: You screw on your helmets and walk the last few yards.
    art: art/lane.svg
    alt: A diver shines a lamp on the brass door of the drowned tower as fish swim past.
    shows:
      door: {at: [0.66, 0.53]}
    discards: [diving-bell]

  door:
    type: code
    team: bell
    title: The tower door
    text: Eight plates, of which four must be pressed in order. Odile was forgetful, and wrote everything down.
    art: art/door.svg
    alt: >-
      An underwater door beneath a clock, whose one hand points to nine, bears eight plates: right-flying flag 1, moon
      open to the left 2, left-facing fish 3, right-pointing boot 4, moon open to the right 5, left-flying flag 6,
      left-pointing boot 7 and right-facing fish 8.
    solutions:
      answer: 8264
      needs: blotter
      says: Somewhere a weight drops, and the door grinds open.
      reveals: stairwell
    replies:
      - {answer: 7153, says: "That is just what the blotter shows. But is it what she wrote?"}
      - {answer: 3517, says: The order feels right. But a blotter turns each sign round as well.}
      - {answer: 4628, says: The right four plates. But a blotter turns the whole line round.}
    hints:
      - The barge team must search the cabin.
      - Look at her name on the blotter. Everything on it is a mirror image, and so is the order.
      - She drew a fish facing right, a moon open to the left, a flag flying left and a boot pointing right, or {=door}.

  stairwell:
    type: place
    team: bell
    title: The stairwell
    text: The water holds the trapdoor shut. Air, pumped in from the barge, would drive it down.
    art: art/stairwell.svg
    alt: A flooded spiral stair climbs to a trapdoor, with air hoses trailing in through an archway.
    shows:
      builders-marks: {at: [0.2, 0.62]}
    discards: [lane, door]

  builders-marks:
    team: bell
    title: The numbered steps
    text: The mason has cut his own mark beside each figure.

  landing:
    title: Together again
    text: The barge crew haul the divers up through the trapdoor.
    art: art/landing.svg
    alt: A figure reaches down through an open trapdoor to a diver on flooded steps, with a lit door ajar behind.
    shows:
      workshop: {at: [0.76, 0.42]}
    discards: [cabin, blotter, pump, warning, stairwell, builders-marks]
