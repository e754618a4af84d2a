"""A print job's pictures: each prepared once, as a file that Typst can read."""

import hashlib
import io
from collections import ChainMap
from collections.abc import Mapping, MutableMapping
from typing import cast

from PIL import Image

from lockwright.deadline import Progress
from lockwright.printing import cache
from lockwright.printing.flaws import Flaw, Unprintable
from lockwright.printing.fonts import Fonts, Format, with_real_fonts
from lockwright.printing.pictures import art
from lockwright.printing.pictures.sampling import on_ground
from lockwright.printing.sizes import Size
from lockwright.printing.threads import ahead
from lockwright.runtime.files import file_name
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.disk.files import Unusable
from lockwright.source.media.images import PILLOW_ERRORS
from lockwright.source.media.store import FileStore
from lockwright.source.media.svg import Drawing, read_svg

ANY_CARD: Size = (130, 130)
_DAMAGED = (*PILLOW_ERRORS, Image.DecompressionBombError, Unusable)


class Pictures:
    """Prepares pictures at the size at which they are printed, in the press's scratch folder."""

    def __init__(self, assets: Mapping[str, bytes], fonts: Fonts, progress: Progress) -> None:
        self._panels: dict[str, bytes] = {}
        self.assets = ChainMap(self._panels, cast(MutableMapping[str, bytes], assets))
        self.fonts = fonts
        self.progress = progress
        self.scratch = fonts.scratch
        self._prepared = FileStore()
        self.flaws = fonts.flaws
        self._files: dict[tuple[str, int, int], str] = {}
        self._sizes: dict[str, Size] = {}
        self._svgs: dict[str, str] = {}  # the file of each SVG asset
        self._drawings: dict[tuple[str, Format, int], bytes] = {}
        self.lettered: dict[str, Drawing] = {}  # the SVGs that hold text, by asset

    def aspect(self, asset: str) -> float:
        width, height = self._size(asset)
        return width / height

    def width_to_cover(self, asset: str, box: Size) -> float:
        return max(box[0], box[1] * self.aspect(asset))

    def width_to_fit(self, asset: str, box: Size) -> float:
        return min(box[0], box[1] * self.aspect(asset))

    def panel_of(self, asset: str, panel: int, panels: int, card: Size) -> str:
        """Cuts out one card's share of a picture that fills a row of cards, and returns the name of that new asset."""
        name = f"{asset}#{panel}-{panels}-{card[0]:g}-{card[1]:g}.png"
        if name not in self.assets:
            wide = self.width_to_cover(asset, (card[0] * panels, card[1]))
            pixels = wide / 25.4 * art.DPI
            try:
                data = (
                    self._drawn(asset, "png", round(pixels))
                    if asset.endswith(".svg")
                    else art.prepare(self.assets[asset], pixels / self._size(asset)[0], 1.1)
                )
                whole = Image.open(io.BytesIO(data))
            except _DAMAGED:
                raise _damaged(asset) from None
            width, height = (side * whole.width / wide for side in card)
            left = (whole.width - panels * width) / 2 + panel * width
            top = (whole.height - height) / 2
            share = io.BytesIO()
            whole.crop((round(left), round(top), round(left + width), round(top + height))).save(
                share, "PNG", compress_level=1
            )
            self._panels[name] = share.getvalue()
        return name

    def prepare(self, widths: Mapping[str, float], dpi: int = art.DPI, warn: bool = True) -> dict[str, str]:
        """Returns the file for each asset, fine enough to be so many millimetres wide."""
        keys = {name: (name, round(width / 25.4 * dpi), dpi) for name, width in widths.items()}
        fresh = [key for name, key in keys.items() if key not in self._files and not name.endswith(".svg")]
        for done, (key, file) in enumerate(zip(fresh, ahead(self._raster, fresh), strict=True), 1):
            self.progress(f"preparing picture {done} of {len(fresh)}")
            self._files[key] = file.result()
            if warn:
                self._warn_if_small(key[0], widths[key[0]])
        return {name: self._svg(name) if name.endswith(".svg") else self._files[key] for name, key in keys.items()}

    def sample(self, asset: str, file: str, ground: str, side: int = 80) -> Image.Image:
        """Returns a small copy of a prepared picture, to take colours from."""
        is_svg = asset in self._svgs
        try:
            data = self._drawn(asset, "png", max(side, 160)) if is_svg else self.scratch.read(file)
            return on_ground(data, ground, side)
        except _DAMAGED:
            raise _damaged(asset) from None

    def lay_out(self, pictures: Mapping[str, str]) -> None:
        """Copies in a template's pictures, each under the path by which it is named."""
        for path, name in pictures.items():
            file = self.scratch.root / file_name(path)
            if not file.exists():
                [prepared] = self.prepare({name: self.width_to_cover(name, ANY_CARD)}, warn=False).values()
                data = self.scratch.read(prepared)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data if name in self._svgs else art.saved_as(data, file.suffix.casefold()))

    def svgs_with(self, markup: bytes) -> list[str]:
        return [name for name in self._svgs if markup in self.assets[name]]

    def for_screen(self, file: str) -> str:
        """Returns a prepared picture in the form that the app shows.

        Typst hands an SVG to the browser, which has other fonts. By way of a PDF its letters become outlines.
        """
        asset = next((name for name in self.lettered if self._svgs[name] == file), None)
        if asset is None:
            return file
        return self.scratch.add(self._drawn(asset, "pdf", 160), "pdf")

    def wrapped(self, file: str) -> str:
        """Returns a prepared JPEG as a PDF, which takes Typst less memory.

        PDFium makes it, and is not safe in threads. `Scratch.supply` reads only one file at a time.
        """
        return self.scratch.promise(f"{file} wrapped".encode(), "pdf", lambda: art.as_pdf(self.scratch.read(file)))

    def try_each_svg(self) -> None:
        """Raises Unprintable for the first that Typst cannot draw."""
        for asset in self._svgs:
            self._drawn(asset, "png", 160)

    def _size(self, asset: str) -> Size:
        if asset not in self._sizes:
            try:
                if asset.endswith(".svg"):
                    drawing = read_svg(self.assets[asset])
                    self._sizes[asset] = (drawing and drawing.size) or art.upright_size(self._drawn(asset, "png", 900))
                else:
                    self._sizes[asset] = art.upright_size(self.assets[asset])
            except _DAMAGED:
                raise _damaged(asset) from None
        return self._sizes[asset]

    def _raster(self, key: tuple[str, int, int]) -> str:
        name, pixels, dpi = key
        original = self.assets[name]
        try:
            data = art.prepare(original, pixels / self._size(name)[0], art.SPARE if dpi == art.DPI else 1.1)
        except _DAMAGED:
            raise _damaged(name) from None
        suffix = "png" if data.startswith(b"\x89PNG") else "jpg"
        if data is original:
            return self.scratch.promise(data, suffix, lambda: self.assets[name])
        self._prepared.add(str(key), data)
        return self.scratch.promise(data, suffix, lambda: self._prepared[str(key)])

    def _warn_if_small(self, name: str, width: float) -> None:
        dpi = self._size(name)[0] / width * 25.4
        if dpi < art.LOWEST_DPI:
            message = Phrase("this picture will print at {dpi:.0f} pixels to the inch, and look blurred", dpi=dpi)
            self.flaws.append(
                Flaw(
                    "small-art",
                    ("asset", name.partition("#")[0]),
                    message,
                    Phrase("use a picture that is {DPI:.1f} times as wide", DPI=art.DPI / dpi),
                )
            )

    def _svg(self, name: str) -> str:
        if name not in self._svgs:
            data = self.assets[name]
            try:
                drawing = read_svg(data) if b"text" in data else None
            except Unusable:
                raise _damaged(name) from None
            if drawing and drawing.letters:
                self.lettered[name] = drawing
                data = with_real_fonts(data)
            self._svgs[name] = self.scratch.add(data, "svg")
        return self._svgs[name]

    def _drawn(self, asset: str, form: Format, width: int) -> bytes:
        if (asset, form, width) not in self._drawings:
            markup = f'#image("{self._svg(asset)}", width: {width}pt)'
            key = f"{hashlib.sha256(self.assets[asset]).hexdigest()} {form} {width}"

            def draw() -> bytes:
                return self.fonts.probe(markup, form, asset in self.lettered)[0]

            try:
                # Letters depend on the fonts that are installed, which may change.
                self._drawings[asset, form, width] = draw() if asset in self.lettered else cache.cached(key, draw)
            except RuntimeError as error:
                message = Phrase("this SVG cannot be drawn: {error}", error=error)
                raise Unprintable(asset, message, Phrase("export it again, as plain SVG")) from None
        return self._drawings[asset, form, width]


def _damaged(asset: str) -> Unprintable:
    return Unprintable(asset, Phrase("this image is damaged"), Phrase("export it again"))
