"""Every place where a name is used: in canonical data, in texts and in play scripts."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from lockwright.editing import CannotEdit
from lockwright.findings import Phrase
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.text.plain import fold
from lockwright.source.expressions.parsing import tokens_of
from lockwright.source.model.shapes import Shape, Space
from lockwright.source.texts import FORMULA_OR_PICTURE

_BRACES = re.compile(
    rf"\{{\{{|\}}\}}|{FORMULA_OR_PICTURE}|\{{\s*=(?P<answer>[^{{}}]*)\}}|\{{#?\s*(?P<name>[^{{}}\s]+)\s*\}}"
)
_OF_A_RIDDLE = {"needs", "recalls", "backs", "equals", "after", "before"}
_MOMENT = re.compile(r"(.*?)(\.[0-9]+)?", re.DOTALL)
_STEP = r"find|combine(?:\s+\S+)?|solve|wait"
_COMMAND = r"look|search|take|hint|machine|button|expect\s+(?:table|deck|discarded)"


@dataclass
class Rewriting:
    """A change to every mention of some names.

    `replace` is given each name, or moment such as `safe.1`. It gives what is to stand there, if anything.
    """

    space: Space
    replace: Callable[[str], str | None]
    instead: str = ""  # what a text says in place of a number that has gone
    in_conditions: Callable[[str], str] | None = None  # in place of `replace`, for one that must never lose a name

    def data(self, value: Any, shape: Shape) -> Any:
        """Returns a rewritten copy.

        Whatever cannot stand without a name that has gone is None, and is left out of what holds it.
        """
        if shape.kind == "part" and isinstance(value, dict):
            strict = Rewriting(self.space, self.in_conditions) if self.in_conditions else self
            parts = {
                key: (strict if shape.keys[key].is_condition else self).data(each, shape.keys[key])
                for key, each in value.items()
            }
            kept = {key: item for key, item in parts.items() if item or item == value[key]}
            is_idle_riddle = shape.model == "Solution" and "reveals" in value and set(kept) <= _OF_A_RIDDLE
            return None if is_idle_riddle else kept
        if isinstance(value, list) and shape.item:
            return [item for item in (self.data(each, shape.item) for each in value) if item is not None]
        if isinstance(value, dict) and shape.item:
            entries = ((self._name(name, shape), self.data(item, shape.item), item) for name, item in value.items())
            return without_clashes((name, item) for name, item, old in entries if item is not None or old is None)
        if not isinstance(value, str):
            return value
        if shape.kind in ("pair", "sum") and shape.names == self.space:
            return self._words(value)
        return self.text(value) if shape.kind == "prose" or shape.has_formulas else self._name(value, shape)

    def _name(self, name: str, shape: Shape) -> str | None:
        return self.replace(name) if shape.names == self.space else name

    def _words(self, sum_: str) -> str | None:
        parts = re.split(r"([\s+]+)", sum_)
        words = [self.replace(part) if part else part for part in parts]
        return None if None in words else "".join(filter(None, words))

    def _formula(self, text: str) -> str | None:
        """Returns what stands in a `{=…}` with its locks' names replaced. A name alone may be a number too."""
        tokens = tokens_of(text)
        for token, following in reversed(list(pairwise(tokens))):
            if (token.kind == "name" and following.text != "(") or len(tokens) == 2:
                if (name := self.replace(text[token.start : token.end])) is None:
                    return None
                text = text[: token.start] + name + text[token.end :]
        return text

    def text(self, text: str) -> str:
        def rewritten(braces: re.Match[str]) -> str:
            if braces["answer"] is not None:
                formula = self._formula(braces["answer"])
                return (
                    self.instead if formula is None else f"{{={formula}}}" if formula != braces["answer"] else braces[0]
                )
            name = braces["name"] and self.replace(braces["name"])
            if braces["name"] and name is None:
                return self.instead
            return braces[0].replace(braces["name"], name) if name else braces[0]

        return _BRACES.sub(rewritten, text) if self.space == "thing" else text

    def path(self, path: str, shape: Shape) -> str | None:
        """Returns the rewritten path of a translation's entry, such as `cards.room.hides.key.hint`."""
        step, dot, rest = path.partition(".")
        inner = shape.item or shape.keys.get(step.casefold())
        name = self._name(step, shape) if shape.kind == "map" else step
        end = self.path(rest, inner) if inner and rest else rest
        return None if name is None or end is None else name + dot + end


def without_clashes(entries: Iterable[tuple[str | None, Any]]) -> KeyedData:
    """Returns the entries that still have a name. Two with one name are refused, since one would be lost."""
    kept: KeyedData = {}
    for name, value in entries:
        if name in kept:
            raise CannotEdit(
                Phrase(
                    "`{name}` is already mentioned where the new name would go. Remove that mention first.", name=name
                )
            )
        if name is not None:
            kept[name] = value
    return kept


def renaming(space: Space, old: str, new: str) -> Rewriting:
    """Returns the rewriting that replaces one name by another."""

    def replace(written: str) -> str:
        name, solution = split_moment(written)
        return new + solution if fold(name) == fold(old) else written

    return Rewriting(space, replace)


def removing(space: Space, names: list[str], instead: str) -> Rewriting:
    """Returns the rewriting that takes these names out.

    A condition keeps the name, and so is an error until the designer has said what it is to wait for instead.
    """
    gone = set(map(fold, names))
    return Rewriting(space, lambda written: None if fold(split_moment(written)[0]) in gone else written, instead, str)


def split_moment(written: str) -> tuple[str, str]:
    """Splits `panel.2` into `panel` and `.2`. A name alone has nothing for the second part."""
    found = _MOMENT.fullmatch(written)
    assert found
    return found[1], found[2] or ""


def renamed_in_script(script: str, space: Space, old: str, new: str) -> str:
    """Returns a play script with a name changed, but not in answers or comments.

    A number or a letter in a command stays right as it is.
    """
    name = re.escape(old)
    is_label = old.isdecimal() or len(old) == 1
    before = {"thing": _STEP if is_label else f"{_STEP}|{_COMMAND}", "ending": r"expect\s+ending", "team": _COMMAND}
    patterns = [rf"^([ \t]*(?:{before[space]})[ \t]+){name}(?!\S)"] if space in before else []
    if space == "thing" and not old.isdecimal():
        patterns += [rf"^([ \t]*\+?){name}(?=[ \t]*\+)", rf"^([ \t]*\+?[^\s+#]+[ \t]*\+[ \t+]*){name}(?!\S)"]
        patterns.append(rf"^([ \t]*(?:remove(?:[ \t]+[^\s#]+)*?|sort|expect\s+(?:key|removed))[ \t]+){name}(?!\S)")
    for pattern in patterns:
        script = re.sub(pattern, lambda found: found[1] + new, script, flags=re.IGNORECASE | re.MULTILINE)
    return script


def without_name(script: str, name: str) -> str:
    """Returns a play script without the lines that name a thing that has gone."""
    return "".join(line for line in script.splitlines(True) if renamed_in_script(line, "thing", name, "\0") == line)


def without_solution(script: str, puzzle: str, number: int) -> str:
    """Returns a play script without the lines that solve this solution, and with the later solutions moved up."""

    def moved(step: re.Match[str]) -> str:
        position = int(step[2])
        return "" if position == number else f"{step[1]}{position - (position > number)}{step[3]}"

    return re.sub(rf"(?im)^([ \t]*solve[ \t]+{re.escape(puzzle)}[ \t]+)([0-9]+)(.*\n?)", moved, script)
