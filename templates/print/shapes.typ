// What makes a theme's look, apart from its colours and fonts: its plates, its badges, its band and its back.

#import "parts.typ": *

#let theme = look.theme
#let gilt = rgb("#c8a04a")
#let glow = rgb("#5fd4e8")

// Corners cut off straight, or scooped out.
#let cut(width, height, corner, scooped: false, ..style) = {
  let c = calc.min(corner, width / 2, height / 2)
  let turn(inner, end) = if scooped { curve.quad(inner, end) } else { curve.line(end) }
  curve(
    ..style,
    curve.move((c, 0pt)),
    curve.line((width - c, 0pt)),
    turn((width - c, c), (width, c)),
    curve.line((width, height - c)),
    turn((width - c, height - c), (width - c, height)),
    curve.line((c, height)),
    turn((c, height - c), (0pt, height - c)),
    curve.line((0pt, c)),
    turn((c, c), (c, 0pt)),
    curve.close(mode: "straight"),
  )
}

// The theme's outline at this size.
#let outline-of(width, height, ..style) = place(top + left, if theme == "manor" {
  cut(width, height, 1.9mm, scooped: true, ..style)
} else if theme == "station" { cut(width, height, 1.8mm, ..style) } else {
  rect(width: width, height: height, radius: if theme == "playground" { 3.6mm } else { 1.8mm }, ..style)
})

// Something to read on, whatever picture lies behind it.
#let plate(width, height, fill, edge: none) = {
  if look.low-ink {
    return outline-of(width, height, fill: white, stroke: 0.8pt + if edge == none { fill } else { edge })
  }
  if theme == "manor" {
    outline-of(width, height, fill: fill, stroke: 0.4pt + fill.darken(60%))
    place(top + left, dx: 0.7mm, dy: 0.7mm, cut(
      width - 1.4mm,
      height - 1.4mm,
      1.7mm,
      scooped: true,
      stroke: 0.45pt + if edge == none { gilt } else { edge },
    ))
  } else if theme == "station" {
    outline-of(
      width,
      height,
      fill: fill,
      stroke: 0.6pt + if edge == none { fill.lighten(55%) } else { edge.lighten(30%) },
    )
    if edge != none {
      place(top + left, dx: 3mm, dy: -0.35mm, rect(width: calc.min(9mm, width / 3), height: 0.7mm, fill: glow))
    }
  } else if theme == "playground" {
    place(top + left, dx: 0.45mm, dy: 0.6mm, outline-of(width, height, fill: colour("ink")))
    outline-of(width, height, fill: fill, stroke: 1.3pt + colour("ink"))
  } else {
    place(top + left, dy: 0.35mm, outline-of(width, height, fill: black.transparentize(62%)))
    outline-of(width, height, fill: fill, stroke: if edge == none { 0.6pt + white } else { 0.7pt + edge })
  }
}

// What a number stands on: a seal, a hexagon or a disc. A long number gets a plain one.
#let badge(width, height, body, fill: white, ring: none) = box(width: width, height: height, {
  let edge = if ring != none { height * 0.075 + ring }
  let round(inset, ..style) = place(dx: inset, dy: inset, rect(
    width: width - 2 * inset,
    height: height - 2 * inset,
    radius: height,
    ..style,
  ))
  if theme == "manor" and ring != none and height < 8mm {
    round(0pt, fill: fill, stroke: 0.9pt + ring)
    round(0.4mm, stroke: 0.4pt + gilt)
  } else if theme == "manor" and ring != none and width == height {
    let rim = range(40).map(n => {
      let reach = height * if calc.even(n) { 0.53 } else { 0.48 }
      (width / 2 + reach * calc.cos(n * 9deg), height / 2 + reach * calc.sin(n * 9deg))
    })
    place(polygon(..rim, fill: if look.low-ink { fill } else { gilt }, stroke: 0.3pt + gilt.darken(55%)))
    round(height * 0.09, fill: fill, stroke: height * 0.035 + ring)
  } else if theme == "station" {
    let (tip, y) = (height * 0.24, height * 0.04)
    place(polygon(
      (-y, height / 2),
      (tip, y),
      (width - tip, y),
      (width + y, height / 2),
      (width - tip, height - y),
      (tip, height - y),
      fill: fill,
      stroke: edge,
    ))
  } else if theme == "playground" and ring != none {
    round(0pt, fill: ring, stroke: height * 0.045 + colour("ink"))
    round(height * 0.1, fill: fill)
  } else { round(0pt, fill: fill, stroke: edge) }
  place(center + horizon, body)
})

