"""Layouts, crops, panoramas, formulas and the print shop, read back from the page."""

import os

import pdfplumber
import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageStat

from lockwright.runtime.looks import THEME_NAMES
from tests.gallery import gallery, laid_out, photo
from tests.printing.readback import missing, pages_of, picture_of, unseen
from tests.support import DECKS, FIRST_STEPS, ROOT, checked, marked, only, plain_deck, rules_of, run, write

MM = 300 / 25.4


def printed(source, *options):
    result = run("print", source, "-o", "out.pdf", "--layout", "single", *options)
    assert result.exit_code == 0, result.output
    return list(pages_of("out.pdf"))


def texts(source, *options):
    assert run("print", source, "-o", "out.pdf", "--layout", "single", *options).exit_code == 0
    with pdfplumber.open("out.pdf") as pdf:
        return [" ".join(page.extract_text().split()) for page in pdf.pages]


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_the_gallery(theme, tmp_path):
    """LOCKWRIGHT_PICTURES=1 writes the manual's pictures again."""
    pages = printed(gallery(tmp_path, theme), "--force")  # its cards are no game
    assert [unseen(*page) for page in pages] == [[]] * 32
    assert missing("26 Busy 22 23 27 28 29 30 you know how", pages[10][0]) == ""
    assert missing("Zinc 7.1 Lead 11.3 22 √", pages[14][0]) == ""
    picture = ROOT / f"docs/pictures/{theme}.jpg"
    if os.environ.get("LOCKWRIGHT_PICTURES"):
        picture.write_bytes(laid_out("out.pdf", scale=1))
    now, kept = picture_of(laid_out("out.pdf", scale=1)), picture_of(picture.read_bytes())
    assert max(ImageStat.Stat(ImageChops.difference(now, kept)).mean) < 3


@pytest.mark.parametrize("card", ["poker", "square", "tarot"])
def test_the_gallery_fits_other_cards(card, tmp_path):
    result = run("print", gallery(tmp_path, "manor"), "-o", "out.pdf", "--card", card, "--low-ink", "--force")
    assert "Wrote" in result.stdout
    assert "text-overflow" not in result.output


def target(tmp_path, at, **keys):
    """A wide picture with a green square at 0.8 across, and a number that is hidden at `at`."""
    picture = Image.new("RGB", (2400, 1600), "#803030")
    picture.paste("#20c020", (1860, 740, 1980, 860))
    picture.save("art.png")
    deck = plain_deck(2)
    deck["cards"]["c1"]["number"] = 7
    deck["cards"]["c0"] |= {"art": "art.png", "layout": "full", "hides": {"c1": {"at": at}}} | keys
    return write(tmp_path, deck)


@pytest.mark.parametrize(
    "keys", [{}, {"focus": [0.7, 0.5]}, {"focus": [0.8, 0.45], "zoom": 1.5}, {"landscape": True}, {"layout": "framed"}]
)
def test_a_crop_moves_no_number_off_its_object(keys, tmp_path):
    characters, picture = printed(target(tmp_path, [0.8, 0.5], **keys))[0]
    [seven] = (c for c in characters if c["text"] == "7")
    box = [round(seven[edge] * 300 / 72) for edge in ("x0", "top", "x1", "bottom")]
    red, green, _ = ImageStat.Stat(picture.crop(box)).median
    assert green > 2 * red


@pytest.mark.parametrize(
    ("at", "keys", "rule", "words"),
    [
        ([0.1, 0.5], {"focus": [0.8, 0.5]}, "covered-number", "cropped off"),
        ([0.5, 0.93], {"text": "Some words.", "wins": False}, "covered-number", "under the card's text"),
        ([0.5, 0.99], {"wins": False}, "outside-safe-zone", "within 3.2 mm"),
    ],
)
def test_a_number_that_cannot_be_read(at, keys, rule, words, tmp_path):
    output = run("print", target(tmp_path, at, **keys), "-o", "out.pdf").stderr
    assert f"[{rule}]" in output and words in output


def test_a_panorama_joins_at_the_cut_and_bleeds_into_its_neighbour(tmp_path):
    Image.linear_gradient("L").rotate(90).resize((1440, 1322)).save("hall.png")
    source = write(tmp_path, plain_deck(2) | {"panoramas": [{"art": "hall.png", "cards": ["c0", "c1"]}]})
    (_, left), _, (_, right), _ = printed(source, "--bleed", "3")
    levels = [side.getpixel((round(x * MM), 700))[0] for side, x in ((left, 64), (right, 3), (left, 66), (right, 5))]
    assert levels == pytest.approx([128, 128, 132, 132], abs=2)
    assert left.getpixel((5, 700))[0] < 12


