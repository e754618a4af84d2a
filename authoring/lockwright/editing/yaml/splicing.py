"""The least change to a YAML text that makes it hold other data.

Say the text is                         and `shows` is to become [key, lid, box], and `title` is to go.

    shows: [key, box]  # two things
    title: Shed

The old and the new data are walked together, along the text's outline. `key` and `box` pair up and are left alone.
`lid` has no partner, so `, lid` goes in after `key`. `title` has none either, so its line goes.
Aliases and merged keys are never touched: the caller reads the result back, and refuses it if that was not enough.
"""

import re
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from lockwright.editing.yaml.formatting import Speller
from lockwright.editing.yaml.outline import WrittenEntry, WrittenValue, outline
from lockwright.editing.yaml.pairing import pair_items, pair_keys
from lockwright.runtime.shape import KeyedData

_LINE_END = re.compile(r"\r\n?|\n")
_REST_OF_FLOW_LINE = re.compile(r" *,? *(#[^\r\n]*)?(\r\n?|\n)")
_HEADER_COMMENT = re.compile(r"[|>]\S*( +#[^\r\n]*)")
_WORDS = re.compile(r"[\w-]+|.", re.DOTALL)


class Splice(NamedTuple):
    """A stretch of a text, and what is to replace it."""

    start: int
    end: int
    text: str


class _New(NamedTuple):
    key: str | None
    value: Any
    partner: int | None  # the position of its old entry


def spliced(text: str, old: KeyedData, new: KeyedData, encoding: str, word_by_word: bool) -> str:
    """Returns the text, changed to hold `new` in place of `old`.

    `word_by_word` keeps the line breaks of a long text in which a word changes, but may miss a need for quotes.
    """
    line_end = found[0] if (found := _LINE_END.search(text)) else "\n"
    ending = "" if text.endswith(("\n", "\r")) else line_end
    root = outline(whole := text + ending)
    splicer = _Splicer(whole, line_end, encoding, word_by_word)
    splicer.learn_indentation(root)
    splicer.entries(root, old, _news(root, old, new))
    parts = []
    done = 0
    for start, end, words in sorted(splicer.splices, key=lambda splice: splice[:2]):
        parts += [whole[done:start], words]
        done = max(done, end)
    return ("".join(parts) + whole[done:]).removesuffix(ending)


def _news(value: WrittenValue, old: Any, new: Any) -> list[_New]:
    if isinstance(new, list):
        partners = pair_items(old, new)
        return [_New(None, item, partners.get(position)) for position, item in enumerate(new)]
    places = {entry.name: position for position, entry in reversed(list(enumerate(value.entries)))}
    names = pair_keys(old, new)
    is_merged = {key for key, name in names.items() if name not in places}
    return [
        _New(key, item, places[names[key]] if key in names else None)
        for key, item in new.items()
        if key not in is_merged
    ]


