"""KaTeX is the judge: the same symbols, each in the same role, and on the page in the same place."""

import json
import subprocess
import unicodedata
from collections import Counter
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pdfplumber
import pytest

from lockwright.printing.press import Press
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.shape import to_data
from lockwright.source.formulas.reading import read_formula
from tests.support import ROOT, program

LINES = Path(__file__).with_name("formulas.txt").read_text("utf-8").splitlines()
OWN = [(line.split(" == ") * 2)[:2] for line in LINES if not line.startswith("#")]
SETTINGS = [
    r"\frac{%s}{2}",
    r"\frac{1}{%s}",
    r"\sqrt{%s}",
    r"a^{%s}",
    r"a_{%s}",
    r"\left(%s\right)^2",
    r"\overline{%s}",
]
SETTINGS += [r"\cancel{%s}", r"\underbrace{%s}_{k}", r"\begin{aligned} y &= %s \\ 3z &= 1 \end{aligned}"]
PARTS = [
    r"x + 1",
    r"-4",
    r"\frac{p}{q}",
    r"x^2",
    r"b_1",
    r"\sqrt{5}",
    r"\mathbf{v}",
    r"\alpha\beta",
    r"\ce{CO2}",
    r"\sin x",
]
FORMULAS = OWN + [[setting % part] * 2 for setting, part in product(SETTINGS, PARTS)]
KATEX = ROOT / "node_modules/katex"

# Two drawings of one sign.
ALIKE = {"⟶": "→", "⟵": "←", "⟷": "↔", "∣": "|", "∥": "‖", "⊥": "⟂", "∙": "•", "″": "′′", "−": "-", "⋯": "…", "⋅": "·"}
ALIKE |= {"\u0332": "‾", "ˉ": "¯", "ˆ": "^", "\u0302": "^", "∘": "°", "∅": "⌀"}
ROLES = {
    "mfrac": ("above bar", "below bar"), "mroot": ("root", "index"), "msub": ("", "sub"), "msup": ("", "sup"),
    "msubsup": ("", "sub", "sup"), "mprescripts": ("", "sub", "sup"), "mover": ("", "over"), "munder": ("", "under"),
    "munderover": ("", "under", "over"),
}  # fmt: skip
STROKES = {"box": "box", "updiagonalstrike": "up", "downdiagonalstrike": "down"}


def plain(text):
    for one, other in ALIKE.items():
        text = text.replace(one, other)
    kept = (c if c in "‾¯˙¨″′…" else unicodedata.normalize("NFKC", c) for c in unicodedata.normalize("NFC", text))
    return "".join(c for c in "".join(kept) if not c.isspace() and unicodedata.category(c) != "Cf")


def symbols(tag, text, parts, path, own=()):
    """Each symbol with the roles that lead to it, such as ("2", "below bar", "sup")."""
    path = (*path, *own, *(["root"] if tag == "msqrt" else []))
    if tag in ("mphantom", "annotation"):
        return
    for symbol in plain(text):
        yield (symbol, *(role for role in path if role and (symbol, role) != ("°", "sup")))
    for position, part in enumerate(parts):
        role = f"{tag} {position}" if tag in ("mtable", "mtr") else ROLES[tag][position] if tag in ROLES else ""
        yield from part((*path, role))


def ours(term):
    is_bold = "bold" in term.emphasis or any("BOLD" in unicodedata.name(c, "") for c in term.text)
    own = [*(term.lines if term.tag == "menclose" else ()), "bold" * is_bold]
    return lambda path: symbols(term.tag, term.text, [ours(part) for part in term.parts], path, own)


def theirs(element):
    own = [STROKES[stroke] for stroke in element.get("notation", "").split()]
    own.append("bold" * element.get("mathvariant", "").startswith("bold"))
    parts = [theirs(child) for child in element]
    return lambda path: symbols(element.tag.rpartition("}")[2], element.text or "", parts, path, own)