// The type's colour across the top of a framed card. It runs out into the bleed on the sides that it reaches.
#let band(width, height, tint, right: true, bottom: false) = {
  let (wide, tall) = (width + if right { bleed } else { 0pt }, height + if bottom { bleed } else { 0pt })
  let strip(y, thickness, fill) = place(dx: -bleed, dy: y, rect(width: wide + bleed, height: thickness, fill: fill))
  if look.low-ink { return strip(height - 1mm, 1mm, tint) }
  strip(-bleed, tall + bleed, tint)
  if bottom { return }
  if theme == "manor" {
    strip(height - 0.9mm, 0.25mm, gilt)
    strip(height - 0.3mm, 0.6mm, gilt)
  } else if theme == "station" {
    strip(height - 0.15mm, 0.3mm, tint.lighten(55%))
    place(polygon(
      (width * 0.56, height),
      (width * 0.56 + 1.2mm, height + 1.2mm),
      (wide, height + 1.2mm),
      (wide, height),
      fill: tint.lighten(55%),
    ))
  } else if theme == "playground" {
    let count = calc.round(width / 5mm)
    for n in range(int(count)) {
      place(dx: n * width / count, dy: height - 1.6mm, ellipse(width: width / count, height: 2.9mm, fill: tint))
    }
  } else { strip(height - 0.7mm, 0.7mm, tint.darken(22%)) }
}

// A frame round a picture's window, or round a text that has the card to itself.
#let frame(width, height, tint) = {
  if theme == "manor" {
    place(rect(width: width, height: height, stroke: 1pt + gilt))
    place(dx: -0.6mm, dy: -0.6mm, rect(width: width + 1.2mm, height: height + 1.2mm, stroke: 0.3pt + colour("ink")))
  } else if theme == "station" {
    place(rect(width: width, height: height, stroke: 0.4pt + tint.lighten(30%)))
    for (x, y, dx, dy) in ((0pt, 0pt, 1, 1), (width, 0pt, -1, 1), (0pt, height, 1, -1), (width, height, -1, -1)) {
      place(curve(stroke: 1.3pt + glow, curve.move((x + dx * 3.5mm, y)), curve.line((x, y)), curve.line((
        x,
        y + dy * 3.5mm,
      ))))
    }
  } else { outline-of(width, height, stroke: if theme == "playground" { 1.5pt + colour("ink") } else { 0.6pt + tint }) }
}
#let window-radius = (classic: 1.8mm, playground: 3.6mm).at(theme, default: 0mm)

// Behind a back's number. Nothing in it lines up with the cut, so a printer's drift does not show.
#let pattern(width, height, ground) = {
  let (w, h) = ((width + 2 * bleed).mm(), (height + 2 * bleed).mm())
  let step = if theme == "classic" { 4% } else { 9% }
  let tone = (if on(ground) == white { ground.lighten(step) } else { ground.darken(step) }).to-hex()
  let path(d, style) = "<path d='" + d + "' " + style + "/>"
  let n(value) = str(calc.round(value, digits: 2)).replace("−", "-")
  let art = if theme == "manor" {
    path(
      range(-20, 21).map(k => "M" + n(k * 7 - 90) + " -120l180 240M" + n(k * 7 + 90) + " -120l-180 240").join(),
      "stroke-width='.35' stroke='" + tone + "'",
    )
  } else if theme == "station" {
    let rings = range(3, 12)
      .map(k => "<circle r='" + n(k * 8) + "' fill='none' stroke-width='.25' stroke='" + tone + "'/>")
      .join()
    (
      rings
        + path(
          range(-14, 15).map(k => "M" + n(k * 6) + " -120v240M-120 " + n(k * 6) + "h240").join(),
          "stroke-width='.12' stroke='" + tone + "'",
        )
    )
  } else {
    let rays = if theme == "playground" { 12 } else { 24 }
    let tip(turns) = n(200 * calc.cos(turns * 360deg / rays)) + " " + n(200 * calc.sin(turns * 360deg / rays))
    path(range(rays).map(k => "M0 0L" + tip(k - 0.25) + " " + tip(k + 0.25) + "Z").join(), "fill='" + tone + "'")
  }
  place(dx: -bleed, dy: -bleed, drawing((-w / 2, -h / 2, w, h).map(n).join(" "), art, width: w * 1mm, height: h * 1mm))
}
