cards:
  jetty:
    type: place
    title: The jetty
    art: art/jetty.svg
    alt: >-
      At night, a jetty with a bundled net, a boathook, a biscuit and a coil of rope leads to the lighthouse's green
      door, while a gull sits on a slate and a creel drifts nearby.
    text: The keeper's boat is gone, and nobody answers your knock. Take every card that you can see, and look closely for more.
    shows:
      door: {at: [0.556, 0.331]}
      gull: {at: [0.836, 0.489]}
      tangle: {at: [0.157, 0.483]}
      boathook: {at: [0.388, 0.606]}
      biscuit: {at: [0.597, 0.735]}
      creel: {at: [0.828, 0.716]}
    hides:
      knife: {at: [0.246, 0.703], size: 8, hint: Something lies inside the coil of rope on the jetty., delay: 4}

  door:
    type: code
    title: The lighthouse door
    art: art/door.svg
    text: A lock with four wheels. The keeper forgets numbers, so she leaves herself reminders round the jetty.
    solutions:
      answer: 5342
      puzzle:
        kind: count
        given:
          slate: {ask: [fish, snail, shell, star]}
          catch: {things: {fish: 4, snail: 2, shell: 1, boot: 1}}
          net: {things: {fish: 1, snail: 1, shell: 3, star: 2, bottle: 2}}
      says: The door groans open.
      reveals: kitchen
    hints:
      - You need three things first, from the gull, the creel and the net.
      - Count each thing that is drawn on the slate, in the catch and the net together.
      - The code is {=door}.

  boathook:
    type: blue
    title: A boathook
    art: art/boathook.svg
    text: Twice as long as you are tall.
    hints: ["What is out of reach?", "Add {boathook} and {creel}."]

  creel:
    type: red
    title: A creel, adrift
    art: art/creel.svg
    text: It bobs just out of reach. Something is moving inside.
    hints: [You need a longer arm., "Add {boathook} and {creel}."]

  catch:
    title: The day's catch
    text: You haul the creel in and tip it out on the planks.
    from: boathook + creel
    discards: [boathook, creel]

  knife:
    type: blue
    title: A fisher's knife
    art: art/knife.svg
    text: Short, and very sharp.
    hints: ["What is tied too tightly to undo?", "Add {knife} and {tangle}."]

  tangle:
    type: red
    title: A bundled net
    art: art/tangle.svg
    text: It is lashed up with a knot that no fingers will undo.
    hints: [There is something sharp hidden on the jetty., Look in the coil of rope., "Add {knife} and {tangle}."]

  net:
    title: The net falls open
    text: The keeper has hung it with ornaments.
    from: knife + tangle
    discards: [knife, tangle]

  biscuit:
    type: blue
    title: A ship's biscuit
    art: art/biscuit.svg
    text: From your own supplies. Too hard for you, but someone here is less fussy.
    hints: ["Who looks hungry?", "Add {biscuit} and {gull}."]

  gull:
    type: red
    title: A stubborn gull
    art: art/gull.svg
    text: It is sitting on a slate with chalk marks, and means to stay there.
    hints: [Try kindness., "Add {biscuit} and {gull}."]

  slate:
    title: The keeper's slate
    text: The gull flaps off with its prize. In the corner of the slate is a little drawing of a door.
    from: biscuit + gull
    discards: [biscuit, gull]

  peck:
    type: penalty
    title: The gull objects
    art: art/peck.svg
    text: You prod it once. It chases you to the end of the jetty and back.
    from: boathook + gull

  adrift:
    type: penalty
    title: A cold swim
    art: art/adrift.svg
    text: You lean out with the knife, and out, and out. The creel is still there when you climb back.
    from: knife + creel
