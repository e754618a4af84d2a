"""Every number and every character is on its page, and can be seen: in the PDF, the PNGs and the app."""

import base64
import gzip
import json
from pathlib import Path

import pytest

from lockwright.pipeline.opening import open_game
from lockwright.runtime.escape.adventure import Card
from tests.printing.readback import due_on_faces, missing, pages_of, picture_of, unseen
from tests.support import ROOT, run, write

TEXTS = {
    "en": "The code is 2*3*4. Type `a` or != b -> fi, **b**old.",
    "he": "המפתח נמצא בתוך 35 קופסאות.",
    "ar": "الرمز هو 4719",
    "el": "Το κλειδί είναι *εδώ*.",
    "ru": "Ключ лежит **здесь**.",
    "de": "Der Donau\u00addampf\u00adschiff\u00adfahrts\u00adkapitäns\u00admützen\u00adschrank\u00adschlüssel",
}
THEMES = {
    "usual": {},
    "dark": {"colours": {"paper": "black", "ink": "white"}},
    "dark paper alone": {"colours": {"paper": "#101010"}},
    "pale": {"colours": dict.fromkeys(["red", "blue", "machine", "code", "grey", "back", "paper"], "white")},
    "mud": {"colours": dict.fromkeys(["red", "blue", "machine", "code", "grey", "back", "paper", "ink"], "#888888")},
    "serif": {"font": "Libertinus Serif", "heading": "DejaVu Sans Mono"},
}


def small_game(folder, language, theme):
    text = TEXTS[language]
    cards = {
        "room": {"type": "place", "title": text[:9], "text": text, "shows": ["key", "safe"], "hides": ["B"]},
        "key": {"number": 11, "type": "blue", "text": text, "modifiers": {"push": "red +6"}, "landscape": True},
        "safe": {"number": 35, "type": "code", "title": "Safe", "discards": ["key", "room", "B"]},
        "B": {"type": "machine", "wins": True},
    }
    deck = {"title": "T", "language": language, "intro": text, "start": "room", "cards": cards, "theme": THEMES[theme]}
    return write(folder, deck | {"inserts": {"title": "Map", "text": text}})


def faces_in_app(page, source, language):
    """Draws each front in the browser, at 300 dpi, from the data that the app holds."""
    assert run("bundle", source, "-o", "app.html", "--force").exit_code == 0
    page.goto(Path("app.html").resolve().as_uri())
    page.set_viewport_size({"width": 1400, "height": 1400})
    page.wait_for_selector(".shelf")
    [pack] = json.loads(gzip.decompress(base64.b64decode(page.locator("#bundle").text_content())))["data"]["packs"]
    [faces] = [edition["faces"] for edition in pack["editions"] if edition["game"]["language"] == language]
    script = """async ([svg, width]) => {
        const one = Object.assign(document.createElement("div"), { id: "one" });
        one.style.cssText = `position:fixed;top:0;left:0;width:${width}px`;
        one.append((await import("#app/page/faces.js")).face(svg));
        document.querySelector("main").replaceChildren(one);
    }"""

    def draw(card, size):
        turned = getattr(card, "landscape", False)
        page.evaluate(script, [faces[card.name], size[turned]])
        picture = picture_of(page.locator("#one").screenshot(type="jpeg", quality=90))
        return picture.rotate(90, expand=True) if turned else picture

    return draw


def read_back(page, source, language, *options, every=1):
    game = open_game(source).pack.edition(language)
    for command in (
        ("print", "-o", "out.pdf", "--layout", "single", "--force"),
        ("export", "--to", "png", "-o", "png", "--force"),
    ):
        result = run(command[0], source, *command[1:], "--language", language, *options)
        assert result.exit_code == 0, result.output
    pages, in_app = pages_of("out.pdf"), faces_in_app(page, source, language)
    for position, (card, *texts) in enumerate(due_on_faces(game), 1):
        for side, text in zip(("front", "back"), texts, strict=True):
            characters, printed = next(pages)
            [png] = [file for file in Path("png").glob(f"*-{side}.png") if int(file.name.split("-")[0]) == position]
            pictures = {"pdf": printed, "png": picture_of(png.read_bytes())}
            # On screen such a card has no order to press a button, so its letters lie elsewhere.
            gives_orders = isinstance(card, Card) and (card.presses or card.endings or card.type == "penalty")
            if side == "front" and position % every == 0 and not gives_orders:
                pictures["app"] = in_app(card, printed.size)
            assert missing(text, characters) == "", (card.name, side)
            for form, picture in pictures.items():
                assert unseen(characters, picture) == [], (card.name, side, form)
    pages.close()


@pytest.mark.parametrize(
    ("sample", "language"),
    [
        (file.parent.name, game.language)
        for file in sorted(ROOT.glob("packs/*/scenario.yaml"))
        for game in open_game(file).pack.editions
    ],
)
def test_the_samples(sample, language, page):
    # A clue card's front has no characters, so a few are enough. The app shows the faces of the other forms.
    read_back(
        page, ROOT / "packs" / sample / "scenario.yaml", language, every={"attic": 20, "first-steps": 1}.get(sample, 3)
    )


@pytest.mark.parametrize(("language", "theme"), list(zip(TEXTS, THEMES, strict=True)))
def test_scripts_and_themes(language, theme, page, tmp_path):
    source = small_game(tmp_path, language, theme)
    read_back(page, source, language)
    for part in ("rules", "inserts"):
        run("print", source, "--part", part, "-o", "part.pdf", "--force")
        for characters, picture in pages_of("part.pdf"):
            assert (unseen(characters, picture), missing("Map" if part == "inserts" else "60", characters)) == ([], "")


@pytest.mark.parametrize("theme", ["dark", "pale"])
def test_low_ink(theme, page, tmp_path):
    read_back(page, small_game(tmp_path, "en", theme), "en", "--low-ink", every=9)


def test_the_reading_back_can_fail(page, tmp_path):
    write(
        tmp_path,
        '#import "parts.typ": *\n#let front(card, width, height) = pad(9mm, text(fill: white)[100 Face100])',
        "own.typ",
    )
    cards = {"a": {"number": 100, "title": "Face100"}}
    with pytest.raises(AssertionError, match="pdf"):
        read_back(
            page, write(tmp_path, {"title": "T", "start": "a", "cards": cards, "theme": {"template": "own.typ"}}), "en"
        )
