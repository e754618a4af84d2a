import io
import json
import random
import shutil
import subprocess
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from lockwright.printing.card_faces import printed_number
from lockwright.resources import TEMPLATES
from lockwright.runtime.escape.adventure import Card
from tests.support import plain_deck, program, run, write


def print_card(tmp_path, *options, **keys):
    return run("print", write(tmp_path, plain_deck(1, **keys)), "-o", "out.pdf", "--layout", "single", *options)


def characters():
    with pdfplumber.open("out.pdf") as pdf:
        return pdf.pages[0].chars


def images():
    with pdfplumber.open("out.pdf") as pdf:
        streams = {image["stream"].objid: image for page in pdf.pages for image in page.images}
        return [image["srcsize"] for image in streams.values()]


def noise(size, form="JPEG", **options):
    output = io.BytesIO()
    Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1])).save(output, form, **options)
    return output.getvalue()


@pytest.mark.parametrize(("text", "cause"), [("A line\n" * 40, "does not fit"), ("x" * 80, "wider than the card")])
def test_text_that_cannot_fit(text, cause, tmp_path):
    result = print_card(tmp_path, text=text)
    assert (result.exit_code, Path("out.pdf").exists()) == (1, False)
    assert all(part in result.stderr for part in ("text-overflow", "`c0`", cause, "deck.yaml:9:"))


def test_text_shrinks_to_fit(tmp_path):
    assert print_card(tmp_path, text="zz\n" * 22).exit_code == 0
    letters = [c for c in characters() if c["text"] == "z"]
    assert len(letters) == 44
    assert all(6.4 < c["size"] < 10 and c["bottom"] < 108 * 72 / 25.4 for c in letters)


def test_markup_stays_text(tmp_path):
    text = '#panic("x") <b>$y$</b> _a_ \\ // @z'
    assert print_card(tmp_path, text=text).exit_code == 0
    assert text.replace(" ", "") in "".join(c["text"] for c in characters()).replace(" ", "")


def test_an_emoji_is_drawn_or_reported(tmp_path):
    result = print_card(tmp_path, text="A🔑B \U0010fff0")
    fonts = subprocess.run([program("fc-list"), ":charset=1F511"], capture_output=True).stdout
    assert "missing-glyph" in result.stderr
    assert "U+10FFF0" in result.stderr
    assert ("U+1F511" in result.stderr) == (not fonts)


def test_right_to_left(tmp_path):
    assert print_card(tmp_path, text="שלום 35").exit_code == 0
    across = {c["text"]: c["x0"] for c in characters() if c["text"] in "שלום35"}
    assert sorted(across, key=across.get) == list("35םולש")
    assert across["3"] > 30 * 72 / 25.4


def test_the_theme(tmp_path):
    shutil.copy(TEMPLATES / "fonts/IBMPlexSans-Regular.ttf", tmp_path / "own.ttf")
    deck = plain_deck(1, text="zz") | {
        "fonts": "own.ttf",
        "theme": {"font": "Libertinus Serif", "colours": {"ink": "#f00"}},
    }
    assert run("print", write(tmp_path, deck), "-o", "out.pdf").exit_code == 0
    letter = next(c for c in characters() if c["text"] == "z")
    assert ("Libertinus" in letter["fontname"], tuple(letter["non_stroking_color"])) == (True, (1, 0, 0))
    assert (
        "no font family `Nowhere`"
        in run("print", write(tmp_path, deck | {"theme": {"font": "Nowhere"}}), "-o", "out.pdf").stderr
    )
    write(tmp_path, '\n#let front(..all) = read("../deck.yaml")', "bad.typ")
    assert (
        "template fails at its line 2"
        in run("print", write(tmp_path, deck | {"theme": {"template": "bad.typ"}}), "-o", "out.pdf").stderr
    )


def face(tmp_path, *options, **keys):
    assert run("export", write(tmp_path, plain_deck(1, **keys)), "--to", "png", "-o", "png", *options).exit_code == 0
    with Image.open("png/1-100-front.png") as image:
        return image.convert("RGB")


@pytest.mark.parametrize(("orientation", "turn"), [(3, 180), (6, 90), (8, 270)])
def test_exif_orientation(orientation, turn, tmp_path):
    upright = Image.new("RGB", (800, 800), "#0000ff")
    upright.paste("#ff0000", (0, 0, 400, 400))
    exif = Image.Exif()
    exif[0x0112] = orientation
    upright.rotate(turn).save("photo.png", "JPEG", exif=exif)  # the extension lies
    card = face(tmp_path, art="photo.png")
    assert [card.getpixel(at)[0] > 200 for at in ((200, 350), (520, 350), (200, 700), (520, 700))] == [
        True,
        False,
        False,
        False,
    ]


