"""The labels that Word puts before the paragraphs of its automatic lists."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from lockwright.questions.formats.html import list_label
from lockwright.questions.formats.word.parts import child, children, value_of

_KINDS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


class Numbering:
    """Counts the paragraphs of each list as they come. Lists that share a definition share their count."""

    def __init__(self, part: Element) -> None:
        self._definitions = {value_of(each, "abstractNumId"): each for each in children(part, "abstractNum")}
        self._lists = {value_of(each, "numId"): each for each in children(part, "num")}
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def _level(self, list_id: str, depth: int) -> tuple[Element | None, Element | None]:
        """Returns the definition of this level, and what the list overrides of it."""
        own = self._lists.get(list_id)
        override = next((each for each in children(own, "lvlOverride") if value_of(each, "ilvl") == str(depth)), None)
        definition = self._definitions.get(value_of(child(own, "abstractNumId")))
        levels = [*children(override, "lvl"), *children(definition, "lvl")]
        return next((each for each in levels if value_of(each, "ilvl") == str(depth)), None), override

    def label(self, list_id: str, depth: int) -> str:
        """Returns the label of the next paragraph at this depth. It is empty if there is no such list."""
        level, override = self._level(list_id, depth)
        if level is None:
            return ""
        counts = self._counts[value_of(child(self._lists[list_id], "abstractNumId"))]
        restart = value_of(child(override, "startOverride")) if (list_id, depth) not in self._begun else ""
        self._begun.add((list_id, depth))
        counts[depth] = int(restart or (counts[depth] + 1 if depth in counts else value_of(child(level, "start")) or 1))
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]

        def number(found: re.Match[str]) -> str:
            own = int(found[1]) - 1
            return list_label(
                counts.get(own, 1), _KINDS.get(value_of(child(self._level(list_id, own)[0], "numFmt")), "1")
            )

        form = value_of(child(level, "numFmt"))
        return "•" if form == "bullet" else re.sub("%([1-9])", number, value_of(child(level, "lvlText")))
