"""Users' text in the forms in which it is compared and shown."""

import re
import unicodedata

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")


def fold(name: str) -> str:
    """Returns a name in the form in which names are compared, which ignores letter case."""
    return unicodedata.normalize("NFC", name).casefold()


def plain_digits(text: str) -> str:
    """Returns the digits of any keyboard as 0 to 9."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def printable(text: str, keep_lines: bool = False) -> str:
    """Returns the text with control characters spelled out, so that it cannot move the cursor or break a file."""

    def spell(found: re.Match[str]) -> str:
        return ("\n" if keep_lines else " ") if found[0] == "\n" else found[0].encode("unicode_escape").decode()

    return _CONTROLS.sub(spell, text)


def clock(seconds: float) -> str:
    """Returns a time as minutes and seconds, such as 3:05, without its sign."""
    return f"{int(abs(seconds)) // 60}:{int(abs(seconds)) % 60:02}"
