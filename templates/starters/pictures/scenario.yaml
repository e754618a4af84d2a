format: 1
game: deduction
title: A new game
