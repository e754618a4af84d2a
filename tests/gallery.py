"""A deck that shows every layout. docs/gallery.md has a picture of it in each theme."""

import io
import random
import shutil

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from tests.support import FIRST_STEPS, ROOT, write

SHORT = "A brass key, worn smooth by many hands."
LONG = (
    "The keeper's log lies open. *Wind rising.* Lamp trimmed at dusk, and again at nine. The gulls have gone inland, "
    "and the glass is falling fast. If I am not back by the turn of the tide, light the lamp yourself: "
    "**you know how**."
)
LESSON = (
    "Find {$\\rho = \\frac{m}{V}$} for {#drawing}.\n\n"
    "| Metal | {$\\unit{g/cm^3}$} |\n|---|--:|\n"
    "| Zinc | 7.1 |\n| Lead | 11.3 |\n\n- {$\\ce{2H2 + O2 -> 2H2O}$}\n- {$\\sqrt{x^2 + 9}$} opens {!key.svg|the key}"
)


def photo(size=(1500, 1000)):
    """Hills at sunset, with the grain and the soft edges of a photograph."""
    chance, (width, height) = random.Random(4), size
    sky = Image.linear_gradient("L").resize(size)
    image = Image.composite(Image.new("RGB", size, "#ffb45e"), Image.new("RGB", size, "#35509a"), sky)
    draw = ImageDraw.Draw(image)
    draw.ellipse((width * 0.5, height * 0.36, width * 0.6, height * 0.36 + width * 0.1), "#fff3d0")
    for row, colour in enumerate(("#8a6a8c", "#5d4b73", "#39345a", "#1c2036")):
        level, ridge = height * (0.5 + 0.11 * row), []
        for x in range(0, width + 12, 12):
            level += chance.uniform(-11, 11)
            ridge.append((x, level))
        draw.polygon([*ridge, size, (0, height)], colour)
    grain = Image.frombytes("L", size, chance.randbytes(width * height)).convert("RGB")
    return Image.blend(image.filter(ImageFilter.GaussianBlur(2)), grain, 0.09)


def gallery(folder, theme, **more):
    photo().save(folder / "photo.jpg", quality=88)
    shutil.copy(ROOT / "packs/lighthouse/art/jetty.svg", folder)
    shutil.copy(FIRST_STEPS / "art/key.svg", folder)
    shown = {"drawing": {"at": [0.556, 0.4]}, "long": {"at": [0.2, 0.55]}, "words": {"at": [0.75, 0.62]}}
    six = ["drawing", "long", "words", "lesson", "bare", "hebrew"]
    cards = {
        "scene": {"type": "place", "layout": "full", "art": "jetty.svg", "text": SHORT, "shows": shown},
        "drawing": {"type": "blue", "art": "key.svg", "text": SHORT},
        "long": {"type": "red", "art": "photo.jpg", "text": LONG, "modifiers": {"oil": "blue +6"}},
        "cropped": {"type": "code", "art": "photo.jpg", "focus": [0.55, 0.5], "text": SHORT},
        "uncropped": {"type": "machine", "art": "photo.jpg", "text": SHORT},
        "busy": {"layout": "full", "type": "red", "art": "photo.jpg", "text": LONG, "discards": six},
        "words": {"text": "What has many keys, and opens no door?"},
        "lesson": {"type": "machine", "text": LESSON},
        "bare": {"type": "place", "shows": ["long", "words"], "hides": "hebrew", "text": SHORT},
        "hebrew": {
            "title": "המגדלור",
            "layout": "full",
            "art": "photo.jpg",
            "text": "המפתח מונח על השולחן. חפשו היטב.",
        },
        "clue": {"layout": "clue", "art": "jetty.svg"},
        "own": {"layout": "poster", "type": "penalty", "art": "photo.jpg", "text": SHORT},
        "wide": {"type": "place", "landscape": True, "art": "photo.jpg", "text": SHORT},
        "wide-full": {"type": "blue", "landscape": True, "layout": "full", "art": "photo.jpg", "text": SHORT},
        "left": {"type": "place", "discards": {"drawing": {"after": "long"}}},
        "right": {"type": "place", "wins": True},
    }
    for number, (name, card) in enumerate(cards.items(), 21):
        cards[name] = {"number": number, "title": name.replace("-", " ").capitalize()} | card
    poster = {"from": "full", "boxes": {"title": [0.1, 0.5, 0.8, 0.12], "text": [0.1, 0.63, 0.8, 0.15]}}
    source = {"title": "Gallery", "start": "scene", "theme": {"name": theme, "layouts": {"poster": poster}}}
    return write(
        folder, source | {"cards": cards, "panoramas": [{"art": "photo.jpg", "cards": ["left", "right"]}]} | more
    )


def laid_out(pdf, per_row=6, scale=1.5):
    """The fronts of a `--layout single` PDF, and two backs, as one PNG."""
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [*range(0, len(document), 2), 1, 3]
        faces = [document[page].render(scale=scale).to_pil().convert("RGB") for page in pages]
    width, height = faces[0].width + 12, faces[0].height + 12
    sheet = Image.new("RGB", (per_row * width + 12, -(-len(faces) // per_row) * height + 12), "#d9d6cf")
    for position, face in enumerate(faces):
        sheet.paste(face, (12 + position % per_row * width, 12 + position // per_row * height))
    output = io.BytesIO()
    sheet.save(output, "JPEG", quality=85)
    return output.getvalue()
