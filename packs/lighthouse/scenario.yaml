format: 1
game: escape
title: The Light at Skerry Point
players: 1-5
age: 10+
difficulty: 2
minutes: 60
cover: art/cover.svg
intro: >-
  You have rowed out with the keeper's supplies, and found the lighthouse dark. The night ferry reaches the rocks in
  one hour. Your pocket radio is a button in the app. Single digits are never cards.
start: jetty
theme: {name: manor, layout: {place: full}, colours: {back: "#14263d", grey: "#33475b"}}

# Puzzles print single digits, so no card may have one.
numbers: 1-99
reserved: 1-9

include: [acts/jetty.yaml, acts/kitchen.yaml, acts/watch-room.yaml, acts/lamp-room.yaml]

buttons:
  radio:
    title: Your pocket radio
    solutions:
      answer: 385
      puzzle: {kind: cipher, alphabet: semaphore, pieces: [view, P]}
      says: The hiss clears, and someone coughs.
      reveals: M
    replies:
      - {answer: 583, says: "A voice, almost. Read her signals from the left."}
      - {answer: [16, 999, 112], says: The coastguard is two hours away. It is up to you.}
    hints:
      - The radio needs a three-digit channel. You will not learn it before you reach the watch room.
      - Look through the telescope, and find each of the keeper's signals on the poster.
      - They give {=radio}.

events:
  squall:
    at: 30
    says: Rain rattles on the stones. Far out, a row of lit portholes rounds the headland.
  bell-buoy:
    at: 50
    says: You can hear the ferry's engine now. Ten minutes!
