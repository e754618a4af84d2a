"""A print job's pictures: each prepared once, as a file that Typst can read."""

import math
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from PIL import Image

from lockwright.printing import art
from lockwright.printing.backs import lay_out_back, surround
from lockwright.printing.faces import Piece
from lockwright.printing.flaws import Flaw, Unprintable
from lockwright.printing.fonts import Fonts, Format, with_real_fonts
from lockwright.runtime.files import file_name
from lockwright.source.files import Unusable
from lockwright.source.images import DAMAGE
from lockwright.source.svg import Drawing, read_svg
from lockwright.watch import Progress

_KEYS = ("art", "back", "cover")
_ANY_CARD = frozenset([art.Use((130, 130), True)])
ALIKE = 10  # colours whose channels differ by no more than this look the same in print


class Pictures:
    def __init__(self, assets: Mapping[str, bytes], fonts: Fonts, colours: dict[str, str], progress: Progress) -> None:
        self.assets, self.fonts, self.colours, self.progress = assets, fonts, colours, progress
        self.root, self.flaws = fonts.root, fonts.flaws
        self._files: dict[tuple[str, frozenset[art.Use]], str] = {}
        self._svgs: dict[str, str] = {}  # the asset that each prepared SVG came from
        self.lettered: dict[str, Drawing] = {}  # the SVGs that hold text, by asset

    def put_into(self, pieces: list[Piece], bleed: float = 0) -> list[Piece]:
        """Copies of the pieces that name prepared files, and in which every hidden number has its colour."""
        files = self._prepare_all(_uses(pieces))
        pieces = [piece | {key: files[piece[key]] for key in _KEYS if piece.get(key)} for piece in pieces]
        for piece in pieces:
            if any(spot["hidden"] for spot in piece.get("spots", ())):
                piece["spots"] = self._coloured_spots(piece)
            if piece.get("has-own-back") and piece["back"]:
                piece["own-back"] = self._own_back(piece)
            if bleed and piece.get("back"):
                piece["surround"] = self._surround(piece, bleed)
        return pieces

    def _surround(self, piece: Piece, bleed: float) -> str:
        fit, ground = piece["own-back"]["fit"] if "own-back" in piece else "cover", self.colours["back"]
        file = self.root / f"{piece['back']}.{fit}-{bleed:g}.png"
        if not file.exists():
            picture = art.on_ground(self._pixels(piece["back"], 300), ground, 300)
            file.write_bytes(surround(picture, piece["size"], fit, ground, bleed))
        return file.name

    def _coloured_spots(self, piece: Piece) -> list[dict[str, Any]]:
        if piece["art"]:
            picture = art.on_ground(self._pixels(piece["art"]), self.colours["paper"], 100)
        else:
            tint = Image.new("RGB", (1, 1), self.colours.get(piece["type"], self.colours["grey"]))
            picture = Image.blend(tint, Image.new("RGB", (1, 1), "white"), 0.86)
        spots = []
        for spot in piece["spots"]:
            ground = art.colour_round(picture, spot["at"])
            if spot["hidden"] and spot["colour"]:
                ink = bytes.fromhex(spot["colour"][1:])
                if all(abs(first - second) <= ALIKE for first, second in zip(ink, ground, strict=True)):
                    message = (
                        f"the number of `{spot['name']}` has the colour of the picture round it, and cannot be seen"
                    )
                    hint = "choose another `colour`, or leave it out to get one that can just be found"
                    self.flaws.append(Flaw("faint-number", (piece["name"], f"hides.{spot['name']}"), message, hint))
            elif spot["hidden"] and piece["art"]:
                spot = spot | {"colour": art.blending_colour(ground)}
            spots.append(spot)
        return spots

    def _own_back(self, piece: Piece) -> dict[str, object]:
        ground, has_intro = self.colours["back"], piece["intro"] is not None
        picture = art.on_ground(self._pixels(piece["back"], 300), ground, 300)
        back = lay_out_back(picture, piece["size"], ground, len(piece["number"]["label"] or ""), has_intro)
        if back.covers:
            message = f"the {'intro' if has_intro else 'number'} of `{piece['name']}` covers part of its back's picture"
            remedy = "put a clue on another card's back" if has_intro else "leave a plain corner in the picture"
            hint = f"{remedy}; if nothing there matters, add `allow: [covered-back]`"
            self.flaws.append(Flaw("covered-back", (piece["name"], "back"), message, hint))
        return back._asdict()

    def lay_out(self, pictures: Mapping[str, str]) -> None:
        """A template's pictures, each under the path by which it is named."""
        for path, name in pictures.items():
            file = self.root / file_name(path)
            if not file.exists():
                data, suffix, _ = self._prepared(name, _ANY_CARD)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data if suffix == "svg" else art.saved_as(data, file.suffix.casefold()))

    def svgs_with(self, markup: bytes) -> list[str]:
        return [name for name in self._svgs.values() if markup in self.assets[name]]

    def for_screen(self, file: str | None) -> str | None:
        """Typst hands an SVG to the browser, which has other fonts. By way of a PDF its letters become outlines."""
        if file is None or self._svgs.get(file) not in self.lettered:
            return file
        outlined = self.root / f"{file}.pdf"
        if not outlined.exists():
            outlined.write_bytes(self._drawn(file, "pdf", 160))
        return outlined.name

    def for_pdf(self, file: str | None) -> str | None:
        """A prepared picture in the form that takes least memory to put into a PDF."""
        if file is None or not file.endswith(".jpg"):
            return file
        wrapped = self.root / f"{file}.pdf"
        if not wrapped.exists():
            wrapped.write_bytes(art.as_pdf((self.root / file).read_bytes()))
        return wrapped.name

    def try_each_svg(self) -> None:
        """Raises Unprintable for the first that Typst cannot draw."""
        for file in self._svgs:
            self._pixels(file)

    def _prepare_all(self, uses: dict[str, frozenset[art.Use]]) -> dict[str, str]:
        fresh = [key for key in uses.items() if key not in self._files]
        stems = [f".picture-{len(self._files) + n}" for n in range(len(fresh))]
        with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
            try:
                for done, (key, file) in enumerate(zip(fresh, pool.map(self._prepare, fresh, stems), strict=True), 1):
                    self.progress(f"preparing picture {done} of {len(fresh)}")
                    self._files[key] = file
            finally:
                pool.shutdown(cancel_futures=True)
        return {name: self._files[name, how] for name, how in uses.items()}

    def _prepare(self, key: tuple[str, frozenset[art.Use]], stem: str) -> str:
        name, uses = key
        data, suffix, dpi = self._prepared(name, uses)
        if suffix == "svg":
            self._svgs[f"{stem}.svg"] = name
        elif dpi < art.LOWEST_DPI:
            message = f"this picture will print at {dpi:.0f} pixels to the inch, and look blurred"
            hint = f"use one {art.DPI / dpi:.1f} times as wide"
            self.flaws.append(Flaw("small-art", ("asset", name), message, hint))
        (self.root / f"{stem}.{suffix}").write_bytes(data)
        return f"{stem}.{suffix}"

    def _prepared(self, name: str, uses: frozenset[art.Use]) -> art.Prepared:
        data = self.assets[name]
        try:
            if not name.endswith(".svg"):
                return art.prepare(data, uses)
            drawing = read_svg(data) if b"text" in data else None
        except (*DAMAGE, Image.DecompressionBombError, Unusable):
            raise Unprintable(name, "this image is damaged", "export it again") from None
        if drawing and drawing.letters:
            self.lettered[name], data = drawing, with_real_fonts(data)
        return art.Prepared(data, "svg", math.inf)

    def _pixels(self, file: str, width: int = 160) -> bytes:
        return self._drawn(file, "png", width) if file in self._svgs else (self.root / file).read_bytes()

    def _drawn(self, svg: str, form: Format, width: int) -> bytes:
        try:
            return self.fonts.probe(f'#image("{svg}", width: {width}pt)', form, self._svgs[svg] in self.lettered)[0]
        except RuntimeError as error:
            message = f"this SVG cannot be drawn: {error}"
            raise Unprintable(self._svgs[svg], message, "export it again, as plain SVG") from None


def _uses(pieces: list[Piece]) -> dict[str, frozenset[art.Use]]:
    """The largest boxes that the default design gives each picture."""
    uses: dict[str, frozenset[art.Use]] = {}
    for piece in pieces:
        width, height = piece["size"]
        front = art.Use((height - 7, width - 7) if piece["landscape"] else (width - 7, height - 7), False)
        back, cover = art.Use((width, height), True), art.Use((width - 15, width - 15), True)
        for key, use in zip(_KEYS, (front, back, cover), strict=True):
            if piece.get(key):
                uses[piece[key]] = uses.get(piece[key], frozenset()) | {use}
    return uses