def test_low_ink(tmp_path):
    def ink(image):
        return 255 - image.convert("L").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))

    assert ink(face(tmp_path, "--low-ink", type="blue")) < ink(face(tmp_path, type="blue")) / 3


def test_two_images_with_one_name(tmp_path):
    deck = plain_deck(2)
    for name, size in (("c0", (400, 400)), ("c1", (410, 400))):
        (tmp_path / name).mkdir()
        (tmp_path / name / "art.webp").write_bytes(noise(size, "WEBP"))
        deck["cards"][name]["art"] = f"{name}\\art.webp"
    run("print", write(tmp_path, deck), "-o", "out.pdf")
    assert images() == [(400, 400), (410, 400)]


def test_one_large_image_is_cut_down_and_embedded_once(tmp_path):
    Path("big.jpg").write_bytes(noise((1100, 1100), quality=90))
    assert Path("big.jpg").stat().st_size > 1_000_000
    run("print", write(tmp_path, plain_deck(60, art="big.jpg")), "-o", "out.pdf")
    assert images() == [(638, 638)]
    assert Path("out.pdf").stat().st_size < 3_000_000


@pytest.mark.parametrize(
    "data", [noise((99, 99))[:2000], noise((99, 99), "PNG")[:2000], b"<svg", b"words", b"<svg width='0' height='0'/>"]
)
def test_a_damaged_image(data, tmp_path):
    Path("art.png").write_bytes(data)
    result = print_card(tmp_path, art="art.png")
    assert (result.exit_code, "error[asset]" in result.stderr, "deck.yaml:9:" in result.stderr) == (1, True, True)


def test_a_small_image(tmp_path):
    Path("art.png").write_bytes(noise((99, 99), "PNG"))
    result = print_card(tmp_path, art="art.png")
    assert (result.exit_code, "warning[small-art]" in result.stderr) == (0, True)


def test_numbers_are_drawn_at_their_place(tmp_path):
    Path("art.svg").write_text(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0z' fill='#80a0c0'/></svg>"
    )
    deck = plain_deck(3, art="art.svg")
    deck["cards"]["c1"]["number"], deck["cards"]["c2"]["number"] = 7, 4
    deck["cards"]["c0"] |= {"shows": {"c1": {"at": [0.25, 0.5]}}, "hides": {"c2": {"at": [0.75, 0.5]}}}
    run("print", write(tmp_path, deck), "-o", "out.pdf", "--layout", "single")
    shown, hidden = (next(c for c in characters() if c["text"] == digit) for digit in "74")
    assert [(c["x0"] + c["x1"]) / 2 * 25.4 / 72 for c in (shown, hidden)] == pytest.approx([17, 44], abs=0.2)
    assert [round(channel * 255) for channel in hidden["non_stroking_color"]] == [70, 88, 106]  # the art's blue, darker


def test_which_numbers_are_underlined():
    assert [n for n in (6, 9, 16, 68, 8, 10, 11, 69, 35) if printed_number(Card(name="", number=n))["underlined"]] == [
        6,
        9,
        16,
        68,
    ]


@pytest.mark.parametrize(
    ("preset", "size"), [("plain", (750, 1050)), ("gamecrafter", (825, 1125)), ("makeplayingcards", (822, 1122))]
)
def test_print_service_presets(preset, size, tmp_path):
    card = face(tmp_path, "--card", "poker", "--preset", preset, type="red")
    assert (card.size, card.getpixel((0, 0))) == (size, (0xC6, 0x2F, 0x2F))


@pytest.mark.parametrize(("count", "sheets"), [(69, [69]), (70, [70]), (84, [70, 14])])
def test_tabletop_simulator(count, sheets, tmp_path):
    deck = plain_deck(count)
    deck["cards"][f"c{count - 1}"]["type"] = "red"
    assert run("export", write(tmp_path, deck), "--to", "tts", "-o", "tts").exit_code == 0
    [saved] = json.loads(Path("tts/deck.json").read_text())["ObjectStates"]
    ids = [100 * key + slot for key, size in enumerate(sheets, 1) for slot in range(size)]
    assert saved["DeckIDs"] == [card["CardID"] for card in saved["ContainedObjects"]] == ids
    assert "Face1" not in json.dumps(saved)
    key, slot = divmod(ids[-1], 100)
    sheet = saved["CustomDeck"][str(key)]
    assert sheet["BackIsHidden"] is sheet["UniqueBack"] is True
    with Image.open("tts/" + sheet["FaceURL"].rpartition("/")[2]) as image:
        (width, spare), (height, rest) = (
            divmod(image.width, sheet["NumWidth"]),
            divmod(image.height, sheet["NumHeight"]),
        )
        assert (image.mode, max(image.size) <= 4096, spare, rest) == ("RGB", True, 0, 0)
        assert image.getpixel((slot % 10 * width + width // 2, slot // 10 * height + 5)) == (0xC6, 0x2F, 0x2F)