@pytest.fixture(scope="module")
def judged():
    if not KATEX.exists():
        program("katex (run `npm ci`)")
    script = """const katex = require("katex"); require("katex/contrib/mhchem");
    const set = (latex, output) => katex.renderToString(latex, {displayMode: true, strict: false, output});
    const all = JSON.parse(require("fs").readFileSync(0, "utf8"));
    console.log(JSON.stringify(all.map((latex) => [set(latex, "mathml"), set(latex, "html")])));"""
    latex = json.dumps([expected for _, expected in FORMULAS])
    done = subprocess.run([program("node"), "-e", script], input=latex.encode(), capture_output=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def test_each_symbol_has_the_same_role(judged):
    assert len(FORMULAS) > 300
    wrong = []
    for (latex, _), (mathml, _) in zip(FORMULAS, judged, strict=True):
        found, expected = Counter(ours(read_formula(latex))(())), Counter(theirs(fromstring(mathml))(()))
        if found != expected:
            wrong.append((latex, list(found - expected), list(expected - found)))
    assert wrong == []


# Each letter and digit: where its middle and its baseline are, in ems from the formula's first one, and its size.
MEASURE = """() => [...document.querySelectorAll(".katex-html")].map((formula) => {
    const [walker, found] = [document.createTreeWalker(formula, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
        const node = walker.currentNode, style = getComputedStyle(node.parentElement);
        if (style.color === "rgba(0, 0, 0, 0)") continue;
        const probe = document.createElement("span");
        probe.style.display = "inline-block";
        node.parentElement.append(probe);
        [...node.data].forEach((letter, n) => {
            const range = new Range();
            range.setStart(node, n), range.setEnd(node, n + 1);
            const {left, right} = range.getBoundingClientRect();
            found.push([letter, (left + right) / 2, probe.getBoundingClientRect().bottom, parseFloat(style.fontSize)]);
        });
    }
    return found;
})"""


def placed(letters):
    """Across as a share of the width, down in ems from the mean, and size as a share of the largest."""
    letters = [(plain(letter), *rest) for letter, *rest in letters if plain(letter).isalnum() and letter not in "ˉˆ"]
    across, down, sizes = list(zip(*letters, strict=True))[1:]
    left, width, middle, em = min(across), max(across) - min(across), sum(down) / len(down), max(sizes)
    return [(c, (x - left) / max(width, 3 * em), (y - middle) / em, size / em) for c, x, y, size in letters]


def test_each_letter_and_digit_stands_in_the_same_place(judged, browser):
    page = browser.new_page(viewport={"width": 4000, "height": 800})
    styles = f'<meta charset=utf-8><link rel=stylesheet href="{(KATEX / "dist/katex.css").as_uri()}">'
    Path("judge.html").write_text(
        f"<!doctype html>{styles}<body style='font-size:40px'>" + "".join(h for _, h in judged), "utf-8"
    )
    page.goto(Path("judge.html").resolve().as_uri())
    page.evaluate("document.fonts.ready")
    expected = page.evaluate(MEASURE)
    page.close()
    with Press(ClueDeck(title="T", cards=[]), {}) as press:
        trees = [to_data(read_formula(latex)) for latex, _ in FORMULAS]
        Path("set.pdf").write_bytes(press.run("formulas.typ", {"formulas": trees, "ink": "#000000", "margin": 3})[0])
    wrong = []
    with pdfplumber.open("set.pdf") as pdf:
        for (latex, _), sheet, letters in zip(FORMULAS, pdf.pages, expected, strict=True):
            found = placed([(c["text"], (c["x0"] + c["x1"]) / 2, -c["matrix"][5], c["size"]) for c in sheet.chars])
            for letter, x, y, size in placed(letters):
                near = [
                    own
                    for own in found
                    if own[0] == letter
                    and abs(own[1] - x) < 0.16
                    and abs(own[2] - y) < 0.45
                    and abs(own[3] - size) < 0.2
                ]
                if not near:
                    wrong.append((latex, letter, x, y, size, [own for own in found if own[0] == letter]))
                    break
                found.remove(min(near, key=lambda own: abs(own[1] - x) + abs(own[2] - y)))
            else:
                wrong += [(latex, "has more", found)] if found else []
    assert wrong == []
