"""Where each key and value stands in a YAML file's own text. Positions count characters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from lockwright.source.disk.files import tidy
from lockwright.source.yaml.reading import events
from lockwright.source.yaml.slips import uncurl

# As `tidy` reads them, but one character for one.
_SAME_LENGTH = str.maketrans("\u00a0\u2007\u202f\ufeff\x85\u2028\u2029", "    \n\n\n")
_LABELS = re.compile(r"(?:[&!][^\s,\[\]{}]*\s*)*")
_COLON = re.compile(r"\s*:")
_DASH = re.compile(r"(?<=[\r\n]) *(-)(?=\s)")


@dataclass
class WrittenValue:
    """Where a scalar, a list or a mapping stands in the text, and in what style it is written."""

    kind: Literal["scalar", "empty", "alias", "list", "map"]
    start: int
    end: int
    style: str = ""  # a scalar's quote, `|` or `>`
    flow: bool = False  # in brackets or braces
    entries: list["WrittenEntry"] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return self.kind in ("list", "map") and not self.flow


@dataclass
class WrittenEntry:
    """A key with its value, or an item with its dash."""

    start: int
    opened: int  # after the colon or the dash
    value: WrittenValue
    key: WrittenValue | None = None
    name: str = ""

    @property
    def end(self) -> int:
        return self.opened if self.value.kind == "empty" else self.value.end


def outline(text: str) -> WrittenValue:
    """Returns where each value stands in a text that `read_yaml` has read."""
    stream = events(text.translate(_SAME_LENGTH))
    return _value(next(event for event in stream if isinstance(event, yaml.NodeEvent)), stream, text)


def _value(event: Any, stream: Iterator[Any], text: str) -> WrittenValue:
    start = event.start_mark.index
    end = event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        return WrittenValue("alias", start, end)
    if (event.anchor or event.tag) and (labels := _LABELS.match(text, start)):
        start = labels.end()
    if isinstance(event, yaml.ScalarEvent):
        end = start + len(text[start:end].rstrip())  # a `|` text takes the blank lines after it
        return WrittenValue("scalar" if event.value or event.style else "empty", start, end, event.style or "")
    value = WrittenValue(
        "map" if isinstance(event, yaml.MappingStartEvent) else "list", start, end, flow=event.flow_style
    )
    ends: tuple[type, ...] = (yaml.MappingEndEvent, yaml.SequenceEndEvent)
    while type(event := next(stream)) not in ends:
        value.entries.append((_pair if value.kind == "map" else _item)(value, event, stream, text))
    value.end = event.end_mark.index if value.flow and text[start] in "[{" else value.entries[-1].end
    return value


def _pair(holder: WrittenValue, event: Any, stream: Iterator[Any], text: str) -> WrittenEntry:
    key = _value(event, stream, text)
    name = tidy(event.value) if key.kind == "scalar" else ""
    value = _value(next(stream), stream, text)
    colon = _COLON.match(text, key.end)
    opened = colon.end() if colon else key.end
    if colon and holder.flow and value.kind == "empty" and text[opened] == " ":
        opened += 1  # in `{rope: , net: }` the space belongs to the colon
    return WrittenEntry(key.start, opened, value, key, uncurl(name) if name and not key.style else name)


def _item(holder: WrittenValue, event: Any, stream: Iterator[Any], text: str) -> WrittenEntry:
    value = _value(event, stream, text)
    if holder.flow:
        return WrittenEntry(event.start_mark.index, event.start_mark.index, value)
    dash = holder.start
    if (holder.entries or text[dash] != "-") and (
        found := _DASH.search(text, holder.entries[-1].end if holder.entries else dash)
    ):
        dash = found.start(1)
    return WrittenEntry(dash, dash + 1, value)


def aliases(text: str) -> list[str]:
    """Returns a few words on each YAML alias in a text, for a message."""
    found = (event for event in events(text.translate(_SAME_LENGTH)) if isinstance(event, yaml.AliasEvent))
    return [f"`*{event.anchor}` on line {event.start_mark.line + 1}" for event in found if event.start_mark]
