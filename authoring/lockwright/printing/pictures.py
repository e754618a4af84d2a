"""A print job's pictures: each prepared once, as a file that Typst can read."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from lockwright.printing import art
from lockwright.printing.faces import Piece
from lockwright.printing.flaws import Flaw, Jammed
from lockwright.printing.typecase import Typecase
from lockwright.watch import Progress

_KEYS = ("art", "back", "cover")


class Pictures:
    def __init__(self, assets: Mapping[str, bytes], typecase: Typecase, progress: Progress) -> None:
        self.assets, self.typecase, self.progress = assets, typecase, progress
        self.root, self.flaws = typecase.root, typecase.flaws
        self._files: dict[tuple[str, frozenset[art.Use]], str] = {}
        self._svgs: dict[str, str] = {}  # the asset that each prepared SVG came from

    @property
    def lettered(self) -> bool:
        return any(b"<text" in self.assets[name] for name in self._svgs.values())

    def put_into(self, pieces: list[Piece], bleed: float = 0) -> list[Piece]:
        """Copies of the pieces that name prepared files, and in which every hidden number has its colour."""
        files = self._prepare_all(_uses(pieces, bleed))
        pieces = [piece | {key: files[piece[key]] for key in _KEYS if piece.get(key)} for piece in pieces]
        for piece in pieces:
            plain = [spot["hidden"] and not spot["colour"] for spot in piece.get("spots", ())]
            if piece.get("art") and any(plain):
                pixels = self._pixels(piece["art"])
                piece["spots"] = [
                    spot | {"colour": art.blending_colour(pixels, spot["at"])} if blend else spot
                    for spot, blend in zip(piece["spots"], plain, strict=True)
                ]
        return pieces

    def for_pdf(self, file: str | None) -> str | None:
        """A prepared picture in the form that takes least memory to put into a PDF."""
        if file is None or not file.endswith(".jpg"):
            return file
        wrapped = self.root / f"{file}.pdf"
        if not wrapped.exists():
            wrapped.write_bytes(art.as_pdf((self.root / file).read_bytes()))
        return wrapped.name

    def try_each_svg(self) -> None:
        """Raises Jammed for the first that Typst cannot draw."""
        for file in self._svgs:
            self._pixels(file)

    def _prepare_all(self, uses: dict[str, frozenset[art.Use]]) -> dict[str, str]:
        fresh = [key for key in uses.items() if key not in self._files]
        stems = [f"picture-{len(self._files) + n}" for n in range(len(fresh))]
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
        if name.endswith(".svg"):
            data, suffix, self._svgs[f"{stem}.svg"] = self.assets[name], "svg", name
        else:
            try:
                data, suffix, dpi = art.prepare(self.assets[name], uses)
            except art.DAMAGE:
                raise Jammed(name, "this image is damaged", "export it again") from None
            if dpi < art.LOWEST_DPI:
                message = f"this picture will print at {dpi:.0f} pixels to the inch, and look blurred"
                hint = f"use one {art.DPI / dpi:.1f} times as wide"
                self.flaws.append(Flaw("small-art", ("asset", name), message, hint))
        (self.root / f"{stem}.{suffix}").write_bytes(data)
        return f"{stem}.{suffix}"

    def _pixels(self, file: str) -> bytes:
        if file not in self._svgs:
            return (self.root / file).read_bytes()
        try:
            return self.typecase.probe(f'#image("{file}", width: 160pt)', "png")[0]
        except RuntimeError as error:
            message = f"this SVG cannot be drawn: {error}"
            raise Jammed(self._svgs[file], message, "export it again, as plain SVG") from None


def _uses(pieces: list[Piece], bleed: float) -> dict[str, frozenset[art.Use]]:
    """The largest boxes that the default design gives each picture."""
    uses: dict[str, frozenset[art.Use]] = {}
    for piece in pieces:
        width, height = piece["size"]
        front = art.Use((height - 7, width - 7) if piece["landscape"] else (width - 7, height - 7), False)
        back, cover = art.Use((width + 2 * bleed, height + 2 * bleed), True), art.Use((width - 15, width - 15), True)
        for key, use in zip(_KEYS, (front, back, cover), strict=True):
            if piece.get(key):
                uses[piece[key]] = uses.get(piece[key], frozenset()) | {use}
    return uses
