"""How each card is drawn: its layout, its back, and the panoramas that run across several."""

from dataclasses import replace

from lockwright.escape.lowering.draft import Draft
from lockwright.runtime.escape.adventure import Spot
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
    if panorama.side == "back":
        _spread_over_backs(draft, panorama, art)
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


def lay_across_cut(draft: Draft, host: int, spot: Spot | None, written: source.Spot) -> None:
    """Gives a hidden number the card that has its other half. `spot` is None for any other kind of number."""
    card = draft.cards[host]
    span = written.where("across")
    assert written.across
    for index in draft.names.cards([written.across], card.name):
        other = draft.cards[index]
        layouts = (card.look.layout, other.look.layout)
        fills = [
            draft.has_art(host),
            draft.has_art(index),
            *(each.base == "full" and "art" not in each.boxes for each in layouts),
        ]
        if spot is None or index == host:
            message = Phrase("only a hidden number can lie across the cut, and `across` must name another card")
            draft.fault(
                span, message, Phrase("move it to `hides`, and name the card to the right of this one"), card.name
            )
        elif not all(fills):
            message = Phrase(
                "the art of `{name}` and of `{other}` must reach the cut", name=card.name, other=other.name
            )
            draft.fault(
                span, message, Phrase("put both in a panorama, or give both `art` and `layout: full`"), card.name
            )
        elif card.landscape != other.landscape:
            message = Phrase(
                "`{name}` and `{first}` do not lie the same way, so they cannot join", name=other.name, first=card.name
            )
            draft.fault(span, message, Phrase("give all of them `landscape: true`, or none"), card.name)
        else:
            spot.across = index


def _spread_over_backs(draft: Draft, panorama: source.Panorama, art: str) -> None:
    for key in (key for key in ("focus", "zoom") if panorama.has(key)):
        draft.fault(
            panorama.where(key),
            Phrase("a panorama on backs cannot have `focus` or `zoom`"),
            Phrase("remove it"),
            "panoramas",
        )
    for panel, name in enumerate(panorama.cards):
        for index in draft.names.cards([name], "panoramas"):
            card = draft.cards[index]
            if card.back or index in draft.starts:
                message = Phrase("the back of `{name}` already has a picture, or the intro", name=name)
                draft.fault(name.span, message, Phrase("remove it from one"), card.name)
            card.back = art
            card.look.back_panel = panel
            card.look.back_panels = len(panorama.cards)
            card.look.back_alt = card.look.back_alt or str(panorama.alt or "")
