"""The things and signs that puzzles are drawn with: those in templates/, and those of the well-known alphabets."""

import math
import re
from collections.abc import Callable

from lockwright.resources import TEMPLATES

INK_COLOUR = "#2a2530"
THINGS = sorted(file.stem for file in (TEMPLATES / "things").iterdir())
SIGNS = sorted(file.stem for file in (TEMPLATES / "signs").iterdir())
_AZ = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_MORSE = ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.."
_MORSE_DIGITS = ".---- ..--- ...-- ....- ..... -.... --... ---.. ----. -----"
# Each flag's direction in eighths of a turn, clockwise from straight down, as the reader sees them.
_FLAGS = "01 02 03 04 05 06 07 12 13 46 14 15 16 17 23 24 25 26 27 34 35 47 56 57 36 67"
_LETTERS = {
    "morse": _MORSE.split(),
    "braille": list("⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵"),
    "semaphore": [f"flags-{pair}" for pair in _FLAGS.split()],
    "pigpen": [f"pen-{number}" for number in range(1, 27)],
}
_PENS = {"top": "M10 10H38", "right": "M38 10V38", "bottom": "M10 38H38", "left": "M10 10V38"}
_WEDGES = {
    "up": "M8 11L24 38L40 11",
    "left": "M11 8L38 24L11 40",
    "right": "M37 8L10 24L37 40",
    "down": "M8 37L24 10L40 37",
}


def alphabet_of(name: str, for_digits: bool) -> dict[str, str]:
    """Returns each character's sign. Except in Morse, digits borrow the signs of the first letters."""
    signs = _LETTERS[name]
    if not for_digits:
        return dict(zip(_AZ, signs, strict=True))
    digits = {"morse": _MORSE_DIGITS.split(), "semaphore": [*signs[:9], signs[10]]}.get(name, signs[:10])
    return dict(zip("1234567890", digits, strict=True))


def picture_of(name: str) -> bytes | None:
    """Returns the SVG of one of Lockwright's own things or signs, or None if it has none of this name."""
    if name in THINGS:
        return (TEMPLATES / f"things/{name}.svg").read_bytes()
    if name in SIGNS:
        path = re.findall(' d="([^"]*)"', (TEMPLATES / f"signs/{name}.svg").read_text("utf-8"))[0]
        return _carved(path)
    if re.fullmatch(r"[.-]{1,6}", name):
        return _morse(name)
    if re.fullmatch("[\u2801-\u283f]", name):
        dots = (f"M{17 + 14 * (dot // 3)} {10 + 14 * (dot % 3)}h.01" for dot in range(6))
        return _carved(
            "".join(dots), 2.4, "".join(_dot(17 + 14 * (d // 3), 10 + 14 * (d % 3), 5.4) for d in _dots(name))
        )
    if re.fullmatch("flags-[0-7]{2}", name):
        return _semaphore([int(digit) for digit in sorted(name[-2:])])
    if name in _LETTERS["pigpen"]:
        sides, has_dot = _pen(name)
        path = "".join(_PENS[side] for side in sides) if len(sides) > 1 else _WEDGES[sides[0]]
        return _carved(path, 4.5, _dot(24, 24 + {"up": -5, "down": 5}.get(sides[0], 0), 3.6) if has_dot else "")
    return None


def name_of(name: str, say: Callable[..., str]) -> str:
    """Returns one of the library's pictures in words.

    A sign of an alphabet is told by its shape, and never by its letter.
    """
    if re.fullmatch(r"[.-]{1,6}", name):
        return " ".join(say("dot" if mark == "." else "dash") for mark in name)
    if re.fullmatch("[\u2801-\u283f]", name):
        return say("braille", dots=" ".join(str(dot + 1) for dot in _dots(name)))
    if re.fullmatch("flags-[0-7]{2}", name):
        first, second = (say(f"flag_{digit}") for digit in sorted(name[-2:]))
        return say("flags", first=first, second=second)
    if name in _LETTERS["pigpen"]:
        sides, has_dot = _pen(name)
        shape = say("pen" if len(sides) > 1 else "wedge", sides=", ".join(say(f"side_{side}") for side in sides))
        return say("with_dot", shape=shape) if has_dot else shape
    return say(f"thing_{name}")


def _dots(cell: str) -> list[int]:
    return [dot for dot in range(6) if ord(cell) >> dot & 1]


def _pen(name: str) -> tuple[list[str], bool]:
    """Returns the sides that are drawn, or the one to which a wedge opens; and whether it has a dot."""
    number = int(name.removeprefix("pen-")) - 1
    if number >= 18:
        return [list(_WEDGES)[(number - 18) % 4]], number >= 22
    row, column = divmod(number % 9, 3)
    drawn = (row > 0, column < 2, row < 2, column > 0)
    return [side for side, is_drawn in zip(_PENS, drawn, strict=True) if is_drawn], number >= 9


def _dot(x: float, y: float, radius: float) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{INK_COLOUR}" stroke="none"/>'


def _carved(path: str, width: float = 4.5, more: str = "") -> bytes:
    """Returns a path as an SVG of grooves. Light falls on the lower edge of each groove."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">'
        f'<g fill="none" stroke-width="{width:g}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{path}" stroke="#fff" transform="translate(.9 1.1)"/>'
        f'<path d="{path}" stroke="{INK_COLOUR}"/>{more}</g></svg>'
    ).encode()


def _morse(code: str) -> bytes:
    lengths = [0.01 if mark == "." else 5.6 for mark in code]
    width = sum(lengths) + 6 * (len(code) - 1)
    scale = min(1.9, 42 / max(width, 1))
    x = 24 - width * scale / 2
    path = ""
    for length in lengths:
        path += f"M{x:.1f} 24h{length * scale:.2f}"
        x += (length + 6) * scale
    return _carved(path, 3.9 * scale)


def _semaphore(directions: list[int]) -> bytes:
    arms = ""
    flags = ""
    for direction in directions:
        x = -math.sin(direction * math.pi / 4)
        y = math.cos(direction * math.pi / 4)
        arms += f"M24 24l{20 * x:.1f} {20 * y:.1f}"
        corners = [(24 + a * x + b * y, 24 + a * y - b * x) for a, b in ((21, 0), (13, 0), (17, 7))]
        points = " ".join(f"{a:.1f},{b:.1f}" for a, b in corners)
        flags += f'<polygon points="{points}" fill="#d8452f" stroke="{INK_COLOUR}" stroke-width="1.2"/>'
    return _carved(arms, 3, flags + _dot(24, 24, 4.2))
