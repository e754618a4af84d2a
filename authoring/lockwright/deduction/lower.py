"""From a gallery and its cards to a numbered clue deck, with every error on the way."""

import itertools
import re
from dataclasses import dataclass
from pathlib import Path

from lockwright.findings import Findings, Phrase, Span, count, nearest
from lockwright.runtime.deduction.deck import ClueDeck, Picture, Schedule
from lockwright.runtime.files import spelled
from lockwright.runtime.looks import Look
from lockwright.runtime.text.plain import fold
from lockwright.source.disk import paths
from lockwright.source.locks.lock_file import LockFile
from lockwright.source.looks.layouts import Layouts
from lockwright.source.lowering import (
    allowed_rules,
    defined_twice,
    report_duplicate_numbers,
    shared_fields,
)
from lockwright.source.media.assets import Assets
from lockwright.source.media.images import PICTURE_SUFFIXES
from lockwright.source.model.deduction import Deduction
from lockwright.source.model.values import is_name
from lockwright.source.texts import Texts
from lockwright.source.yaml.nodes import Scalar
from lockwright.source.yaml.reading import MAX_CARDS, too_many_cards


@dataclass
class Lowered:
    """A clue deck, with its numbers, the position of each card in the source, and the rules that are allowed."""

    deck: ClueDeck
    lock: LockFile
    spans: list[Span]
    allowed: dict[str, set[str]]


def lower(scenario: Deduction, assets: Assets, earlier: LockFile, findings: Findings) -> Lowered:
    """Makes a clue deck of a source. Cards keep the numbers that the `earlier` lock file has for them."""
    gallery = _gallery(scenario, assets, findings)
    cards = list[Picture]()
    spans = list[Span]()
    allowed = {}
    typed = {}
    names: dict[str, Scalar] = {}
    texts = Texts(assets, findings)
    layouts = Layouts(scenario.theme, "clue", assets, findings)
    for name, written in scenario.cards.items():
        if names.setdefault(fold(name), name) is not name:
            defined_twice(name, names[fold(name)].span, findings)
        in_gallery, pictured = gallery.pop(fold(name), ("", ""))
        art = assets.image(written.art) or pictured
        tags = list(dict.fromkeys(map(fold, written.tags)))
        title = texts.read(written.title, name) or _title(name)
        cards.append(Picture(name=str(name), number=0, title=title, art=art, tags=tags, look=layouts.look_of(written)))
        spans.append(name.span)
        if scenario.gallery and written.art is None and not in_gallery:
            close = nearest(name, (stem for stem, _ in gallery.values()))
            hint = (
                Phrase("did you mean `{close}`?", close=close)
                if close
                else Phrase("add an image of that name, or give the card `art`")
            )
            findings.add(
                "no-picture", name.span, Phrase("the gallery has no picture for `{name}`", name=name), hint, [name]
            )
        allowed[str(name)] = allowed_rules(written.allow, name, findings)
        if written.number is not None:
            typed[str(name)] = (written.number, written.where("number"))
    # A gallery image that a card names as its `art` is that card, not one more.
    claimed = {
        paths.resolve(assets.snapshot, assets.folder, card.art).name
        for card in scenario.cards.values()
        if card.art and assets.image(card.art)
    }
    for stem, art in gallery.values():
        if not (
            art and any(name_of(Path(file)) == stem for file in claimed) and any(card.art == art for card in cards)
        ):
            cards.append(
                Picture(name=stem, number=0, title=_title(stem), art=art, look=Look(layout=layouts.of_type("all")))
            )
            spans.append(scenario.where("gallery"))
    recorded = earlier.folded().numbers
    for card, span in zip(cards, spans, strict=True):
        number = int(card.name) if re.fullmatch("[0-9]{1,6}", card.name) else None
        # A new image must not take the number of a card that may be printed already.
        if number is None or card.name in recorded or number in recorded.values():
            continue
        if typed.setdefault(card.name, (number, span))[0] != number:
            message = Phrase("a card named `{card}` has that number", card=card.name)
            findings.add(
                "schema", typed[card.name][1], message, Phrase("remove `number`, or rename the card"), [card.name]
            )
    report_duplicate_numbers([(number, name, span) for name, (number, span) in typed.items()], findings)
    lock = _number(cards, {name: number for name, (number, _) in typed.items()}, earlier.with_returning())
    rules = (
        Schedule(**{name: getattr(scenario.rules, name) for name in vars(Schedule())}) if scenario.rules else Schedule()
    )
    deck = ClueDeck(
        **shared_fields(scenario, assets, texts.read), cards=cards, rules=rules, text_pictures=texts.pictures
    )
    _check_rules(scenario, deck, findings)
    first: dict[str, str] = {}
    for card, span in zip(cards, spans, strict=True):
        if card.art and first.setdefault(card.art, card.name) != card.name:
            message = Phrase("`{card}` has the same picture as `{first}`", card=card.name, first=first[card.art])
            findings.add(
                "duplicate-art",
                span,
                message,
                Phrase("remove one of them: no clue could tell them apart"),
                [first[card.art], card.name],
            )
    return Lowered(deck, lock, spans, allowed)


