"""What is printed is the puzzle that was proved."""

import math
import re
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest

from lockwright.printing.sizes import CARD_SIZES
from tests.printing.readback import missing, pages_of, unseen
from tests.puzzles.making import given, one_puzzle
from tests.support import FAULTS, checked, run, write


def faces(folder, deck, *options):
    """The puzzle, and the text on the front of each of its pieces."""
    [placed] = checked(folder, deck).analysis.placed
    drawn = []
    for name in placed.report["pieces"]:
        result = run("print", write(folder, deck), "--layout", "single", "--cards", name, "-o", "out.pdf", *options)
        assert result.exit_code == 0, result.output
        with pdfplumber.open("out.pdf") as pdf:
            drawn.append(pdf.pages[0].extract_text())
    return placed, drawn


@pytest.mark.parametrize(("card", "bleed"), [(card, 3 * (n % 2)) for n, card in enumerate(CARD_SIZES)])
def test_the_holes_of_a_mask_lie_over_the_answer(card, bleed, tmp_path):
    deck = given(one_puzzle("overlay", 1), {"piece0": {"rows": ["1234", "5678", "9012", "3456"]}, "piece1": {}})
    deck["cards"]["lock"]["solutions"][0]["puzzle"]["given"]["piece1"]["holes"] = [[1, 4], [2, 1], [3, 3], [4, 4]]
    deck["cards"]["piece1"] |= {"title": "A mask", "text": "With words."}
    options = ("--layout", "single", "--card", card, "--bleed", bleed)
    for name in ("piece0", "piece1"):
        assert run("print", write(tmp_path, deck), *options, "--cards", name, "-o", f"{name}.pdf").exit_code == 0
    with pypdfium2.PdfDocument("piece0.pdf") as grid, pypdfium2.PdfDocument("piece1.pdf") as mask:
        text, scale, height = grid[0].get_textpage(), 8, grid[0].get_height()
        picture = mask[0].render(scale).to_pil().convert("L")
        digits = [n for n in range(text.count_chars()) if text.get_text_range(n, 1).isdigit()]
        boxes = sorted(((*text.get_charbox(n), text.get_text_range(n, 1)) for n in digits), key=lambda box: box[1])[:16]
    seen = []
    for left, bottom, right, top, digit in sorted(boxes, key=lambda box: (-round(box[1] / 4), box[0])):
        x, y = round((left + right) / 2 * scale), round((height - (top + bottom) / 2) * scale)
        if picture.getpixel((x, y)) > 250:
            seen.append(digit)
            reach = [
                next(n for n in range(999) if picture.getpixel((x + n * dx, y + n * dy)) < 128)
                for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
            ]
            assert math.hypot(reach[0] - reach[1], reach[2] - reach[3]) / 2 / scale * 25.4 / 72 < 0.3
    assert "".join(seen) == checked(tmp_path, deck).analysis.placed[0].answer == "4516"


def test_the_tries_are_those_that_were_proved(tmp_path):
    placed, drawn = faces(tmp_path, one_puzzle("tries", 1))
    for piece, text in zip(placed.report["pieces"].values(), drawn, strict=True):
        rows = [row.replace(" ", "") for row in re.findall(r"(?m)^\d \d \d \d$", text)]
        assert rows == [each["digits"] for each in piece["tries"]]


def test_each_choice_stands_beside_its_mark(tmp_path):
    placed, drawn = faces(tmp_path, one_puzzle("quiz", 1))
    for piece, text in zip(placed.report["pieces"].values(), drawn, strict=True):
        for choice in (choice for question in piece["questions"] for choice in question["choices"]):
            assert re.search(rf"{choice['mark']}\s{choice['text']}\b", text)


@pytest.mark.parametrize(
    ("kind", "pieces"),
    [
        ("count", {"piece0": {"ask": ["key", "bell", "key", "bell"]}, "piece1": {"things": {"key": 2, "bell": 3}}}),
        ("cipher", {"piece0": {"message": ["eye", "eye", "drop", "eye"]}, "piece1": {"key": {"eye": 1, "drop": 2}}}),
        ("equations", {"piece0": {"ask": ["key", "key", "key", "key"]}, "piece1": {"lines": ["key + key = 6"]}}),
    ],
)
def test_a_piece_may_hold_only_the_question(kind, pieces, tmp_path):
    assert run("check", "--cards", write(tmp_path, given(one_puzzle(kind, 1), pieces))).exit_code == 0


def test_a_designers_instruction_takes_the_place_of_ours(tmp_path):
    deck = one_puzzle("overlay", 1)
    before = checked(tmp_path, deck).analysis.placed[0].report
    deck["cards"]["lock"]["solutions"][0]["puzzle"]["instructions"] = ["Nothing to pay."]
    placed, [first, second] = faces(tmp_path, deck)
    assert ("Nothing to pay." in first, "mask" in first, "holes" in second, placed.report) == (
        True,
        False,
        True,
        before,
    )


def test_a_puzzle_makes_room_for_a_title_that_is_placed_in_its_way():
    source = FAULTS / "puzzles/title-under-the-puzzle.yaml"
    assert run("print", source, "--layout", "single", "--cards", "pa,pb,pd,pe", "-o", "out.pdf").exit_code == 0
    for characters, picture in list(pages_of(Path("out.pdf").read_bytes()))[::2]:
        assert (missing("A torn page", characters), unseen(characters, picture)) == ("", [])
