"""New values as a tidy person would write them in YAML."""

import json
import re
import textwrap
from dataclasses import dataclass
from typing import Any

from lockwright.source.disk.files import tidy

LINE_LENGTH = 112
_NEEDS_QUOTES = re.compile(r"""^[\s?:,\[\]{}#&*!|>'"%@`“„‘]|^-(\s|$|--)|^\.\.\.|^0[0-9]|^<<$|:(\s|$)|\s#|\s$""")
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}:?]|^[A-Z].* ")


class OneLine(dict[str, Any]):
    """A mapping to be written in braces."""


class Lines(list[Any]):
    """A list to be written with dashes."""


@dataclass
class Speller:
    """Writes values as YAML that reads back the same, and that the file's encoding can hold."""

    encoding: str = "utf-8"
    step: int = 2  # the file's indentation

    def _is_safe(self, letter: str) -> bool:
        fits = self.encoding.startswith("utf") or bool(letter.encode(self.encoding, "ignore"))
        return fits and (letter.isprintable() or letter in "\u200c\u200d\u00ad") and tidy(letter) == letter

    def scalar(self, text: str, in_flow: bool = False, style: str = "") -> str:
        """Returns a text as YAML on one line, in the given quotes if it can be."""
        if all(map(self._is_safe, text)):
            is_risky = not text or _NEEDS_QUOTES.search(text) or (in_flow and _NEEDS_QUOTES_IN_BRACKETS.search(text))
            if not is_risky and style not in ("'", '"'):
                return text
            if style == "'" or "\\" in text or (style != '"' and '"' in text):
                return "'" + text.replace("'", "''") + "'"
        escaped = json.dumps(text, ensure_ascii=False)
        return "".join(letter if self._is_safe(letter) else f"\\U{ord(letter):08x}" for letter in escaped)

    def inline(self, value: Any, in_flow: bool = True) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(self.flow_entry(key, item) for key, item in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        return "" if value is None else self.scalar(value, in_flow)

    def flow_entry(self, key: str | None, value: Any) -> str:
        return self.inline(value) if key is None else f"{self.scalar(key, True)}: {self.inline(value)}"

    def entry(self, key: str | None, value: Any, indent: int) -> list[str]:
        """Returns the lines of a key with its value. The first is without its indentation."""
        head, lines = self.value(value, indent, is_item=key is None)
        return [("-" if key is None else f"{self.scalar(key)}:") + head, *lines]

    def value(self, value: Any, indent: int, is_item: bool, style: str = "") -> tuple[str, list[str]]:
        """Returns what follows the colon or the dash at this indentation: on its own line, and on further lines."""
        inner = indent + (2 if is_item else self.step)
        if isinstance(value, str):
            return self._text(value, inner, style)
        if not value or _goes_on_one_line(value):
            return f" {self.inline(value)}".rstrip(), []
        lines: list[str] = []
        for key, item in value.items() if isinstance(value, dict) else ((None, item) for item in value):
            first, *rest = self.entry(key, item, inner)
            lines += [" " * inner + first, *rest]
        return (f" {lines[0].lstrip()}", lines[1:]) if is_item else ("", lines)

    def _text(self, text: str, indent: int, style: str) -> tuple[str, list[str]]:
        lines = text.split("\n")
        if text and all(map(self._is_safe, "".join(lines))) and text == text.strip():
            if len(lines) > 1 or style == "|":
                return " |-", [" " * indent + line if line else "" for line in lines]
            if (style == ">" or (not style and indent + len(text) > LINE_LENGTH)) and "  " not in text:
                wrapped = textwrap.wrap(text, LINE_LENGTH - indent, break_long_words=False, break_on_hyphens=False)
                return " >-", [" " * indent + line for line in wrapped]
        return f" {self.scalar(text, style=style)}", []


def _goes_on_one_line(value: Any) -> bool:
    if isinstance(value, dict | Lines):
        return isinstance(value, OneLine)
    return all(isinstance(item, str) and " " not in item for item in value) and len(", ".join(value)) < LINE_LENGTH - 20
