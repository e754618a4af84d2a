"""The printed faces of an open game. Each is typeset again only if something on it has changed."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from lockwright.printing.card_faces import Piece
from lockwright.printing.faces import pieces
from lockwright.printing.flaws import Flaw, Unprintable
from lockwright.printing.games import printing_of
from lockwright.printing.press import Press
from lockwright.printing.screen import ScreenFaces
from lockwright.runtime.shape import to_data
from lockwright.runtime.stored.pack import Pack
from lockwright.studio.messages import FacePlan

FACES_AT_ONCE = 24
_ONLY_ON_BACKS = ("index", "game", "intro", "cover", "address", "back", "has-own-back")


class DrawnFace(NamedTuple):
    """A face as an SVG, with where its parts lie and what is wrong with it."""

    svg: bytes
    plan: FacePlan  # where its picture and its numbers lie
    flaws: list[Flaw]


class Wanted(NamedTuple):
    """One side of a card that the studio shows."""

    key: str  # the same for faces that look the same
    side: str
    piece: Piece


def wanted_of(pack: Pack) -> list[Wanted]:
    """Returns every front, and the backs that hold more than a number."""
    game = pack.editions[0]
    wanted = []
    look = repr((game.theme, game.fonts, game.language))
    for piece in (piece for piece in pieces(game, printing_of(game).USUAL_CARD) if piece["kind"] == "card"):
        # A number's place in the deck is not printed, and shifts whenever a card is added.
        spots = [spot | {"card": None, "modifier": spot["modifier"] is not None} for spot in piece["spots"]]
        front = piece | dict.fromkeys(_ONLY_ON_BACKS) | {"spots": spots}
        sides = {"front": front} | ({"back": piece} if piece["has-own-back"] or piece["intro"] else {})
        wanted += [
            Wanted(hashlib.sha256(f"{look}{side}{seen}".encode()).hexdigest()[:20], side, piece)
            for side, seen in sides.items()
        ]
    return wanted


def typeset(pack: Pack, wanted: list[Wanted]) -> Iterator[dict[str, DrawnFace]]:
    """Yields faces a few at a time, by key. The first comes by itself, since somebody is looking at it."""
    with Press(pack.editions[0], pack.assets) as press:
        for batch in [
            wanted[:1],
            *(wanted[start : start + FACES_AT_ONCE] for start in range(1, len(wanted), FACES_AT_ONCE)),
        ]:
            for side in {each.side for each in batch}:
                yield _drawn(press, [each for each in batch if each.side == side], side)


def _drawn(press: Press, batch: list[Wanted], side: str) -> dict[str, DrawnFace]:
    screen = ScreenFaces()
    known = len(press.flaws)
    try:
        drawn = screen.draw(press, [each.piece for each in batch], side)
    except Unprintable as jam:
        if len(batch) > 1:
            return {key: face for each in batch for key, face in _drawn(press, [each], side).items()}
        return {batch[0].key: DrawnFace(b"", FacePlan(), [jam.flaw])}
    faces = {}
    flaws = press.flaws[known:]
    for key, _, piece in batch:
        face = drawn[piece["name"]]
        others = {each.piece["name"] for each in batch} - {piece["name"]}
        layout = face["layout"]
        pictures = [piece[name] for name in ("art", "back", "frame", "cover")]
        plan = {"size": layout["size"], "picture": layout["picture"], "window": layout["boxes"].get("art")}
        own = [f for f in flaws if f.source[0] not in others and (f.source[0] != "asset" or f.source[1] in pictures)]
        faces[key] = DrawnFace(
            screen.by_itself(face["svg"]).encode(), FacePlan(**to_data(plan | {"spots": face["spots"]})), own
        )
    return faces
