"""These read the finished PDF. Each card is given a flat colour of its own, which is then looked for on the page."""

import pdfplumber
import pytest

from tests.support import plain_deck, run, write

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "legal": (215.9, 355.6), "300x200": (300, 200)}
# The red channel is the card's number, and the blue one its side. A dot marks the top left corner.
TEMPLATE = """
#let flat(side) = (card, width, height) => {
  place(rect(width: width, height: height, fill: rgb(int(card.number.label), 0, side)))
  place(rect(width: 2mm, height: 2mm, fill: rgb(int(card.number.label), 255, side)))
}
#let front = flat(0)
#let back = flat(255)
"""


def printed(tmp_path, count, *options):
    write(tmp_path, TEMPLATE, "flat.typ")
    result = run(
        "print", write(tmp_path, plain_deck(count) | {"theme": {"template": "flat.typ"}}), "-o", "out.pdf", *options
    )
    assert result.exit_code == 0, result.output
    shapes = {}  # (number, is a dot, is a back): page, x, y, width, height
    with pdfplumber.open("out.pdf") as pdf:
        for index, page in enumerate(pdf.pages):
            filled = [shape for shape in page.rects + page.curves if shape["fill"]]
            assert filled, "a blank page"
            for shape in filled:
                red, green, blue = (round(channel * 255) for channel in shape["non_stroking_color"])
                box = (
                    (shape["x0"] + shape["x1"]) / 2,
                    (shape["top"] + shape["bottom"]) / 2,
                    shape["width"],
                    shape["height"],
                )
                assert (
                    shapes.setdefault((red, bool(green), bool(blue)), place := (index, *(n / MM for n in box))) is place
                )
        marks = [[line[key] / MM for key in ("x0", "top", "x1", "bottom")] for page in pdf.pages for line in page.lines]
        return shapes, (pdf.pages[0].width / MM, pdf.pages[0].height / MM), marks


def near(value):
    return pytest.approx(value, abs=0.1)


def through_the_paper(place, paper, flip):
    _, x, y, *_ = place
    sideways = (flip == "long") == (paper[1] > paper[0])
    return (paper[0] - x, y) if sideways else (x, paper[1] - y)


def assert_back_to_back(shapes, number, behind, width=61):
    front, back = shapes[number, False, False], shapes[number, False, True]
    assert behind(back) == near(front[1:3])
    # The back's top left corner lies behind the front's top right: both are upright.
    (x, y), dot = behind(shapes[number, True, True]), shapes[number, True, False]
    assert sorted((abs(x - dot[1]), abs(y - dot[2]))) == near([0, width - 2])
    return front[0], back[0]


@pytest.mark.parametrize("count", [1, 6, 7, 60])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("layout", "flip"),
    [
        ("duplex", "long"),
        ("duplex", "short"),
        ("fold", "long"),
        ("single", "long"),
        ("apart", "long"),
        ("apart", "short"),
    ],
)
def test_every_back_lies_behind_its_own_front(count, paper, layout, flip, tmp_path):
    options = ("--paper", paper, "--flip", flip, "--layout")
    shapes, size, marks = printed(tmp_path, count, *options, "fronts" if layout == "apart" else layout)
    if layout == "apart":
        shapes |= printed(tmp_path, count, *options, "backs")[0]
    assert size == near((61, 112) if layout == "single" else PAPERS[paper])
    assert len(shapes) == 4 * count
    for number in range(100, 100 + count):
        front, back = shapes[number, False, False], shapes[number, False, True]
        assert sorted(front[3:]) == near([61, 112]) == sorted(back[3:])
        if layout == "fold":
            axis = 1 if front[3] < front[4] else 2
            assert abs(front[axis] - back[axis]) == near(61)

            def behind(place, axis=axis, across=front[1:3], other=back[1:3]):
                return tuple(across[n] + other[n] - place[n + 1] if n + 1 == axis else place[n + 1] for n in (0, 1))
        else:

            def behind(place):
                return through_the_paper(place, size, flip)

        first, second = assert_back_to_back(shapes, number, behind)
        assert second - first == (layout in ("duplex", "single"))
    assert bool(marks) == (layout != "single")
    assert all(min(x0, y0, size[0] - x1, size[1] - y1) > 3.9 for x0, y0, x1, y1 in marks)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_turned_cards_with_bleed_and_an_offset(flip, tmp_path):
    shapes, size, _ = printed(
        tmp_path,
        3,
        "--card",
        "90x130",
        "--paper",
        "150x310",
        "--bleed",
        "2",
        "--flip",
        flip,
        "--back-offset",
        "1.5,-0.5",
    )
    assert shapes[100, False, False][3:] == near((130, 90))
    for number in (100, 101, 102):
        assert_back_to_back(
            shapes, number, lambda p: through_the_paper((0, p[1] - 1.5, p[2] + 0.5), size, flip), width=90
        )


