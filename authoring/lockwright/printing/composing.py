"""A piece made ready for the templates: laid out, with its pictures prepared and its numbers placed."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap
from typing import TYPE_CHECKING, NamedTuple, cast

from PIL import Image

from lockwright.printing import cache
from lockwright.printing.card_faces import Piece
from lockwright.printing.flaws import Flaw
from lockwright.printing.layout.backs import lay_out_back, surround
from lockwright.printing.layout.contract import Arrangement, Face, Spot
from lockwright.printing.layout.layouts import PuzzleRoom, arrange
from lockwright.printing.layout.placing import flaws_of, place
from lockwright.printing.layout.prose import pictures_in
from lockwright.printing.pictures import art, sampling
from lockwright.printing.pictures.preparing import Pictures
from lockwright.printing.pictures.qr import qr_code
from lockwright.printing.threads import ahead
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.game import Theme, credits_of
from lockwright.runtime.text.phrases import Phrase

if TYPE_CHECKING:
    from lockwright.puzzles.canvas import Palette

PICTURE_KEYS = ("art", "frame", "back", "cover")
ALIKE = 10  # colours whose channels differ by no more than this look the same in print
SAMPLED_TOGETHER = 15  # photos whose colours make one entry of the cache


class _Sampled(NamedTuple):
    """The colours that are taken from a card's picture."""

    mat: sampling.Mat | None
    grounds: list[list[int]]  # round each hidden number


def _hidden_spots(card: Piece) -> list[Spot]:
    return [spot for spot in card["spots"] if spot["hidden"]]


def _has_mat(card: Piece) -> bool:
    """Whether its picture leaves some of its window bare."""
    layout: Arrangement = card["layout"]
    window = layout["boxes"]["art"]
    return layout["base"] == "framed" and window.shares(window) - (layout["picture"] or window).shares(window) > 30


