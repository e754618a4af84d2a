"""Lists that have a question and its answer on each line: with a dash between them, or as Anki exports them."""

import re
from functools import partial

from lockwright.findings import Phrase
from lockwright.questions.formats import columns, weighed
from lockwright.questions.formats.lines import find_picture
from lockwright.questions.listed import Listed
from lockwright.questions.question import CannotUse
from lockwright.source.sheets.cells import Cell, Grid
from lockwright.source.sheets.delimited import splittings

_DASHES = (r"\s+[–—]\s+|\s*[—→]\s*", r"\s+(?:->|=>)\s+", r"\s+=\s+", r"\s+-\s+", r"(?<=[^\W\d]{2}) ?:\s+")
_ANKI_HEADER = re.compile(r"#(separator|html|tags|columns|notetype|deck|guid|if matches)( column)?:(.*)")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c[0-9]+::(.*?)(?:::.*?)?\}\}")


def _at_its_dash(line: str) -> list[str]:
    """Splits a line into its question and its answer.

    A line with two dashes of one kind is not split, since either could be the one.
    """
    number = re.match(r"\s*(?:([0-9]{1,3})[.)]\s+|[-•*]\s+)?", line)
    assert number
    for dash in _DASHES:
        parts = re.split(dash, line[number.end() :].strip())
        if len(parts) > 1:
            return [*filter(None, [number[1]]), *parts] if len(parts) == 2 else [line.strip()]
    return [line.strip()]


def has_dashes(text: str) -> bool:
    """Whether most lines of a text are a question, a dash and an answer."""
    lines = [line for line in text.split("\n") if line.strip()]
    split = sum(len(_at_its_dash(line)) > 1 for line in lines)
    return split > 0.6 * len(lines) and not re.search(
        r"(?im)^\s*(answers|key)\W*$|\b(answer|réponse|antwort|respuesta) ?:", text
    )


def read_dashes(text: str, listed: Listed) -> None:
    """Reads lines that are a question, a dash and an answer into `listed`."""
    grid = Grid([list(map(Cell, _at_its_dash(line))) for line in text.split("\n")])
    columns.read(columns.QuestionSheet(grid, range(1, len(grid.rows) + 1), listed))


def is_from_anki(text: str) -> bool:
    """Whether a text begins with the header of Anki's export."""
    return bool(_ANKI_HEADER.match(text))


def read_anki(text: str, listed: Listed) -> None:
    """Reads Anki's export into `listed`."""
    lines = text.split("\n")
    head = [found for line in lines[:10] if (found := _ANKI_HEADER.fullmatch(line.strip("\t ")))]
    given = {found[1] + (found[2] or ""): found[3].strip() for found in head}
    separator = _SEPARATORS.get(given.get("separator", "tab").lower(), given.get("separator", "\t")[:1])
    # Declaring the separator takes the place of one line of the head.
    [grid] = splittings(f"sep={separator}\n" + "\n" * (len(head) - 1) + "\n".join(lines[len(head) :]))[:1]
    starts = first_lines(grid)
    for number, found in enumerate(head, 1):
        listed.skip(number, found[0], [])
    own = {int(value) - 1 for key, value in given.items() if key.endswith(" column") and value.isdecimal()}
    grid.rows = [_with_gaps([cell for column, cell in enumerate(row) if column not in own]) for row in grid.rows]
    form = "plain" if given.get("html") == "false" else "html"

    def show(cell: Cell) -> weighed.Shown:
        if "[sound:" in cell.text:
            raise CannotUse(Phrase("it has a sound or a film, which a card cannot play"))
        written = re.sub(
            r"\[\$\$?\](.*?)\[/\$\$?\]|<anki-mathjax>(.*?)</anki-mathjax>", lambda f: rf"\({f[1] or f[2]}\)", cell.text
        )
        return weighed.shown(written, form, partial(find_picture, folder=listed.settings.folder), listed.settings)

    columns.read(columns.QuestionSheet(grid, starts, listed, show))


def _with_gaps(row: list[Cell]) -> list[Cell]:
    """Turns a cloze note into two cells: its text with gaps, and what fills them."""
    if not (row and (answers := _CLOZE.findall(row[0].text))):
        return row
    return [Cell(_CLOZE.sub(weighed.GAP, row[0].text)), Cell("; ".join(answers))]


def first_lines(grid: Grid) -> list[int]:
    """Returns the line of the file on which each row begins."""
    lines = []
    line = 1
    for row in grid.rows:
        lines.append(line)
        line += 1 + sum(cell.text.count("\n") for cell in row)
    return lines
