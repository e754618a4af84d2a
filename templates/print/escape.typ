// Parts of a front that a card template can put in places of its own.

#import "parts.typ": *
#import "signs.typ": crossed-out, footer, puzzle-piece, scenery, spot-mark
#import "shapes.typ"
#import "front.typ" as design
#import "front.typ": front
#import "back.typ": back

#let stripe-height = 14.5mm
#let gap = 2.4mm

#let stripe(card, width) = context {
  let card = card + (layout: card.layout + (band: (0, 0, width.mm(), 14.5), plated: ()))
  let badge = 9.6 * calc.max(1, 0.3 + 0.32 * digits(card.number))
  shapes.band(width, stripe-height, type-colour(card.type))
  in-box((3.5, 3.3, badge, 9.6), design.number.with(card))
  in-box((5.3 + badge, 3.3, width.mm() - badge - 15, 9.6), design.title.with(card))
  in-box((width.mm() - 8.5, 5.6, 5, 5), design.mark.with(card))
}

// The card's numbers, over a whole picture of this size.
#let spots(card, width, height) = context for spot in card.spots {
  let mark = spot-mark(card, spot)
  let size = measure(mark)
  let kept(at, side, room) = calc.max(side / 2, calc.min(room - side / 2, at * room))
  centred-at(kept(spot.at.at(0), size.width, width), kept(spot.at.at(1), size.height, height), mark)
}

// The art, uncropped and with its numbers, as large as fits. Needs context.
#let picture(card, width, height) = {
  if card.art != none {
    let own = measure(image(card.art))
    let scale = calc.min(width / own.width, height / own.height)
    (width, height) = (own.width * scale, own.height * scale)
  }
  block(width: width, height: height, {
    block(radius: 2mm, clip: true, if card.art == none { scenery(card, width, height) } else {
      image(card.art, width: width, height: height, fit: "stretch")
    })
    spots(card, width, height)
  })
}
