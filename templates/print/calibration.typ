// Printed on both sides and held to the light, this shows how far a printer shifts the back.

#import "parts.typ": *

#set document(title: job.title)
#show: styled
#let (width, height) = job.paper.map(length => length * 1mm)
#set page(width: width, height: height, margin: 0pt)
#let (x, y) = (width / 2, height / 2)
#let rule(x1, y1, x2, y2, thickness: 0.3pt) = place(line(start: (x1, y1), end: (x2, y2), stroke: thickness))
#let note(body) = place(dx: width / 10, dy: height / 14, block(width: width * 0.8, body))

#note[
  #block(below: 4mm, text(size: 18pt, weight: "bold")[Calibration: front])
  Print both sides at actual size (100%), flipping on the *#job.flip edge*. The bar below must be 50 mm long.
  Then hold the sheet up to a light and look at its back.
]
#rule(x - 45mm, y, x + 45mm, y, thickness: 0.6pt)
#rule(x, y - 45mm, x, y + 45mm, thickness: 0.6pt)
#place(dx: x - 25mm, dy: height * 0.88, rect(width: 50mm, height: 2mm, fill: black))
#centred-at(x, height * 0.88 + 6mm)[50 mm]
#pagebreak()

#note[
  #block(below: 4mm, text(size: 18pt, weight: "bold")[Calibration: back])
  With this side towards you, read where the front's lines cross the two scales, in millimetres. Print the cards
  with `--back-offset X,Y`, for example `--back-offset 1.5,-0.5`. To confirm, print this page with that option:
  the lines should then cross at 0.
]
#let (x, y) = (x + job.offset.at(0) * 1mm, y + job.offset.at(1) * 1mm)
#for step in range(-10, 11) {
  let (shift, length) = (step * 1mm, if calc.rem(step, 5) == 0 { 6mm } else { 3.5mm })
  rule(x + shift, y - 30mm, x + shift, y - 30mm + length)
  rule(x - 30mm, y + shift, x - 30mm + length, y + shift)
  if calc.rem(step, 5) == 0 {
    centred-at(x + shift, y - 33mm, text(size: 7pt, str(step)))
    centred-at(x - 34mm, y + shift, text(size: 7pt, str(step)))
  }
}
#centred-at(x + 17mm, y - 28mm, strong[X])
#centred-at(x - 28mm, y + 16mm, strong[Y])
