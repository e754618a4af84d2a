# Write each translation after `to:`, and keep every {name}. Pictures, sounds and numbers may be left empty.
# `lockwright translate` refreshes this file. Where the original has changed it adds `was:`; delete that when done.
format: 1
texts:
  title:
    from: The Garden Shed
    to: La remise
  intro:
    from: The door has blown shut behind you. Start the clock, then turn this card over.
    to:
  cards.shed.title:
    from: The shed
    to:
  cards.shed.text:
    from: Take every card whose number you can see. One is hard to spot.
    to:
  cards.tin.title:
    from: A paint tin
    to:
  cards.tin.text:
    from: Something rattles inside, but the lid is stuck.
    to:
  cards.trowel.title:
    from: A trowel
    to:
  cards.trowel.hints:
    from:
      - Add {trowel} and {tin}.
    to:
  cards.note.title:
    from: A note in the tin
    to:
  cards.note.text:
    from: Legs of a spider, a beetle, a robin and a worm.
    to:
  cards.door.title:
    from: The door
    to:
  cards.door.solutions.1.says:
    from: The padlock drops open. Fresh air!
    to:
  cards.door.solutions.1.answer:
    from: 8620
    to:
  cards.door.hints:
    from:
      - Open the tin first.
      - The code is 8620.
    to:
  cards.door.text:
    from: A padlock with four wheels.
    to:
