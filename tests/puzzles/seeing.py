"""What is on a printed face: its letters, its pictures and its shapes, in millimetres from the top left corner.

It knows nothing of the game. A picture has no name: two are the same if they are drawn by the same strokes.
"""

import io
from dataclasses import dataclass, field
from itertools import groupby

import pypdfium2
from pdfminer.converter import PDFLayoutAnalyzer
from pdfminer.layout import LTChar
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import apply_matrix_pt

MM = 25.4 / 72
PER_MM = 6  # pixels, in `Face.image`
LARGEST_PICTURE = 24


@dataclass
class Thing:
    """A letter, a word, a picture or a shape."""

    left: float
    top: float
    right: float
    bottom: float
    text: str = ""  # for a picture, a word that stands for its strokes
    is_picture: bool = False
    fill: tuple | None = None
    stroke: tuple | None = None
    line: float = 0  # the width of its stroke
    points: list = field(default_factory=list)
    is_dashed: bool = False

    x = property(lambda self: (self.left + self.right) / 2)
    y = property(lambda self: (self.top + self.bottom) / 2)
    width = property(lambda self: self.right - self.left)
    height = property(lambda self: self.bottom - self.top)

    def holds(self, other):
        return self.left <= other.x <= self.right and self.top <= other.y <= self.bottom


@dataclass
class Face:
    letters: list
    pictures: list
    shapes: list
    pdf: bytes
    page: int

    @property
    def image(self):
        with pypdfium2.PdfDocument(self.pdf) as document:
            return document[self.page].render(PER_MM * MM).to_pil().convert("RGB")


def _around(points, **more):
    xs, ys = zip(*points, strict=True)
    return Thing(min(xs), min(ys), max(xs), max(ys), points=points, **more)


class _Eye(PDFLayoutAnalyzer):
    def begin_page(self, page, ctm):
        super().begin_page(page, ctm)
        self.height, self.window = page.mediabox[3] - page.mediabox[1], None
        self.pictures, self.shapes = [], []

    def on_page(self, path):
        points = (apply_matrix_pt(self.ctm, part[n : n + 2]) for part in path for n in range(1, len(part), 2))
        return [(x * MM, (self.height - y) * MM) for x, y in points]

    def paint_path(self, state, stroke, fill, evenodd, path):
        colours = {"fill": state.ncolor if fill else None, "stroke": state.scolor if stroke else None}
        if self.window and self.window.width < LARGEST_PICTURE:
            self.window.text += repr((colours, path))
        elif points := self.on_page(path):
            line = state.linewidth * MM
            self.shapes.append(_around(points, line=line, is_dashed=bool(state.dash and state.dash[0]), **colours))

    def receive_layout(self, page):
        self.letters = [
            Thing(c.x0 * MM, (self.height - c.y1) * MM, c.x1 * MM, (self.height - c.y0) * MM, c.get_text())
            for c in page
            if isinstance(c, LTChar) and c.get_text().strip("\u200e\u200f")
        ]


class _Pen(PDFPageInterpreter):
    """Each SVG is drawn through a window of its own size, and that is how its strokes are known to belong together."""

    def do_W(self):
        eye = self.device
        if not (eye.window and eye.window.width < LARGEST_PICTURE):
            eye.window = _around(eye.on_page(self.curpath), is_picture=True)
            eye.pictures.append(eye.window)

    def get_current_state(self):
        return super().get_current_state(), self.device.window

    def set_current_state(self, state):
        super().set_current_state(state[0])
        self.device.window = state[1]


def faces_of(pdf):
    """Every other page of a PDF that has a face to a page: the fronts."""
    resources, names, faces = PDFResourceManager(), {}, []
    for number, page in enumerate(PDFPage.get_pages(io.BytesIO(pdf))):
        if number % 2 == 0:
            _Pen(resources, eye := _Eye(resources)).process_page(page)
            pictures = [each for each in eye.pictures if each.text]
            for picture in pictures:
                picture.text = names.setdefault(picture.text, f"picture{len(names)}")
            faces.append(Face(eye.letters, pictures, eye.shapes, pdf, number))
    return faces


def rows_of(things, apart=1.6):
    """From the top, each from the left."""
    rows = []
    for thing in sorted(things, key=lambda each: each.y):
        if rows and thing.y - rows[-1][0].y < apart:
            rows[-1].append(thing)
        else:
            rows.append([thing])
    return [sorted(row, key=lambda each: each.x) for row in rows]


def words_of(things):
    """The pictures, and the letters joined into words as they stand from the left."""
    words = [each for each in things if each.is_picture]
    for row in rows_of(each for each in things if not each.is_picture):
        for is_space, letters in groupby(row, key=lambda each: each.text.isspace()):
            runs = []
            for letter in () if is_space else letters:
                if runs and letter.left - runs[-1][-1].right < 0.25:
                    runs[-1].append(letter)
                else:
                    runs.append([letter])
            for run in runs:
                corners = [(run[0].left, run[0].top), (run[-1].right, run[0].bottom)]
                words.append(_around(corners, text="".join(each.text for each in run)))
    return words
