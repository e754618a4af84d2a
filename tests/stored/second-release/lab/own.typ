#import "default.typ"
#import "parts.typ": paragraphs
#let front(card, width, height) = {
  default.front(card, width, height)
  place(bottom + right, dx: -4mm, dy: -3mm, image("art/mark.svg", width: 4mm))
  place(bottom + left, dx: 4mm, dy: -3mm, text(size: 6pt)[Year 9])
}
