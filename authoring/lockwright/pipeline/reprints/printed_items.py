"""Each card and each sheet of a game, known by a digest of what is printed on it."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lockwright.escape.narrator import PlayersNarrator
from lockwright.escape.overview.booklet import booklet
from lockwright.escape.overview.walkthrough import told_move
from lockwright.findings import Phrase
from lockwright.printing import faces
from lockwright.printing.card_faces import Piece
from lockwright.printing.games import printing_of
from lockwright.printing.layout.prose import runs_of
from lockwright.printing.paper.lesson_sheets import has_a_key, key_contents
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.shape import to_data, to_json
from lockwright.runtime.stored.fingerprint import nameless_rules
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.text.emphasis import plain

# The sorting index is left out, since one new card changes it on all the others.
_NOT_ON_THE_FACE = ("name", "source", "index", "alt", "back_alt", "card", "modifier", "size")


@dataclass(frozen=True)
class PrintedItem:
    """A card, a component or a sheet, as it was printed."""

    name: str  # for a sheet, the part that prints it, such as "rules"
    label: str  # by which to find it on the table: a card's number and title, or an insert's title
    digest: str  # of all that is on it

    @property
    def number(self) -> str:
        """The number or the letter that a card's label opens with."""
        return self.label.partition(" ")[0]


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
        if value or key not in ("marks", "direction", "plan", "has_large_rule", "place")
    }


def label_of(piece: Piece) -> str:
    """Returns the number and the title by which a card is found in a deck, or the name of another component."""
    if piece["kind"] != "card":
        return str(piece["name"])
    title = " ".join("".join(run[0] for run in runs_of(line)) for line in (piece["title"] or {}).get("lines", ()))
    return f"{piece['number']['label'] or '▶'} {title}".strip()


def printed_cards(game: AnyGame, asset_names: Mapping[str, str] | None = None) -> list[PrintedItem]:
    """Returns a game's cards and components. With `asset_names`, they are as if those assets had these new names."""
    cards = []
    for piece in faces.pieces(game, printing_of(game).USUAL_CARD):
        team = piece["team"]["name"] if piece.get("team") else ""
        look = [_on_the_face(to_data(piece)), "" if piece["kind"] == "card" else piece["name"], team, game.theme.name]
        look += [_on_the_face(to_data(game.theme)), game.fonts, *map(_as_digested, piece.get("pieces", ()))]
        cards.append(PrintedItem(piece["name"], label_of(piece), _digest(look, asset_names)))
    return cards


def printed_sheets(game: AnyGame, asset_names: Mapping[str, str] | None = None) -> list[PrintedItem]:
    """Returns what is printed besides the cards. A sheet counts as the same while it says the same."""
    rules = [game.title, game.address, [rule.text for rule in printing_of(game).rules(game)]]
    contents: list[tuple[str, str, object]] = [("rules", "", rules)]
    for number, insert in enumerate(game.inserts, 1):
        shown = [insert.title, insert.text, insert.art, insert.landscape]
        contents.append(("inserts", plain(insert.title) or str(number), shown))
    if isinstance(game, Adventure):
        if has_a_key(game):
            contents.append(("key", "", key_contents(game)))
        # Any step may be on the way out that the booklet tells, and any change of the rules may change that way.
        narrator = PlayersNarrator(game)
        moves = [told_move(narrator, step) for step in range(len(game.steps))]
        sections = [section.items for section in booklet(game, None)]
        contents.append(("solution", "", [game.title, moves, sections, nameless_rules(game)]))
    return [PrintedItem(part, label, _digest(content, asset_names)) for part, label, content in contents]


def sheet_in_words(sheet: PrintedItem) -> Phrase:
    """Returns what a designer calls one of the `printed_sheets`."""
    return {
        "rules": Phrase("the rules sheet"),
        "key": Phrase("the teacher's key"),
        "solution": Phrase("the solution booklet"),
    }.get(sheet.name, Phrase("the insert “{title}”", title=sheet.label))


def not_among(items: Iterable[PrintedItem], others: Iterable[PrintedItem]) -> list[PrintedItem]:
    """Returns the items that look like none of the others."""
    digests = {other.digest for other in others}
    return [item for item in items if item.digest not in digests]


def _digest(content: object, asset_names: Mapping[str, str] | None) -> str:
    data = to_json(content)
    for old, new in (asset_names or {}).items():
        data = data.replace(old.encode(), new.encode())
    return hashlib.sha256(data).hexdigest()[:20]
