"""What shows only on the page: broken words, the trim, the join with the bleed, and copies."""

import shutil
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from tests.support import FAULTS, plain_deck, run, write


def words_on(text, tmp_path):
    source = (FAULTS / "print/long-word.yaml").read_text().replace("Photosyntheseleistung", text)
    assert run("print", write(tmp_path, source), "-o", "out.pdf", "--layout", "single").exit_code == 0
    with pdfplumber.open("out.pdf") as pdf:
        return {word["text"]: round(word["height"]) for word in pdf.pages[0].extract_words()}


def test_a_long_word_is_hyphenated_and_shrinks_nothing(tmp_path):
    short, long = words_on("Farbe", tmp_path), words_on("Photosyntheseleistung", tmp_path)
    assert long["Pflanze?"] == short["Pflanze?"]
    assert [word.strip("-\u00ad") for word in long if word[-1] in "-\u00ad"] in (
        ["Photosynthese"],
        ["Photosynthe"],
        ["Photosyn"],
        ["Photo"],
    )


@pytest.mark.parametrize("clue", ["PHOTOSYNTHESELEISTUNG", "123456789012345678901", "photosynthese4leistung"])
def test_a_clue_is_never_broken(clue, tmp_path):
    assert clue in words_on(clue, tmp_path)


def test_the_trim_box_is_the_card():
    run(
        "export",
        shutil.copy(FAULTS / "print/long-word.yaml", "."),
        "--to",
        "pdf",
        "--preset",
        "gamecrafter",
        "--card",
        "poker",
        "-o",
        "out.pdf",
    )
    with pypdfium2.PdfDocument("out.pdf") as pdf:
        assert pdf[0].get_mediabox() == pytest.approx((0, 0, 198, 270), abs=0.01)
        assert pdf[0].get_trimbox() == pytest.approx((9, 9, 189, 261), abs=0.01)


def drawn(file, page, scale):
    with pypdfium2.PdfDocument(file) as pdf:
        return pdf[page].render(scale=scale).to_pil().convert("L")


@pytest.mark.parametrize("scale", [3, 7.3])
@pytest.mark.parametrize("box", ["0 0 61 110", "0 0 613 1101"])
def test_no_hairline_where_a_drawing_meets_its_bleed(box, scale, tmp_path):
    width, height = box.split()[2:]
    layers = "".join(f'<rect width="{width}" height="{height}" fill="{fill}"/>' for fill in ("white", "black"))
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{layers}</svg>'
    write(tmp_path, drawing, "black.svg")
    deck = plain_deck(2, art="black.svg", back="black.svg", layout="full")
    assert run("print", write(tmp_path, deck), "-o", "out.pdf", "--layout", "single", "--bleed", "3").exit_code == 0
    for page in (2, 3):
        face = drawn("out.pdf", page, scale)
        edge = round(4 * 72 / 25.4 * scale)
        across, down = face.width // 3, face.height // 2
        strips = [(1, down, edge, down + 5), (across, 1, across + 5, edge)]
        for turned in (face, face.rotate(180)):
            assert max(ImageStat.Stat(turned.crop(strip)).extrema[0][1] for strip in strips) < 4, page


def test_copies_look_like_the_one_deck_and_share_its_faces(first_steps):
    options = ("--layout", "single", "--bleed", "2")
    run("print", first_steps, "-o", "one.pdf", *options)
    run("print", first_steps, "-o", "many.pdf", "--copies", "12", *options)
    assert Path("many.pdf").stat().st_size < 3 * Path("one.pdf").stat().st_size
    for page in (2, 3):
        one, last = drawn("one.pdf", page, 2), drawn("many.pdf", 11 * 20 + page, 2)
        differing = ImageChops.difference(one, last).point(lambda value: value > 100).getbbox()
        assert differing[1] > 0.93 * one.height  # the mark at its foot
