import shutil

import pdfplumber

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from tests.support import ATTIC, DECKS, only, rules_of, run, write


def test_print_and_play_in_french(first_steps):
    run("print", first_steps, "-o", "out.pdf", "--language", "fr")
    with pdfplumber.open("out.pdf") as pdf:
        assert "Les archives" in pdf.pages[0].extract_text()
    assert "Additionnez 11 et 35." in run("play", first_steps, "--language", "fr", stdin="hint 11\nhint 11\n").stdout
    assert run("print", first_steps, "-o", "out.pdf", "--language", "it").exit_code == 2


def test_what_is_missing_or_stale(first_steps):
    source, french = first_steps / "scenario.yaml", first_steps / "scenario.fr.yaml"
    untouched = french.read_text("utf-8")
    run("translate", first_steps)
    assert french.read_text("utf-8") == untouched
    source.write_text(source.read_text().replace("A brass key", "An iron key\n    text: Rusty."))
    for _ in range(2):
        result = check(source, Options())
        assert rules_of(result) == ["missing-translation", "stale-translation"]
        assert only(result, "stale-translation").file.endswith("scenario.fr.yaml")
        assert "2 texts" in run("translate", first_steps).output
    text = french.read_text("utf-8")
    assert "Une clé en laiton" in text
    french.write_text(
        text.replace("    was: A brass key\n", "").replace("Rusty.\n    to:", "Rusty.\n    to: Rouillée."), "utf-8"
    )
    assert check(source, Options()).findings == []


def test_answers_and_labels_are_translated(tmp_path):
    source = write(tmp_path, (DECKS / "workshop.yaml").read_text("utf-8"))
    run("translate", source, "--language", "de")
    german = tmp_path / "deck.de.yaml"
    german.write_text(german.read_text("utf-8").replace("brûlée\n    to:", "brûlée\n    to: Süßspeise"), "utf-8")
    assert "Squawk" in run("play", source, "--language", "de", stdin="machine 6 SUSSSPEISE\n").stdout
    german.write_text(german.read_text("utf-8").replace("from: 1234\n    to:", "from: 1234\n    to: 12"), "utf-8")
    assert only(check(source, Options()), "code-format").file.endswith("deck.de.yaml")


def test_a_gallery_keeps_its_numbers(tmp_path):
    shutil.copytree(ATTIC / "art", "art")
    source = write(tmp_path, "game: deduction\ntitle: T\ngallery: art\n")
    run("translate", source, "--language", "es")
    spanish = tmp_path / "deck.es.yaml"
    spanish.write_text(spanish.read_text().replace("Owl\n    to:", "Owl\n    to: Lechuza"))
    first, second = check(source, Options()).pack.editions
    assert [(a.title, b.title) for a, b in zip(first.cards, second.cards, strict=True) if a != b] == [
        ("Owl", "Lechuza")
    ]