def test_the_default_design_prints_each_number_behind_its_face(tmp_path):
    run("print", write(tmp_path, plain_deck(6)), "-o", "out.pdf")
    with pdfplumber.open("out.pdf") as pdf:
        for position in range(6):
            x, y = 13.5 + 61 * (position % 3), 36.5 + 112 * (position // 3)
            front = pdf.pages[0].crop([n * MM for n in (x, y, x + 61, y + 112)]).extract_text()
            back = pdf.pages[1].crop([n * MM for n in (149 - x, y, 210 - x, y + 112)]).extract_text()
            assert f"Face{100 + position}" in front
            assert {str(100 + position), f"{position + 1}/6"} <= set(back.split())


@pytest.mark.parametrize(
    "options",
    [("--card", "250x300"), ("--card", "tiny"), ("--paper", "100x100", "--layout", "fold"), ("--cards", "nobody")],
)
def test_impossible_options(options, tmp_path):
    result = run("print", write(tmp_path, plain_deck(2)), "-o", "out.pdf", *options)
    assert (result.exit_code, (tmp_path / "out.pdf").exists()) == (2, False)


def test_a_few_cards_and_changed_cards(first_steps):
    assert "2 cards" in run("print", first_steps, "-o", "a.pdf", "--cards", "KEY,35").output
    run("build", first_steps)
    assert "No card differs" in run("print", first_steps, "-o", "b.pdf", "--changed").output
    source = first_steps / "scenario.yaml"
    source.write_text(
        source.read_text().replace("number: 21", "number: 22") + "  extra: {number: 3, allow: unreachable-card}\n"
    )
    assert "3 cards (archive, extra, door)" in run("print", first_steps, "-o", "b.pdf", "--changed").output


@pytest.mark.parametrize(
    ("part", "text"),
    [("rules", "Red plus blue"), ("solution", "enter 0247"), ("calibration", "--back-offset"), ("inserts", "Dear 11")],
)
def test_the_other_parts(part, text, first_steps):
    with (first_steps / "scenario.yaml").open("a") as source:
        source.write("inserts: {title: A letter, text: 'Dear {key}'}\n")
    assert run("print", first_steps, "-o", "out.pdf", "--part", part).exit_code == 0
    with pdfplumber.open("out.pdf") as pdf:
        pages = [" ".join(page.extract_text().split()) for page in pdf.pages]
    assert all(pages)
    assert text in " ".join(pages)


def test_a_heavy_deck_is_typeset_in_parts_and_comes_out_the_same(monkeypatch, first_steps):
    def pages():
        run("print", first_steps, "-o", "out.pdf", "--layout", "single")
        with pdfplumber.open("out.pdf") as pdf:
            return [
                [(char["text"], round(char["x0"]), round(char["top"])) for char in page.chars] for page in pdf.pages
            ]

    at_once = pages()
    monkeypatch.setattr("lockwright.printing.paper.long_pdf.MOST_WITHOUT_PARTS", 0)
    monkeypatch.setattr("lockwright.printing.press.FACES_AT_ONCE", 3)
    assert (pages(), len(at_once)) == (at_once, 20)
