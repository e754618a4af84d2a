# Every mechanic that a player meets, in one deck.
title: The Mill
minutes: 20
teams: {starts: {north: loft, south: cellar}, talk: pipe, meet: stair}
endings:
  free: {title: Free at last, text: The wheel turns., art: lever.svg, stars: 4}
  flooded: {title: Flooded, loses: true}
events:
  flood: {at: 5, after: [scales.1], before: [levers.1], says: The water wins., ends: flooded}
cards:
  loft: {type: place, shows: [knife, scales], hides: {pipe: {at: [0.2, 0.8]}}}
  knife: {team: north, type: blue, number: 10}
  pipe: {team: north, number: 45}
  cellar: {type: place, shows: [rope, net]}
  rope: {team: south, type: red, number: 21}
  net: {team: south, type: red, number: 34}
  scales:
    team: north
    type: machine
    number: 52
    title: The scales
    text: How heavy is the sack?
    art: lever.svg
    hints: Three quarters.
    widget: {kind: number, unit: kg}
    solutions: {answer: 3/4, within: 0.01, reveals: stair, clock: 6}
    replies: {answer: -0.75, says: No sack weighs less than nothing., minutes: 1}
  stair: {type: place, number: 60, shows: [levers, rose], discards: [scales]}
  rose: {type: blue, number: 12, modifiers: {dew: blue +5}, hides: {dew: {at: [0.7, 0.3], hint: On a petal.}}}
  cut-rope: {number: 31, from: knife + rope, discards: {rope: , knife: {after: [cut-net]}}}
  cut-net: {number: 44, from: knife + net, discards: {net: , knife: {after: [cut-rope]}}}
  levers:
    type: machine
    number: 70
    hints: The low one first.
    widget: {kind: picture, art: lever.svg, order: true, spots: [{at: [0.25, 0.3], label: High}, {at: [0.75, 0.7], label: Low}]}
    solutions: {answer: Low High, paints: {rose: red}, discards: {net: {after: [cut-net]}}, clock: 15}
  wet-rose: {number: 17, from: rose + dew, discards: [rose], solutions: {equals: scales - wet-rose, recalls: [scales], reveals: gate}}
  gate:
    type: machine
    number: 35
    hints: Left, then down.
    widget: {kind: dials, names: [Across, Down], dials: [[left, right], [up, down]]}
    solutions: [{answer: left down, needs: [cut-rope, cut-net], reveals: outside}, {answer: right up, reveals: race}]
  outside: {number: 80, ends: free}
  race: {number: 81, ends: flooded}
