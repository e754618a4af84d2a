format: 1
game: escape
title: A new game
start: room

cards:
  room:
    type: place
    title: The room
