"""A clue must reach the card as it was made, or a finding must say that it has not."""

import base64
import io
import shutil
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageCms, ImageFilter, PngImagePlugin

from lockwright.deadline import silent
from lockwright.pipeline.making.printing import add_to_app
from lockwright.pipeline.opening import open_game
from lockwright.publishing.app import App
from tests.printing.readback import pages_of, picture_of
from tests.support import FAULTS, ROOT, checked, needs, plain_deck, rules_of, run, write

PRINT = FAULTS / "print"
SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 200'>{}</svg>"


def exported(source, name, *options):
    result = run("export", source, "--to", "png", "-o", "png", *options)
    assert result.exit_code == 0, result.output
    [file] = Path("png").glob(f"*{name}.png")
    return picture_of(file.read_bytes())


def front(tmp_path, theme=None, **keys):
    return exported(write(tmp_path, plain_deck(1, **keys) | {"theme": theme or {}}), "front")


def differ(first, second):
    return ImageChops.difference(first, second).getbbox() is not None


def test_a_right_to_left_language_keeps_the_design_and_sets_text_from_the_right():
    run("print", PRINT / "rtl-language-blank", "-o", "out.pdf", "--layout", "single")
    with pdfplumber.open("out.pdf") as pdf:
        words = {word["text"]: word for word in pdf.pages[0].extract_words()}
    assert {"Hall", "11", "35"} <= set(words)
    assert words["text."]["x1"] * 25.4 / 72 == pytest.approx(57.5, abs=1)


def test_stars_and_backticks():
    run("print", PRINT / "asterisks.yaml", "-o", "out.pdf", "--layout", "single")
    with pdfplumber.open("out.pdf") as pdf:
        text = " ".join(pdf.pages[0].extract_text().split())
        assert "The code is 2*3*4. Type `a` or `e`. Dial *31# then *21#" in text
        ticks = [c for c in pdf.pages[0].chars if "`" in c["text"]]
    assert [c["text"] for c in ticks] == ["`"] * 4


@pytest.mark.usefixtures("world_fonts")
@pytest.mark.parametrize("text", ["Donau\u00addampf\u00adschiff" * 5, "မြန်မာဘာသာစကား" * 6, "བོད་སྐད་ཡིག་" * 12])
def test_typst_breaks_the_lines(text, tmp_path):
    assert run("check", write(tmp_path, plain_deck(1, text=text)), "--cards").exit_code == 0


@pytest.mark.usefixtures("world_fonts")
@pytest.mark.parametrize(
    ("theme", "key", "marked"),
    [
        ({"font": "Z003"}, "text", "**b**old"),
        ({"font": "Z003"}, "text", "*bold*"),
        (None, "title", "**b**old"),
        (None, "text", "*ᚠᚢ*"),
    ],
)
def test_emphasis_shows_in_any_font(theme, key, marked, tmp_path):
    assert differ(front(tmp_path, theme, **{key: marked}), front(tmp_path, theme, **{key: marked.replace("*", "")}))


def test_emphasis_on_letters_shows_in_a_plain_terminal():
    assert "**b**old le**t**ters" in run("play", PRINT / "emphasis-lost", "--script", "-", stdin="").output


@pytest.mark.parametrize(
    ("deck", "part"),
    [("svg-foreignobject", "foreignObject"), ("svg-flowroot", "flowRoot"), ("svg-fonts", "Pigpen Cipher")],
)
def test_parts_of_an_svg_that_are_not_drawn(deck, part):
    output = run("check", PRINT / deck, "--cards").output
    assert "error[lost-art]" in output and f"`{part}`" in output


@pytest.mark.parametrize(
    "part",
    ["<style>@font-face {}</style>", "<rect fill='var(--a)'/>", "<use href='b.svg#c'/>", "<set attributeName='x'/>"],
)
def test_other_such_parts(part, tmp_path):
    write(tmp_path, SVG.format(part), "a.svg")
    assert rules_of(checked(tmp_path, plain_deck(1, art="a.svg"))) == ["lost-art"]


def test_letters_in_an_svg(tmp_path):
    def drawn(family, words="iii WWW"):
        write(tmp_path, SVG.format(f"<text y='40' font-family='{family}'>{words}</text>"), "a.svg")
        return front(tmp_path, art="a.svg")

    assert differ(drawn("monospace"), drawn("sans-serif")) and differ(drawn("serif"), drawn("sans-serif"))
    with pytest.raises(AssertionError, match="missing-glyph"):
        drawn("serif", "\U0010fff0")


@pytest.mark.usefixtures("world_fonts")
def test_the_app_does_not_leave_an_svg_s_letters_to_the_browser(tmp_path):
    write(tmp_path, SVG.format("<text y='40' font-family='Z003'>SECRET</text>"), "a.svg")
    opened, app = open_game(write(tmp_path, plain_deck(1, art="a.svg"))), App()
    add_to_app(app, opened, opened.pack.editions, [], silent)
    pictures = [base64.b64decode(url.partition(",")[2]) for url in app.faces.shared()["images"]]
    assert pictures and not any(b"SECRET" in picture for picture in pictures)


def test_typst_s_warnings_are_passed_on(tmp_path):
    write(tmp_path, '\n#let front(..all) = text(font: "Nowhere")[a]', "own.typ")
    output = run("check", write(tmp_path, plain_deck(1) | {"theme": {"template": "own.typ"}}), "--cards").output
    assert "error[typst-warning]: Typst warns of the card template at its line 2: unknown font family" in output


