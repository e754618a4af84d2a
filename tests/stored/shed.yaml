format: 1
game: escape
title: The Garden Shed
minutes: 10
intro: The door has blown shut behind you. Start the clock, then turn this card over.
start: shed

# Each card has a name, which only you see. Lockwright chooses the numbers.
cards:
  shed:
    type: place
    title: The shed
    text: Take every card whose number you can see. One is hard to spot.
    shows: [tin, door]  # numbers in plain sight
    hides: [trowel]     # numbers that players must hunt for

  tin:
    type: red  # a red object can be added to a blue one
    title: A paint tin
    text: Something rattles inside, but the lid is stuck.

  trowel:
    type: blue
    title: A trowel
    hints: ["Add {trowel} and {tin}."]  # {name} prints that card's number

  note:
    from: trowel + tin       # its number is their sum
    discards: [trowel, tin]  # they are not needed again
    title: A note in the tin
    text: Legs of a spider, a beetle, a robin and a worm.

  door:
    type: code  # players type four digits into the app
    title: The door
    text: A padlock with four wheels.
    solutions:
      answer: "8620"
      needs: [note]  # the clue that must be on the table
      says: The padlock drops open. Fresh air!
      wins: true
    hints:
      - Open the tin first.
      - The code is 8620.
