"""What was last printed, in each language: so that after an edit only the cards that differ are printed again."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from lockwright.pipeline.opened import Opened
from lockwright.printing import faces
from lockwright.printing.card_faces import Piece
from lockwright.printing.games import printing_of
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.files import portable, shown_path
from lockwright.runtime.shape import Damaged, to_data, to_json
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.stored.pack import read_pack
from lockwright.runtime.text.emphasis import plain
from lockwright.source.disk.keeping import keep, kept
from lockwright.source.disk.records import JsonRecord

FILE = "printed.json"
FORMAT = 1
# The sorting index is left out, since one new card changes it on all the others.
_NOT_ON_THE_FACE = ("name", "source", "index", "alt", "back_alt", "card", "modifier", "size")


@dataclass(frozen=True)
class PrintedCard:
    """A card or a component as it was printed."""

    name: str
    label: str  # its number and its title, by which to find it in the deck
    digest: str  # of all that is on its two faces


class PrintRecord(JsonRecord):
    """The cards that were last printed, in each language."""

    format: int = FORMAT
    languages: dict[str, list[PrintedCard]] = Field(default_factory=dict)


class Difference(NamedTuple):
    """How a printed deck differs from the game as it is now."""

    again: list[PrintedCard]  # new or changed
    out: list[PrintedCard]  # printed, and no longer right


def _on_the_face(data: object, is_spot: bool = False) -> object:
    if isinstance(data, list):
        return [_on_the_face(item, is_spot) for item in data]
    if not isinstance(data, dict):
        return data
    seen = {key: value for key, value in data.items() if key not in _NOT_ON_THE_FACE or (is_spot and key == "size")}
    return {key: _on_the_face(value, key == "spots") for key, value in seen.items() if value}


def _as_digested(piece: PuzzlePiece) -> object:
    """Returns what counts of a piece in a card's digest.

    Records of format 1 were first made without the keys that only some pieces have, so those count only if set.
    """
    return {
        key: value
        for key, value in to_data(piece).items()
        if value or key not in ("marks", "direction", "plan", "has_large_rule")
    }


def _cards(game: AnyGame, kind: str) -> list[PrintedCard]:
    titles = {card.name: plain(card.title) for card in game.cards}
    cards = []
    for piece in faces.pieces(game, printing_of(game).USUAL_CARD):
        is_card = piece["kind"] == "card"
        label = f"{piece['number']['label'] or '▶'} {titles[piece['name']]}".strip() if is_card else piece["name"]
        team = piece["team"]["name"] if piece.get("team") else ""
        look = [_on_the_face(to_data(piece)), "" if is_card else piece["name"], team, game.theme.name]
        look += [_on_the_face(to_data(game.theme)), game.fonts, *map(_as_digested, piece.get("pieces", ()))]
        cards.append(PrintedCard(piece["name"], label, hashlib.sha256(to_json(look)).hexdigest()[:20]))
    return cards


def _table(source: Path) -> PrintRecord:
    file = kept(source, FILE)
    try:
        table = PrintRecord.from_json(file.read_bytes()) if file.exists() else PrintRecord()
    except Damaged as damaged:
        raise Damaged(f"{shown_path(file)} is damaged: {damaged}. Delete it, and print all cards.") from None
    if table.format > FORMAT:
        raise Damaged(f"{shown_path(file)} is from a newer Lockwright. Upgrade Lockwright.")
    return table


def last_printed(opened: Opened, game: AnyGame) -> list[PrintedCard] | None:
    """Returns the cards of this edition that the print record has, if it has any."""
    return _table(opened.path).languages.get(game.language)


def last_built(opened: Opened, game: AnyGame, out: Path) -> list[PrintedCard] | None:
    """Returns the cards of the pack that was last built into the folder `out`, if there is one."""
    file = out / portable(opened.pack.slug) / portable(f"{opened.pack.slug}.pack")
    return _cards(read_pack(file).edition(game.language, or_original=True), opened.pack.kind) if file.exists() else None


def difference(opened: Opened, game: AnyGame, table: list[PrintedCard]) -> Difference:
    """Returns which cards must be printed again, and which of those on the `table` must go."""
    now = _cards(game, opened.pack.kind)
    had = {card.digest for card in table}
    wanted = {card.digest for card in now}
    return Difference([card for card in now if card.digest not in had], [c for c in table if c.digest not in wanted])


def record(opened: Opened, game: AnyGame, pieces: list[Piece], table: list[PrintedCard] | None) -> None:
    """Records that these pieces have been printed, and have joined those on the `table`."""
    now = _cards(game, opened.pack.kind)
    names = {piece["name"] for piece in pieces}
    if not opened.checked or (table is None and len(names) < len(now)):
        return  # a few cards by themselves are a trial
    had = {card.digest for card in table or ()}
    there = [card for card in now if card.name in names or card.digest in had]
    if len(there) < len(now):
        there += [card for card in difference(opened, game, table or []).out if card.name not in names]
    known = _table(opened.path)
    known.languages[game.language] = there
    keep(opened.path, FILE, known.as_json())
