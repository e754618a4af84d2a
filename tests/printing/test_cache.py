"""The cache of pictures and pages never changes a result, and stays within its size."""

import io
import random
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from lockwright.printing import cache, typesetting
from tests.support import run, write


@pytest.fixture(autouse=True)
def own_cache(scratch, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def entries():
    return sorted(Path("cache").glob("lockwright/*/*"))


def photo(name, seed, side=640):
    noise = Image.frombytes("RGB", (8, 8), random.Random(seed).randbytes(192))
    noise.resize((side, side), Image.Resampling.NEAREST).save(name)


def deck(count=60, **texts):
    cards = {f"c{n}": {"number": n + 1, "art": f"a{n % 7}.jpg", "hides": [f"c{n + 1}"]} for n in range(count)}
    cards[f"c{count - 1}"] = {"number": count, "wins": True}
    for name, text in texts.items():
        cards[name]["text"] = text
    return write(Path.cwd(), {"title": "T", "start": "c0", "cards": cards})


def printed(source):
    result = run("print", source, "-o", "out.pdf")
    assert result.exit_code == 0, result.output
    return Path("out.pdf").read_bytes()


def pixels(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(scale=0.5).to_pil().tobytes() for page in document]


@pytest.fixture(autouse=True)
def photos(scratch):
    for n in range(7):
        photo(f"a{n}.jpg", n, 2000 if n == 0 else 640)


def test_after_an_edit_only_its_pages_are_typeset_and_they_are_as_with_no_cache(monkeypatch):
    printed(deck())
    compiled, runs = typesetting._compiled, []
    monkeypatch.setattr(typesetting, "_compiled", lambda *job: runs.append(job) or compiled(*job))
    again = printed(deck(c30="Changed."))
    assert len(runs) == 1
    photo("a3.jpg", 99)
    with_new_photo = printed(deck(c30="Changed."))
    for entry in entries():
        entry.unlink()
    assert again != with_new_photo == printed(deck(c30="Changed."))


def test_each_card_gets_its_own_photo_whatever_the_parts(monkeypatch):
    in_parts = printed(deck())
    with pypdfium2.PdfDocument(in_parts) as document:
        first = [each for each in document[0].get_objects() if isinstance(each, pypdfium2.PdfImage)]
        assert [bytes(each.get_data()) for each in first[1:]] == [Path(f"a{n}.jpg").read_bytes() for n in range(1, 6)]
        assert Image.open(io.BytesIO(first[0].get_data())).width < 1000
    assert in_parts.count(Path("a1.jpg").read_bytes()) == 1
    monkeypatch.setattr("lockwright.printing.paper.long_pdf.MOST_WITHOUT_PARTS", 999)
    assert pixels(in_parts) == pixels(printed(deck()))


def test_it_is_bounded_and_survives_damage(monkeypatch):
    first = printed(deck(3))
    assert len(entries()) >= 3
    for entry in entries():
        entry.write_bytes(entry.read_bytes()[:40])
    monkeypatch.setattr(cache, "MOST_BYTES", 10)
    assert (printed(deck(3)), entries()) == (first, [])


def test_a_jpeg_with_damaged_tables_is_refused():
    data = Path("a1.jpg").read_bytes()
    table = data.index(b"\xff\xc4") + 5
    Path("a1.jpg").write_bytes(data[:table] + b"\xf0" * 16 + data[table + 16 :])
    assert "is a damaged image" in run("check", deck(3)).output


def test_a_photo_keeps_the_colour_space_and_the_version_of_the_pdf():
    pdf = printed(deck(3))
    assert (pdf[:8], b"/DeviceRGB" in pdf) == (b"%PDF-1.7", False)