class Composer:
    """Lays out pieces, and prepares the pictures that they need."""

    def __init__(
        self, pictures: Pictures, colours: dict[str, str], theme: Theme, palette: "Callable[[], Palette]"
    ) -> None:
        self.palette = palette
        self.pictures = pictures
        self.colours = colours
        self.flaws = pictures.flaws
        self._surrounds: dict[object, str] = {}  # the file that fills the bleed round each back
        self.has_template = bool(theme.template)
        self.template_pictures = list(theme.pictures.values())

    def compose(self, pieces: list[Piece], bleed: float = 0, dpi: int = art.DPI) -> list[Piece]:
        """Returns copies of the pieces, which name prepared files."""
        pieces = [self._laid_out(piece) if piece["kind"] == "card" else piece for piece in pieces]
        widths: dict[str, float] = {}
        for asset, width in (use for piece in pieces if piece["kind"] == "card" for use in self._uses(piece)):
            widths[asset] = max(width, widths.get(asset, 0))
        files = self.pictures.prepare(widths, dpi)
        cards = [piece for piece in pieces if piece["kind"] == "card"]
        self._colour(cards, files)
        for piece in cards:
            piece["credits"] = self._credits(piece)
            for drawing in (each for each in piece["puzzles"] if each["on-art"]):
                self._check_ground(piece, drawing, files[piece["art"]])
            if piece["back"] and (piece["has-own-back"] or bleed):
                self._fit_back(piece, files[piece["back"]], bleed)
            piece |= {key: files[piece[key]] for key in PICTURE_KEYS if piece[key]}
            for picture in (picture for drawing in piece["puzzles"] for picture in drawing["pictures"]):
                picture["art"] = files[picture["art"]]
            del piece["look"], piece["pieces"]
        return pieces

    def _laid_out(self, piece: Piece) -> Piece:
        face = cast(Face, piece)
        look = piece["look"]
        (width, height) = piece["size"]
        size = (height, width) if face["landscape"] else (width, height)
        aspect = self.pictures.aspect(face["art"]) if face["art"] else None
        pieces = [each for each in piece["pieces"] if not (each.place and face["art"])]
        if pieces:
            from lockwright.printing.layout import puzzles

            rule = partial(puzzles.rule_height, pieces[0]) if puzzles.registers(pieces) else None
            room = PuzzleRoom(lambda width: sum(puzzles.wanted_height(each, width) for each in pieces), rule)
            layout = arrange(face, look, size, aspect, puzzle=room)
            drawings = list(puzzles.drawn(pieces, layout, self.palette(), (face["name"], "puzzle")))
        else:
            layout = arrange(face, look, size, aspect, piece["numbered"])
            drawings = []
        if look.back_panels and piece["back"]:
            share = self.pictures.panel_of(piece["back"], look.back_panel, look.back_panels, piece["size"])
            piece = piece | {"back": share, "whole-back": piece["back"]}
        spots = place(face, layout)
        self.flaws += flaws_of(face["name"], spots, layout, look)
        if placed := [each for each in piece["pieces"] if each.place and face["art"]]:
            drawings += self._drawn_on_art(face["name"], placed, spots, layout)
        more = {"layout": layout, "puzzles": drawings, "spots": spots, "mat": None, "back-number": look.back_number}
        return piece | more | ({"qr": qr_code(face["address"])} if face["address"] else {})

    def _drawn_on_art(
        self, card: str, pieces: list[PuzzlePiece], spots: list[Spot], layout: Arrangement
    ) -> list[Piece]:
        from lockwright.printing.layout import on_art

        drawings: list[Piece] = [on_art.drawn_on_art(each, layout, self.palette(), card) for each in pieces]
        areas = [on_art.points_of(each["panel"], each["on-art"]["angle"]) for each in drawings]
        self.flaws += on_art.flaws_on_art(card, areas, spots, layout)
        return drawings

    def _check_ground(self, piece: Piece, drawing: Piece, file: str) -> None:
        """Reports a piece whose ink cannot be read on the art under it."""
        from lockwright.printing.layout import on_art

        colours = [drawing["on-art"]["ground"]]
        if not colours[0]:
            image = self.pictures.sample(piece["art"], file, self.colours["paper"], 300)
            points = on_art.points_of(drawing["panel"], drawing["on-art"]["angle"])
            colours = on_art.colours_under(points, image, piece["layout"]["picture"])
        if flaw := on_art.flaw_of_ground(piece["name"], colours):
            self.flaws.append(flaw)

    def _uses(self, piece: Piece) -> Iterator[tuple[str, float]]:
        """Yields each of its pictures, and how wide that is drawn."""
        pictures = self.pictures
        layout = piece["layout"]
        (width, height) = piece["size"]
        yield from ((each["art"], each["size"]) for drawing in piece["puzzles"] for each in drawing["pictures"])
        if piece["art"]:
            yield piece["art"], layout["picture"].width
            if self.has_template:
                yield piece["art"], pictures.width_to_fit(piece["art"], layout["size"])
        for key, box in (("frame", layout["size"]), ("back", (width, height)), ("cover", (width - 15, width - 15))):
            if piece[key]:
                yield piece[key], pictures.width_to_cover(piece[key], box)

    def _credits(self, piece: Piece) -> dict[str, str]:
        """Returns, for each face, the makers of the pictures on it, if they ask to be named."""
        texts = [piece["title"], piece["text"], *(each["rule"] for each in piece["puzzles"])]
        texts += [entry["text"] for drawing in piece["puzzles"] for entry in drawing["entries"]]
        drawn = [each["art"] for drawing in piece["puzzles"] for each in drawing["pictures"]]
        faces = {
            "front": [piece["art"], piece["frame"], *drawn, *pictures_in(texts), *self.template_pictures],
            "back": [piece.get("whole-back", piece["back"]), piece["cover"], *pictures_in([piece["intro"]])],
        }
        assets = self.pictures.assets
        return {face: "; ".join(credits_of(assets, filter(None, arts))) for face, arts in faces.items()}

    def _colour(self, cards: list[Piece], files: dict[str, str]) -> None:
        """Gives each card its mat, and each hidden number its colour."""
        cards = [card for card in cards if card["layout"]["picture"] and (_has_mat(card) or _hidden_spots(card))]
        photos = [card for card in cards if card["art"] and not card["art"].endswith(".svg")]
        groups = [photos[start : start + SAMPLED_TOGETHER] for start in range(0, len(photos), SAMPLED_TOGETHER)]
        sampled = (each for group in ahead(partial(self._of_photos, files=files), groups) for each in group.result())
        of_photos = {id(card): colours for card, colours in zip(photos, sampled, strict=True)}
        for card in cards:
            card["mat"], grounds = of_photos.get(id(card)) or self._sampled(card, files)
            for spot, ground in zip(_hidden_spots(card), grounds, strict=True):
                if spot["colour"]:
                    self._warn_if_alike(card["name"], spot, ground)
                elif card["art"]:
                    spot["colour"] = sampling.blending_colour(ground)

    def _of_photos(self, cards: list[Piece], files: dict[str, str]) -> list[_Sampled]:
        """Returns the colours of some cards' photos. They are cached, since a photo is slow to decode."""
        asked = [
            (
                files[card["art"]],
                _has_mat(card),
                card["layout"]["picture"],
                card["layout"]["boxes"]["art"],
                [spot["at"] for spot in _hidden_spots(card)],
            )
            for card in cards
        ]
        key = f"colours {self.colours['paper']} {asked}"
        sampled = json.loads(
            cache.cached(key, lambda: json.dumps([self._sampled(card, files) for card in cards]).encode())
        )
        return list(starmap(_Sampled, sampled))

    def _sampled(self, card: Piece, files: dict[str, str]) -> _Sampled:
        layout: Arrangement = card["layout"]
        mat = None
        if card["art"]:
            image = self.pictures.sample(card["art"], files[card["art"]], self.colours["paper"])
            if layout["picture"] and _has_mat(card):
                mat = sampling.mat_for(image, layout["picture"], layout["boxes"]["art"])
        else:
            tint = Image.new("RGB", (1, 1), self.colours.get(card["type"], self.colours["grey"]))
            image = Image.blend(tint, Image.new("RGB", (1, 1), "white"), 0.86)
        return _Sampled(mat, [sampling.colour_round(image, spot["at"]) for spot in _hidden_spots(card)])

    def _warn_if_alike(self, card: str, spot: Spot, ground: list[int]) -> None:
        ink = bytes.fromhex((spot["colour"] or "")[1:])
        if all(abs(first - second) <= ALIKE for first, second in zip(ink, ground, strict=True)):
            message = Phrase(
                "the number of `{spot}` has the colour of the picture round it, and cannot be seen", spot=spot["name"]
            )
            hint = Phrase("choose another `colour`, or leave it out to get one that can just be found")
            self.flaws.append(Flaw("faint-number", (card, f"hides.{spot['name']}"), message, hint))

    def _fit_back(self, piece: Piece, file: str, bleed: float) -> None:
        ground = self.colours["back"]
        has_intro = piece["intro"] is not None
        fit = "cover"
        if piece["has-own-back"]:
            picture = self.pictures.sample(piece["back"], file, ground, 300)
            digits = len(piece["number"]["label"] or "") + (2 if piece["team"] else 0)
            back = lay_out_back(picture, piece["size"], ground, digits, has_intro, piece["back-number"])
            piece["own-back"] = back._asdict()
            fit = back.fit
            if back.covers:
                what = "intro" if has_intro else "number"
                message = Phrase(
                    "the {what} of `{piece}` covers part of its back's picture", what=what, piece=piece["name"]
                )
                remedy = (
                    Phrase("put a clue on another card's back")
                    if has_intro
                    else Phrase("choose its place with `back-number`")
                )
                hint = Phrase("{remedy}; if nothing there matters, add `allow: [covered-back]`", remedy=remedy)
                self.flaws.append(Flaw("covered-back", (piece["name"], "back"), message, hint))
        if bleed or fit == "extend":
            key = (file, fit, tuple(piece["size"]), bleed)
            if key not in self._surrounds:
                picture = self.pictures.sample(piece["back"], file, ground, 300)
                self._surrounds[key] = self.pictures.scratch.add(
                    surround(picture, piece["size"], fit, ground, bleed), "png"
                )
            piece["surround"] = self._surrounds[key]