class _Splicer:
    def __init__(self, text: str, line_end: str, encoding: str, word_by_word: bool) -> None:
        self.text = text
        self.line_end = line_end
        self.word_by_word = word_by_word
        self.speller = Speller(encoding)
        self.splices: list[Splice] = []

    def learn_indentation(self, root: WrittenValue) -> None:
        nested = (entry.value for entry in root.entries if entry.value.is_block and entry.value.kind == "map")
        if first := next(nested, None):
            self.speller.step = self._column(first.entries[0].start) - self._column(root.entries[0].start)

    def _line_start(self, at: int) -> int:
        return self.text.rfind(self.line_end[-1], 0, at) + 1

    def _next_line(self, at: int) -> int:
        found = _LINE_END.search(self.text, at)
        return found.end() if found else len(self.text)

    def _column(self, at: int) -> int:
        return at - self._line_start(at)

    def _opens_a_line(self, at: int) -> bool:
        return not self.text[self._line_start(at) : at].strip()

    def _follows_a_blank(self, at: int) -> bool:
        start = self._line_start(at)
        return start > 0 and not self.text[self._line_start(start - 1) : start].strip()

    def _put(self, start: int, end: int, text: str = "") -> None:
        self.splices.append(Splice(start, end, text))

    def _put_lines(self, after: int, lines: list[str]) -> None:
        at = self._next_line(after)
        self._put(at, at, "".join(line + self.line_end for line in lines))

    def _value(self, entry: WrittenEntry, old: Any, new: Any, in_flow: bool) -> None:
        value = entry.value
        if old == new or value.kind == "alias":
            return
        if value.entries and isinstance(new, dict if value.kind == "map" else list):
            news = _news(value, old, new)
            if any(each.partner is not None for each in news) or any(each.name == "<<" for each in value.entries):
                return self.entries(value, old, news)
        if value.kind == "map" and value.entries and isinstance(new, list) and new[:1] == [old]:
            return self._make_a_list(value, new[1:])
        if value.kind == "scalar" and isinstance(new, str) and self._reword(value, old, new):
            return None
        return (self._replace_in_flow if in_flow else self._replace)(entry, new)

    def entries(self, value: WrittenValue, old: Any, news: list[_New]) -> None:
        """Splices the entries of a list or a mapping of which at least one stays."""
        entries = value.entries
        staying = {each.partner for each in news}
        staying |= {position for position, entry in enumerate(entries) if entry.name == "<<"}
        first = min(position for position in staying if position is not None)
        for position in range(len(entries)):
            if position not in staying:
                self._remove(value, position, is_leading=position < first)
        last: WrittenEntry | None = entries[first] if entries[first].name == "<<" else None
        for key, item, partner in news:
            if partner is None:
                self._insert(value, key, item, last, entries[first])
                continue
            last = entries[partner]
            if last.key and key is not None and key != last.name:
                self._put(last.key.start, last.key.end, self.speller.scalar(key, value.flow, last.key.style))
            self._value(last, old[partner if key is None else last.name], item, value.flow)

    def _remove(self, holder: WrittenValue, position: int, is_leading: bool) -> None:
        entries = holder.entries
        entry = holder.entries[position]
        if holder.flow and all(self._opens_a_line(each.start) for each in entries):
            rest = _REST_OF_FLOW_LINE.match(self.text, entry.end)
            self._put(*((self._line_start(entry.start), rest.end()) if rest else (entry.start, entry.end)))
        elif is_leading and (holder.flow or not self._opens_a_line(entries[0].start)):
            self._put(entry.start, entries[position + 1].start)
        elif holder.flow:
            self._put(entries[position - 1].end, entry.end)
        else:
            start = self._line_start(entry.start)
            end = self._next_line(entry.end)
            if self._follows_a_blank(start) and not self.text[end : self._next_line(end)].strip():
                start = self._line_start(start - 1)  # or two blank lines would meet
            self._put(start, end)

    def _insert(
        self, holder: WrittenValue, key: str | None, item: Any, after: WrittenEntry | None, first: WrittenEntry
    ) -> None:
        if holder.flow:
            written = self.speller.flow_entry(key, item)
            at = after.end if after else first.start
            return self._put(at, at, f", {written}" if after else f"{written}, ")
        indent = self._column(first.start)
        head, *rest = self.speller.entry(key, item, indent)
        if after is None:
            return self._put(first.start, first.start, self.line_end.join([head, *rest, " " * indent]))
        # Cards stand apart, unless this designer's do not.
        is_spaced = self._follows_a_blank(holder.entries[-1].start) or (
            len(holder.entries) == 1 and indent == self.speller.step
        )
        gap = [""] if is_spaced and isinstance(item, dict) and rest else []
        return self._put_lines(after.end, [*gap, " " * indent + head, *rest])

    def _replace_in_flow(self, entry: WrittenEntry, new: Any) -> None:
        value = entry.value
        written = self.speller.scalar(new, True, value.style) if isinstance(new, str) else self.speller.inline(new)
        if value.kind == "empty" and entry.key:
            self._put(entry.key.end, entry.opened, f": {written}")
        else:
            self._put(value.start, value.end, written)

    def _replace(self, entry: WrittenEntry, new: Any) -> None:
        value = entry.value
        head, lines = self.speller.value(new, self._column(entry.start), entry.key is None, value.style)
        if value.style in ("|", ">") and (comment := _HEADER_COMMENT.match(self.text, value.start)):
            head += comment[1]
        if value.is_block and self._opens_a_line(value.entries[0].start):
            self._put(entry.opened, entry.opened, head)
            self._put(self._line_start(value.entries[0].start), self._next_line(value.end))
        elif value.kind == "scalar" and head:
            self._put(value.start, value.end, head[1:])
        else:
            self._put(entry.opened, entry.end, head)
        self._put_lines(entry.end, lines)

    def _make_a_list(self, value: WrittenValue, more: list[Any]) -> None:
        """Turns one solution into the first of several, with its comments."""
        if value.flow:
            self._put(value.start, value.start, "[")
            self._put(value.end, value.end, "".join(f", {self.speller.inline(item)}" for item in more) + "]")
            return
        start = value.entries[0].start
        self._put(start, start, "- ")
        while (start := self._next_line(start)) < value.end:
            self._put(start, start, "" if _LINE_END.match(self.text, start) else "  ")
        indent = self._column(value.entries[0].start)
        for head, *rest in (self.speller.entry(None, item, indent) for item in more):
            self._put_lines(value.end, [" " * indent + head, *rest])

    def _reword(self, value: WrittenValue, old: str, new: str) -> bool:
        """Changes single words of a text that would not be written the same way again, such as a wrapped one."""
        written = self.text[value.start : value.end]
        if not self.word_by_word or (value.style and written == self.speller.scalar(old, style=value.style)):
            return False
        before = _WORDS.findall(old)
        after = _WORDS.findall(new)
        if len(before) != len(after) or SequenceMatcher(None, before, after).quick_ratio() < 0.5 or new[:1] == "0":
            return False
        found = []
        at = self._next_line(value.start) if value.style in ("|", ">") else value.start
        for word, other in zip(before, after, strict=True):
            start = self.text.find(word, at, value.end) if word.strip() else -1
            if word != other and (start < 0 or self.speller.scalar(f"a{other}") != f"a{other}"):
                return False
            if word != other:
                found.append(Splice(start, start + len(word), other))
            at = at if start < 0 else start + len(word)
        self.splices += found
        return True