def name_of(file: Path) -> str:
    """Returns the name of the card that a picture in a gallery stands for."""
    return re.sub("-+", "-", "".join(c if is_name(c) else "-" for c in spelled(file.stem))).strip("-") or "card"


def _title(name: str) -> str:
    words = re.sub("[-_]+", " ", name)
    return words[0].upper() + words[1:]


def _gallery(scenario: Deduction, assets: Assets, findings: Findings) -> dict[str, tuple[str, str]]:
    """Returns each image's card name and asset, by folded name."""
    written = scenario.gallery
    found = dict[str, tuple[str, str]]()
    if written is None:
        return found
    folder = paths.resolve(assets.snapshot, assets.folder, written)
    if not assets.snapshot.is_folder(folder):
        raise paths.refuse(
            written,
            Phrase("`{written}` is not a folder", written=written),
            Phrase("name the folder that holds the pictures"),
        )
    files = sorted(
        (f for f in assets.snapshot.visible_in(folder) if f.suffix.casefold() in PICTURE_SUFFIXES),
        key=lambda f: spelled(f.name),
    )
    if len(files) > MAX_CARDS:
        raise too_many_cards(written.span)
    for file in files:
        name = name_of(file)
        shown = Scalar(f"{written}/{spelled(file.name)}", written.span)
        if fold(name) in found:
            findings.add(
                "schema",
                written.span,
                Phrase("`{shown}` and another image would both be the card `{name}`", shown=shown, name=name),
                Phrase("rename one of them"),
                [name],
            )
        found[fold(name)] = (name, assets.add(file, shown, "image"))
    return found


def _number(cards: list[Picture], typed: dict[str, int], recorded: LockFile) -> LockFile:
    lock = LockFile()
    taken = set(typed.values())
    for card in cards:
        number = recorded.numbers.get(fold(card.name))
        if card.name not in typed and number is not None and number not in taken:
            lock.numbers[card.name] = number
            taken.add(number)
    free = (number for number in itertools.count(1) if number not in taken)
    for card in cards:
        if card.name not in typed and card.name not in lock.numbers:
            lock.numbers[card.name] = next(free)
        card.number = typed[card.name] if card.name in typed else lock.numbers[card.name]
    return lock


def _check_rules(scenario: Deduction, deck: ClueDeck, findings: Findings) -> None:
    rules = deck.rules
    written = scenario.rules or scenario
    if written.origin.broken - {"title"} or scenario.has_fault("cards") or scenario.has_fault("gallery"):
        return
    if rules.explore - sum(rules.remove) != 1:
        message = Phrase(
            "removing {sum} of {explore} cards does not leave exactly one", sum=sum(rules.remove), explore=rules.explore
        )
        hint = Phrase("make `remove` add up to {explore}, one less than `explore`", explore=rules.explore - 1)
        findings.add("bad-schedule", written.where("remove" if written.has("remove") else "explore"), message, hint)
    if rules.tokens < rules.offer:
        message = Phrase(
            "the Leader may need {offer} tokens of one colour, and has {tokens}", offer=rules.offer, tokens=rules.tokens
        )
        findings.add(
            "too-few-tokens",
            written.where("tokens" if written.has("tokens") else "offer"),
            message,
            Phrase("set `tokens: {offer}`", offer=rules.offer),
        )
    if len(deck.cards) < rules.cards_needed:
        message = Phrase(
            "a game takes {cards_needed} cards, and this deck has {number}",
            cards_needed=rules.cards_needed,
            number=len(deck.cards),
        )
        hint = Phrase(
            "add {cards}, or lower `explore` or `offer` under `rules`",
            cards=count(rules.cards_needed - len(deck.cards), "card"),
        )
        findings.add("deck-too-small", scenario.where("gallery" if scenario.gallery else "cards"), message, hint)
