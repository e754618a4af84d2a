# Write each translation after `to:`, and keep every {name}. Pictures, sounds and numbers may be left empty.
# `lockwright translate` refreshes this file. Where the original has changed it adds `was:`; delete that when done.
format: 1
texts:
  title:
    from: The Night Ferry
    to: Le bac de nuit
  cards.quay.title:
    from: The quay
    to: Le quai
  cards.quay.alt:
    from: A quay.
    to: Un quai.
  cards.quay.art:
    from: art/quay.svg
    to:
  cards.note.title:
    from: A note
    to: Un mot
  cards.plate.title:
    from: A plate
    to: Une plaque
  cards.deck.title:
    from: The deck
    to: Le pont
  cards.west.title:
    from: Half a chart
    to: Une demi-carte
  cards.east.title:
    from: The other half
    to: Son autre moitié
  cards.list.title:
    from: The passengers
    to: Les passagers