def test_a_layout_of_one_s_own(tmp_path):
    frame = Image.new("RGBA", (722, 1322), "#0000ff")
    frame.paste((0, 0, 0, 0), (30, 30, 692, 1292))
    frame.save("frame.png")
    photo().save("art.jpg")
    own = {"from": "full", "frame": "frame.png", "boxes": {"number": [0.7, 0.6, 0.2, 0.1]}}
    deck = plain_deck(1, art="art.jpg", title="Hall") | {"theme": {"layouts": {"mine": own}, "layout": "mine"}}
    characters, picture = printed(write(tmp_path, deck))[0]
    one = next(c for c in characters if c["text"] == "1")
    assert (one["x0"] / 173, one["top"] / 317) == pytest.approx((0.75, 0.64), abs=0.03)
    assert picture.getpixel((10, 600)) == (0, 0, 255)


def test_released_text_is_plain_and_a_bad_formula_is_located(tmp_path):
    assert "$4 or $5, a_b and x^2" in texts(write(tmp_path, plain_deck(1, text="$4 or $5, a_b and x^2")))[0]
    for bad in (r"\frac{1}", r"\nosuch", r"\input{x}", "{a", r"\left( a"):
        finding = only(
            checked(tmp_path, f"title: T\nstart: a1\ncards:\n  a1: {{wins: true, text: 'x {{${bad}$}}'}}"), "formula"
        )
        assert bad in marked(finding)


@pytest.mark.parametrize(
    ("formula", "spoken"),
    [
        (r"\frac{3}{4} + x^2", "3/4 + x²"),
        (r"\sqrt[3]{a+b}", "³√(a + b)"),
        (r"\ce{CO2 + H2O <=> H2CO3}", "CO₂ + H₂O ⇌ H₂CO₃"),
        (r"\alpha \to \text{\#panic()}", "α → #panic()"),
        (r"\begin{pmatrix}1 & 2\\3 & 4\end{pmatrix} \vec{v} \sum_{i=1}^{n} \left( \frac{a}{b} \right)", "a/b"),
    ],
)
def test_a_formula_on_the_card_and_in_the_terminal(formula, spoken, tmp_path):
    source = write(tmp_path, plain_deck(1, text=f"{{${formula}$}}", wins=False))
    characters, picture = printed(source, "--force")[0]
    assert missing("".join(c for c in formula if c.isdigit()), characters) == "" and unseen(characters, picture) == []
    assert spoken in run("play", source, "--script", "-", stdin="").output


def test_the_mechanics_are_printed_and_only_they_are_explained():
    cards, rules = " ".join(texts(DECKS / "mechanics")), " ".join(texts(DECKS / "mechanics", "--part", "rules"))
    assert all(words in cards for words in ("NORTH", "SOUTH", "The teams meet.", "+5", "The game is over."))
    assert all(words in rules for words in ("Teams.", "A change of colour.", "More than one ending."))
    assert "Teams." not in texts(FIRST_STEPS, "--part", "rules")[0]


def test_the_booklet_speaks_the_game_s_language():
    booklet = " ".join(texts(FIRST_STEPS, "--part", "solution", "--language", "fr"))
    assert "Combinez « Une" in booklet and "Indice 1" in booklet and " the " not in booklet


def test_a_shop_s_nearest_size_as_one_pdf():
    result = run("export", FIRST_STEPS, "--to", "pdf", "--preset", "gamecrafter", "-o", "shop.pdf")
    assert "The Game Crafter's tarot cards" in result.stdout
    with pdfplumber.open("shop.pdf") as pdf:
        assert (len(pdf.pages), round(pdf.pages[0].width), round(pdf.pages[0].height)) == (20, 216, 360)


def test_the_contact_sheet():
    [page] = texts(FIRST_STEPS, "--part", "contact")
    assert all(name in page for name in ("archive", "open-chest", "panel"))


def test_copies_share_sheets_and_differ_on_both_faces(tmp_path):
    source = write(tmp_path, plain_deck(4))
    assert "6 decks of 4 cards on 4 sheets" in run("print", source, "-o", "out.pdf", "--copies", "6").stdout
    pages = [picture.tobytes() for _, picture in printed(source, "--copies", "9", "--cards", "c1")]
    assert len(set(pages)) == 18


def test_the_address_can_be_scanned(tmp_path):
    source = write(tmp_path, plain_deck(2) | {"address": "https://example.org/class/7b/"})
    for picture in (printed(source)[1][1], printed(source, "--part", "rules")[0][1]):
        assert [code.text for code in zxingcpp.read_barcodes(picture)] == ["https://example.org/class/7b/"]


def test_a_back_s_number_where_it_is_asked_for(tmp_path):
    Image.effect_noise((610, 1120), 90).save("busy.png")
    deck = plain_deck(2)
    deck["cards"]["c1"] |= {"back": "busy.png", "back-number": "bottom-right"}
    assert rules_of(checked(tmp_path, deck, cards=True), "warning") == []
    assert all(c["x0"] > 120 and c["top"] > 280 for c in printed("deck.yaml")[3][0])
