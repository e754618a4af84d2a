"""The marks that show which pieces belong to one puzzle.

They are patterns. A number or a letter would be taken for a card, and a shape for a thing to count or a sign to decode.
"""

from lockwright.puzzles.library import INK_COLOUR

_DOTTED = 'stroke-linecap="round" stroke-dasharray="0.01 5.99"'
# Each pattern fills a square of 24 units. Its colour helps, but it can be told from the others in grey.
_PATTERNS = {
    "stripes": ("#f6c445", '<path d="M0 5H24M0 12H24M0 19H24" stroke-width="3.4"/>'),
    "dots": ("#8fd3e8", '<path d="M0 3H25M3 9H25M0 15H25M3 21H25" stroke-width="3.4" ' + _DOTTED + "/>"),
    "checks": ("#f7a8b8", '<path d="M0 4H8M16 4H24M8 12H16M0 20H8M16 20H24" stroke-width="8"/>'),
    "zigzag": ("#a9dd8b", '<path d="M-1 16L5 7L12 17L19 7L25 16" stroke-width="3.6"/>'),
    "rings": ("#f9b077", '<g stroke-width="2.8"><circle cx="12" cy="12" r="8"/><circle cx="12" cy="12" r="2.6"/></g>'),
    "slant": ("#cdb4f0", '<path d="M-2 14L14 -2M-2 26L26 -2M10 26L26 10" stroke-width="3.4"/>'),
    "half": ("#ffffff", '<path d="M0 18H24" stroke-width="12"/>'),
    "bricks": ("#e3cfa5", '<path d="M0 8H24M0 16H24M12 0V8M6 8V16M18 8V16M12 16V24" stroke-width="2"/>'),
}
PLAIN_MARKS = len(_PATTERNS)


def patterns_of(mark: int) -> list[str]:
    """Returns the patterns of a mark, which is counted from 1.

    Once each has been used alone, they are used side by side.
    """
    names = list(_PATTERNS)
    patterns = list[str]()
    while mark:
        mark, last = divmod(mark - 1, len(names))
        patterns.insert(0, names[last])
    return patterns


def picture_of_mark(mark: int) -> bytes:
    """Returns the mark as a square SVG."""
    patterns = patterns_of(mark)
    width = 24 / len(patterns)
    fields = "".join(
        f'<g transform="translate({n * width:g}) scale({width / 24:g} 1)">'
        f'<rect width="24" height="24" fill="{_PATTERNS[name][0]}" stroke-width="1"/>{_PATTERNS[name][1]}</g>'
        for n, name in enumerate(patterns)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 26 26" fill="none" stroke="{INK_COLOUR}">'
        '<clipPath id="edge"><rect width="24" height="24" rx="5"/></clipPath>'
        f'<g clip-path="url(#edge)">{fields}</g><rect width="24" height="24" rx="5" stroke-width="1.8"/></svg>'
    ).encode()
