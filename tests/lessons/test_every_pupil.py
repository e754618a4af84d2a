import pypdfium2
import pytest
from PIL import Image

from tests.support import checked, rules_of, run, write


def deck(**photo):
    safe = {
        "type": "code",
        "shows": "photo",
        "hints": "Look.",
        "solutions": {"answer": 3592, "needs": "photo", "wins": True},
    }
    return {"title": "T", "start": "safe", "cards": {"safe": safe, "photo": photo}}


def test_a_clue_in_a_picture_needs_words(tmp_path):
    Image.new("RGB", (900, 900), "teal").save(tmp_path / "photo.png")
    assert rules_of(checked(tmp_path, deck(art="photo.png"))) == ["no-alt"]
    assert rules_of(checked(tmp_path, deck(art="photo.png", alt="A house, number 3592."))) == []


@pytest.mark.parametrize("more", [(), ("--copies", 2)])
def test_large_print_is_half_as_large_again(more, tmp_path):
    def length_of_a_word(*options):
        assert run("print", write(tmp_path, deck(text="Minimum")), "-o", "out.pdf", *more, *options).exit_code == 0
        with pypdfium2.PdfDocument("out.pdf") as pdf:
            text = next(text for page in pdf if "Minimum" in (text := page.get_textpage()).get_text_range())
            first, _ = text.search("Minimum").get_next()
            (a, b, *_), (c, d, *_) = text.get_charbox(first + 1), text.get_charbox(first + 3)
            return abs(a - c) + abs(b - d)

    assert length_of_a_word("--large") == pytest.approx(1.5 * length_of_a_word(), rel=0.02)
