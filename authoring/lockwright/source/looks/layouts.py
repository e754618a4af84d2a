"""Which layout each card has: its own, its type's, or the theme's; built in, or the designer's."""

from lockwright.findings import Findings, Phrase, listing, nearest
from lockwright.runtime.escape.adventure import CARD_TYPES
from lockwright.runtime.looks import BASE_LAYOUTS, BOX_NAMES, Base, Layout, Look
from lockwright.runtime.text.plain import fold
from lockwright.source.media.assets import Assets
from lockwright.source.model import common
from lockwright.source.yaml.nodes import Scalar


class Layouts:
    """The layouts of a theme, from which each card gets its look."""

    def __init__(self, theme: common.Theme | None, usual: Base, assets: Assets, findings: Findings) -> None:
        self.findings = findings
        self._known: dict[str, Layout] = {base: Layout(base=base) for base in BASE_LAYOUTS}
        for name, written in theme.layouts.items() if theme else ():
            if fold(name) in self._known:
                findings.add(
                    "schema",
                    name.span,
                    Phrase("there is already a layout `{name}`", name=name),
                    Phrase("give this one another name"),
                )
                continue
            start = (self._find(written.start) if written.start else None) or self._known[usual]
            boxes = {fold(box): place for box, place in written.boxes.items() if self._is_one_of(box, BOX_NAMES, "box")}
            frame = assets.image(written.frame) or start.frame
            self._known[fold(name)] = Layout(base=start.base, boxes=start.boxes | boxes, frame=frame)
        self._by_type = {"all": self._known[usual]}
        for kind, name in theme.layout.items() if theme else ():
            if self._is_one_of(kind, ("all", *CARD_TYPES), "type") and (layout := self._find(name)):
                self._by_type[fold(kind)] = layout

    def look_of(self, card: common.Pictured, kind: str = "all") -> Look:
        layout = (self._find(card.layout) if card.layout else None) or self.of_type(kind)
        look = Look(layout=layout, focus=card.focus, zoom=card.zoom, alt=str(card.alt or ""))
        for key in ("focus", "zoom"):
            if card.has(key) and card.layout and layout.base == "clue":
                message = Phrase("the `clue` layout never crops, so it has no `{key}`", key=key)
                self.findings.add("schema", card.where(key), message, Phrase("remove it, or use `layout: full`"))
        return look

    def of_type(self, kind: str) -> Layout:
        return self._by_type.get(kind, self._by_type["all"])

    def _find(self, name: Scalar) -> Layout | None:
        return self._known[fold(name)] if self._is_one_of(name, tuple(self._known), "layout") else None

    def _is_one_of(self, name: Scalar, choices: tuple[str, ...], noun: str) -> bool:
        if fold(name) not in choices:
            close = nearest(name, choices)
            hint = (
                Phrase("did you mean `{close}`?", close=close)
                if close
                else Phrase("use {list}", list=listing(choices, "or", 12))
            )
            self.findings.add(
                "unknown-name", name.span, Phrase("there is no {noun} named `{name}`", noun=noun, name=name), hint
            )
        return fold(name) in choices
