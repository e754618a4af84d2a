"""How each card is drawn: its layout, its back, and the panoramas that run across several."""

from dataclasses import replace

from lockwright.escape.lowering.draft import Draft
from lockwright.runtime.looks import MOST_PANELS, Layout
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.looks.layouts import Layouts
from lockwright.source.media.assets import Assets
from lockwright.source.model import escape as source


def dress(draft: Draft, assets: Assets) -> None:
    """Gives each card its layout, its back and its share of any panorama."""
    layouts = Layouts(draft.scenario.theme, "framed", assets, draft.findings)
    for card, written in zip(draft.cards, draft.written, strict=True):
        card.art = assets.image(written.art)
        card.back = assets.image(written.back)
        card.landscape = written.landscape
        card.look = layouts.look_of(written, card.type)
        card.look.back_alt = str(written.back_alt or "")
        card.look.back_number = written.back_number
    for panorama in draft.scenario.panoramas:
        _spread(draft, panorama, assets.image(panorama.art))


def _spread(draft: Draft, panorama: source.Panorama, art: str) -> None:
    if not 2 <= len(panorama.cards) <= MOST_PANELS:
        if panorama.has("cards") and not panorama.has_fault("cards"):
            message = Phrase("a panorama runs across 2 to {most_panels} cards", most_panels=MOST_PANELS)
            draft.fault(panorama.where("cards"), message, Phrase("list them from left to right"), "panoramas")
        return
    found = [draft.names.find(name, "panoramas", "card") for name in panorama.cards]
    first = next((draft.cards[named.position] for named in found if named), None)
    for panel, (name, named) in enumerate(zip(panorama.cards, found, strict=True)):
        if named is None or first is None:
            continue
        card = draft.cards[named.position]
        written = draft.written[named.position]
        own = next((key for key in ("art", "focus", "zoom") if written.has(key)), None)
        if card.look.panels > 1:
            draft.fault(
                name.span,
                Phrase("`{name}` is already in a panorama", name=name),
                Phrase("remove it from one"),
                card.name,
            )
        elif own:
            message = Phrase("`{name}` is in a panorama, so it cannot have its own `{own}`", name=name, own=own)
            draft.fault(written.where(own), message, Phrase("move it to the panorama, or remove it"), card.name)
        elif written.layout and (card.look.layout.base != "full" or "art" in card.look.layout.boxes):
            message = Phrase("`{name}` is in a panorama, so its art must fill it", name=name)
            draft.fault(written.where("layout"), message, Phrase("remove this `layout`, or use `full`"), card.name)
        elif card.landscape != first.landscape:
            message = Phrase(
                "`{name}` and `{first}` do not lie the same way, so they cannot join", name=name, first=first.name
            )
            draft.fault(name.span, message, Phrase("give all of them `landscape: true`, or none"), card.name)
        fills = card.look.layout.base == "full" and "art" not in card.look.layout.boxes
        card.art = art
        card.look = replace(
            card.look,
            layout=card.look.layout if fills else Layout(base="full"),
            focus=panorama.focus,
            zoom=panorama.zoom,
            panel=panel,
            panels=len(panorama.cards),
            alt=card.look.alt or str(panorama.alt or ""),
        )