def test_a_hidden_number_in_the_colour_of_its_ground(tmp_path):
    write(tmp_path, SVG.format("<rect width='200' height='200' fill='#345678'/>"), "a.svg")
    deck = plain_deck(2, art="a.svg")
    deck["cards"]["c0"]["hides"] = {"c1": {"colour": "#345679"}}
    assert "error[faint-number]" in run("print", write(tmp_path, deck), "-o", "out.pdf").stderr


@pytest.mark.parametrize("path", ['"art/c0.png"', '"../art/c0.png"', '"/art/c0.png"', '"art/" + card.name + ".png"'])
def test_a_template_uses_the_game_s_pictures(path, tmp_path):
    write(tmp_path, f"#let front(card, width, height) = image({path}, width: width, height: height)", "theme/own.typ")
    (tmp_path / "art").mkdir()
    Image.new("RGB", (700, 1300), "#12ab34").save("art/c0.png")
    assert run("build", write(tmp_path, plain_deck(1) | {"theme": {"template": "theme/own.typ"}})).exit_code == 0
    shutil.rmtree("art")
    assert exported("build/deck/deck.pack", "front").getpixel((300, 600)) == (0x12, 0xAB, 0x34)


def test_a_template_s_missing_picture_is_found_by_plain_check():
    shutil.copytree(PRINT / "template-frame", "game", ignore=shutil.ignore_patterns("*.png"))
    assert "there is no file `art/frame.png`\n --> game/frame.typ:1:" in run("check", "game").output


@pytest.mark.parametrize("options", [(), ("--low-ink",)])
def test_a_back_s_own_picture_is_not_covered(options):
    number = open_game(PRINT / "back-clue/scenario.yaml").pack.numbers()["diary"]
    back = exported(PRINT / "back-clue", f"-{number}-back", *options)
    with Image.open(PRINT / "back-clue/clueback.png") as own:
        drawn = own.convert("L").resize(back.size).point(lambda level: 255 * (level > 200))
    lost = ImageChops.multiply(
        drawn, back.convert("L").filter(ImageFilter.MaxFilter(3)).point(lambda level: 255 * (level < 90))
    )
    assert drawn.histogram()[255] > 3000 > 100 * lost.histogram()[255]


def test_a_back_with_no_plain_place(tmp_path):
    Image.effect_noise((610, 1120), 90).save("busy.png")
    assert (
        run("print", write(tmp_path, plain_deck(2, back="busy.png")), "-o", "out.pdf").stderr.count(
            "warning[covered-back]"
        )
        == 2
    )


def test_bleed_moves_nothing_inside_the_cut():
    plain, bled = (
        exported(PRINT / "back-zoomed-by-bleed", "102-back", "--card", "poker", "--preset", preset)
        for preset in ("plain", "makeplayingcards")
    )
    moved = (
        ImageChops.difference(plain, bled.crop((36, 36, 786, 1086)))
        .convert("L")
        .point(lambda level: 255 * (level > 60))
    )
    assert moved.filter(ImageFilter.MinFilter(3)).getbbox() is None  # a picture is snapped to whole pixels
    assert bled.getpixel((2, 2)) != (255, 255, 255)


@pytest.mark.parametrize("profile", ["AdobeRGB1998", "ProPhotoRGB"])
@pytest.mark.parametrize("form", ["JPEG", "PNG"])
def test_colour_profiles(profile, form, tmp_path):
    file = Path(f"/usr/share/color/icc/colord/{profile}.icc")
    needs(file.exists(), "the Debian package colord-data")
    wide = ImageCms.getOpenProfile(str(file))
    picture = ImageCms.profileToProfile(
        Image.new("RGB", (600, 600), (41, 160, 70)), ImageCms.createProfile("sRGB"), wide
    )
    picture.save("art.png", form, icc_profile=wide.tobytes())
    assert front(tmp_path, art="art.png").getpixel((360, 600)) == pytest.approx((41, 160, 70), abs=6)
    run("print", "deck.yaml", "-o", "out.pdf", "--layout", "single")
    [(_, page), _] = pages_of("out.pdf")
    assert page.getpixel((360, 600)) == pytest.approx((41, 160, 70), abs=6)


@pytest.mark.parametrize("form", ["GIF", "BMP", "HEIC", "PNG"])
def test_ordinary_pictures(form, tmp_path):
    output, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    notes.add_text("XML:com.adobe.xmp", "history " * 500_000, zip=True)
    if form != "HEIC":
        Image.new("RGB", (600, 600), (41, 160, 70)).save(output, form, pnginfo=notes)
    Path("art").write_bytes(output.getvalue() or (ROOT / "tests/printing/green.heic").read_bytes())
    assert front(tmp_path, art="art").getpixel((360, 600)) == pytest.approx((41, 160, 70), abs=6)


@pytest.mark.parametrize("card", ["tarot", "poker"])
def test_a_back_that_reached_the_cut_still_does_on_a_shops_card(card, tmp_path):
    Image.new("RGB", (610, 1120), "yellow").save("back.png")
    source = write(tmp_path, plain_deck(2, back="back.png"))
    assert (
        run("export", source, "--to", "png", "--preset", "makeplayingcards", "--card", card, "-o", "out").exit_code == 0
    )
    with Image.open(next(Path("out").glob("*101-back.png"))) as back:
        sides = {back.convert("RGB").getpixel((x, back.height // 3)) for x in (2, 38, back.width - 38, back.width - 2)}
    assert sides == {(255, 255, 0)}


@pytest.mark.parametrize("part", ["rules", "solution"])
def test_sheets_can_be_read_in_a_theme_whose_ink_is_pale(part, tmp_path):
    run("print", write(tmp_path, plain_deck(2) | {"theme": "station"}), "--part", part, "-o", "out.pdf")
    with pdfplumber.open("out.pdf") as pdf:
        assert max(min(char["non_stroking_color"]) for char in pdf.pages[0].chars) < 0.5
