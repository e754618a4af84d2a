# The barge team gets the telephone working.
cards:
  deck:
    type: place
    title: The barge
    text: The bell has gone down, and the telephone to it is dead. You cannot hear the divers.
    art: art/deck.svg
    alt: >-
      A moonlit deck with a telephone, a bucket, a chart table, a locker and a derrick, and a steeple rising from the
      lake beyond.
    shows:
      telephone: {at: [0.19, 0.48]}
      bucket: {at: [0.22, 0.66]}
      chart: {at: [0.51, 0.6]}
      locker: {at: [0.81, 0.58]}
      derrick: {at: [0.64, 0.47]}

  chart:
    team: barge
    title: The skipper's chart
    text: She takes her tea stronger as the night wears on, and she has never owned a saucer.
    art: art/chart.svg
    alt: >-
      A lake chart scattered with numbers, four ringed by cup stains: 5 in mid brown, 3 in the palest, 2 in the
      darkest and 9 in light brown.

  locker:
    type: code
    team: barge
    title: The locker
    text: "Scratched inside the handle: *First to last.*"
    art: art/locker.svg
    alt: A steel locker with four blank code wheels stands on deck with a steaming mug on top.
    solutions:
      answer: 3952
      needs: chart
      says: The wheels click, and the door swings out.
      reveals: open-locker
    replies:
      - {answer: 2593, says: "Those are the right four. But which cup did she drink first?"}
    hints:
      - The mug on the locker has stood on the chart, too.
      - Each ring of tea picks out a number. Weak tea leaves a pale ring.
      - From the palest ring to the darkest, {=locker}.

  telephone:
    type: red
    team: barge
    title: The telephone
    text: You turn the crank. Not a tinkle.
    art: art/telephone.svg
    alt: A wooden crank telephone with two loose wires in its empty battery compartment.
    hints:
      - Two loose wires hang in an empty compartment.
      - Open the locker, and add {battery} to {telephone}.

  bucket:
    type: blue
    team: barge
    title: A bucket of lake
    text: The deckhand swears that a good wash cures anything.
    art: art/bucket.svg
    alt: A metal bucket full of water stands on the deck at night.

  shock:
    type: penalty
    from: telephone + bucket
    team: barge
    title: It does not
    text: The crank still makes a spark. Your hair will lie down in a day or two.
    art: art/shock.svg
    alt: The wet telephone throws out sparks as it stands in a puddle.

  open-locker:
    team: barge
    title: The locker opens
    art: art/open-locker.svg
    alt: The open locker holds a rolled map, a red battery and a sealed letter.
    shows:
      map: {at: [0.6, 0.39]}
      battery: {at: [0.39, 0.56]}
      letter: {at: [0.7, 0.6]}
    discards: [locker, chart]

  battery:
    type: blue
    team: barge
    title: A dry cell
    text: It bites when you lick it, so there is life in it.
    art: art/battery.svg
    alt: A tall red battery with a lightning badge, two brass terminals and a trailing wire.

  map:
    team: barge
    title: An old map
    text: The tower, the mill and the well. The bell went down at one of the six buoys, but in the dark nobody saw which.
    art: art/map.svg
    alt: A village map on a table shows a tower, a mill and a well inside a ring of six red buoys.

  letter:
    team: barge
    title: Odile's last letter
    text: |-
      My dear girl,
      I have left the best thing I ever made in the loft, where the water will come last. It has a face and two hands. It never kept good time, and I wound it up every single day.
      Do fetch it.
    art: art/letter.svg
    layout: page
    alt: An opened letter lies on a table between a lantern and a sprig of blue flowers.

  ringing:
    type: red
    from: telephone + battery
    title: It rings!
    text: "Down in the bell it is ringing too. **Hand this card to the divers.** They may add it to theirs."
    art: art/ringing.svg
    alt: Two telephone bells ring above a cable that runs down into the lake.
    discards: [telephone, battery, bucket, open-locker]
    hints:
      - Only the divers can answer.
      - They must open their steel box, and add {handset} to {ringing}.

  derrick:
    type: machine
    team: barge
    title: The derrick
    text: You can swing the bell over to the tower, once you know at which buoy it hangs. Only the divers can see the bottom.
    art: art/derrick.svg
    alt: A wooden derrick with a winch holds its hook over a ring of six red buoys.
    widget:
      kind: picture
      art: art/map-square.svg
      alt: The village map, with the tower north of the mill and the well, inside a ring of six buoys.
      spots:
        - {at: [0.5, 0.125], label: North}
        - {at: [0.825, 0.31], label: North-east}
        - {at: [0.825, 0.69], label: South-east}
        - {at: [0.5, 0.875], label: South}
        - {at: [0.175, 0.69], label: South-west}
        - {at: [0.175, 0.31], label: North-west}
    solutions:
      answer: North-east
      needs: [map, well, mill, tower]
      says: The chain groans, and the bell settles at the foot of the tower.
      reveals: [cabin, lane]
    replies:
      - {answer: South-west, minutes: -1, says: From there the divers would see the same three the other way round.}
    hints:
      - You need the map, the telephone, and what the divers see from their porthole.
      - Their three cards join into one view. From which buoy do the buildings stand in that order, from left to right?
      - Only from the north-east buoy is the well on the left, the mill in the middle and the tower on the right.
