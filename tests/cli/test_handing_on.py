"""What is handed on holds the game, all of it, and nothing else."""

import base64
import io
import shutil
import zipfile
from pathlib import Path

import pillow_heif
import pypdfium2
import pytest
from PIL import Image

from lockwright.source.media.camera_data import without_camera_data
from tests.support import ROOT, run, write

OWNER = "Mrs Aldous of Elm School"
CREDITED = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" data-credit="Gem by Ode, https://example.org/by">'


def photo(form):
    pillow_heif.register_heif_opener()
    exif, output = Image.Exif(), io.BytesIO()
    exif[0x013B], exif[0x0112] = OWNER, 6
    exif.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 7.0)})
    Image.linear_gradient("L").convert("RGB").resize((800, 600)).save(output, form, exif=exif)
    return output.getvalue()


def game_with(art, data, **keys):
    file = Path("game", art)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    card = {"art": art, "alt": "A picture.", "wins": True}
    write(Path("game"), {"title": "T", "start": "room", "cards": {"room": card}} | keys, "scenario.yaml")
    return Path("game")


def files_in(folder):
    return sorted(file.relative_to(folder).as_posix() for file in Path(folder).rglob("*") if file.is_file())


@pytest.mark.parametrize("has_errors", [False, True])
@pytest.mark.parametrize(("form", "suffix"), [("game", "lockwright"), ("xlsx", "xlsx")])
def test_only_the_files_that_the_game_uses_travel(form, suffix, has_errors):
    game = game_with("art/room.jpg", photo("JPEG"))
    for stranger in ("art/class-photo.jpg", "memo.mp3", "logs/team-01.json"):
        (game / stranger).parent.mkdir(exist_ok=True)
        (game / stranger).write_bytes(photo("JPEG"))
    if has_errors:
        source = game / "scenario.yaml"
        source.write_text(source.read_text().replace('"wins": true', '"wins": false'))
    assert run("export", game, "--to", form, "-o", "out").exit_code == 0
    assert run("import", f"out/game.{suffix}", "-o", "copy").exit_code == 0
    assert [name for name in files_in("copy") if "scenario" not in name] == ["art/room.jpg"]
    assert OWNER.encode() not in Path("copy/art/room.jpg").read_bytes()
    assert OWNER.encode() in Path("game/art/room.jpg").read_bytes()


@pytest.mark.parametrize(("form", "suffix"), [("JPEG", "jpg"), ("PNG", "png"), ("WEBP", "webp"), ("HEIF", "heic")])
def test_a_photo_loses_its_camera_data_and_nothing_else(form, suffix):
    original = photo(form)
    cleaned = without_camera_data(original, suffix)
    before, after = (Image.open(io.BytesIO(data)) for data in (original, cleaned))
    assert (bool(before.getexif().get_ifd(0x8825)), OWNER.encode() in original) == (True, True)
    assert (bool(after.getexif().get_ifd(0x8825)), OWNER.encode() in cleaned) == (False, False)
    assert (after.tobytes(), after.getexif().get(0x0112, 1)) == (before.tobytes(), before.getexif().get(0x0112, 1))


def test_a_photo_inside_a_drawing_loses_its_camera_data():
    drawing = b'<svg><image href="data:image/jpeg;base64,' + base64.b64encode(photo("JPEG")) + b'"/></svg>'
    inside = base64.b64decode(without_camera_data(drawing, "svg").split(b",")[1].split(b'"')[0])
    assert (Image.open(io.BytesIO(inside)).size, OWNER.encode() in inside) == ((800, 600), False)


def test_no_file_of_a_build_has_camera_data():
    assert run("build", game_with("room.jpg", photo("JPEG"))).exit_code == 0
    assert [name for name in files_in("build") if OWNER.encode() in Path("build", name).read_bytes()] == []


@pytest.mark.parametrize("folder", ["logs", "build", "art/logs"])
def test_a_picture_of_logs_is_imported(folder):
    game_with(f"{folder}/oak.png", photo("PNG"))
    shutil.make_archive("sent", "zip", ".", "game")
    assert run("import", "sent.zip", "-o", "copy").exit_code == run("check", "copy").exit_code == 0


def test_import_names_what_is_missing():
    lost, sent = ["scenario.lock", "art/quay.svg"], ROOT / "tests/stored/third-release/ferry.lockwright"
    with zipfile.ZipFile(sent) as whole, zipfile.ZipFile("part.lockwright", "w") as part:
        for name in set(whole.namelist()) - set(lost):
            part.writestr(name, whole.read(name))
    said = run("import", "part.lockwright", "-o", "copy").output
    assert [name for name in lost if name not in said] == []


def test_a_new_game_keeps_logs_and_builds_out_of_git():
    run("new", "mine")
    assert {"/logs/", "/build/"} <= set(Path("mine/.gitignore").read_text().split())


@pytest.mark.parametrize("part", ["cards", "rules", "box"])
def test_a_picture_carries_its_credit(part):
    game = game_with("gem.svg", f'{CREDITED}<circle r="4" cx="4" cy="4"/></svg>'.encode(), cover="gem.svg")
    assert run("print", game, "--part", part, "-o", "out.pdf").exit_code == 0
    with pypdfium2.PdfDocument("out.pdf") as pdf:
        assert "Gem by Ode, https://example.org/by" in " ".join(page.get_textpage().get_text_range() for page in pdf)
