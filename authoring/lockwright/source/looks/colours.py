"""The usual theme's colours, and whether one colour can be read on another."""

USUAL_COLOURS = {
    "red": "#c62f2f", "blue": "#1f62b8", "machine": "#23803f", "code": "#f2c230", "grey": "#62676f",
    "paper": "#fbf7ee", "ink": "#23232a", "back": "#1c2a44",
}  # fmt: skip
READABLE = 3  # the least contrast for print, as WCAG reckons it


def contrast(first: str, second: str) -> float:
    """Returns the contrast of two colours: from 1, for one colour, to 21, for black and white."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(ink: str, ground: str) -> str:
    """Returns this ink if it can be read on that ground, and otherwise black or white."""
    if contrast(ink, ground) >= READABLE:
        return ink
    return max(USUAL_COLOURS["ink"], "#ffffff", key=lambda other: contrast(other, ground))


def _luminance(colour: str) -> float:
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
