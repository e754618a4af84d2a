"""Questions in rows: a teacher's own sheet, Kahoot's and Blooket's templates, Quizlet's export, two pasted columns."""

import re
from pathlib import Path

from lockwright.findings import Findings, Phrase
from lockwright.questions import typed
from lockwright.questions.question import CannotUse, Listed, Question
from lockwright.source.sheets.cells import Cell, Grid
from lockwright.source.sheets.delimited import splittings
from lockwright.source.sheets.grid import Choice, read_grid

_ANSWER = "answers?|réponses?|antwort|respuesta"
# What a column holds, by how its heading begins. The first that fits counts.
_ROLES = {
    "": (
        r"(question|frage|pregunta) ?(#|n[or°]\b|num|type|id\b)|.*(expl[ai]"
        r"|erklär|feedback|comment|image|picture|bild|hint)"
    ),
    "text": r"(question|frage|pregunta|term|terme|begriff|término|prompt|front)s?\b",
    "wrong": (
        r"(wrong|incorrect|distract|false answer|fausse|mauvaise|falsch"
        r"|incorrecta)|(réponse|respuesta) (fausse|incorrect)"
    ),
    "option": rf"({_ANSWER}|option|choice|choix|opción) ?([0-9]|[a-j])\b|[a-j]\)?$",
    "right": rf"({_ANSWER}|correct|right|bonne|richtig|lösung|solution|solución|key|d[eé]finition|definición|back)",
    "within": r"(tol[eé]ran|within|margin)",
    "typed": r"typing",
}
Roles = dict[str, list[int]]


def _roles(row: list[Cell]) -> Roles:
    """Empty, unless it is a header."""
    roles: Roles = {}
    for column, cell in enumerate(row):
        heading = cell.text.strip().casefold()
        role = next((role for role, start in _ROLES.items() if re.match(start, heading) and "?" not in heading), "")
        roles.setdefault(role, []).append(column)
    return roles if "text" in roles and roles.keys() & {"right", "option"} else {}


def _filled(row: list[Cell]) -> list[int]:
    return [column for column, cell in enumerate(row) if cell.text.strip()]


def _header(grid: Grid) -> tuple[int, Roles]:
    return next(((n, roles) for n, row in enumerate(grid.rows[:30]) if (roles := _roles(row))), (-1, {}))


def _score(grid: Grid) -> float:
    """2 with a header. Otherwise the share of its rows that have two cells or more."""
    rows = [row for row in grid.rows if _filled(row)]
    return 2 if _header(grid)[1] else sum(len(_filled(row)) > 1 for row in rows) / max(1, len(rows))


def is_like(text: str) -> bool:
    """Commas make columns only under a header, or where they are not followed by a space as in prose."""
    if any(_score(grid) == 2 for grid in splittings(text[:20_000])):
        return True
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    parted = sum(bool(re.search(r"\t|;(?! )|,(?![ 0-9])|[?\"],", line)) for line in lines)
    return 2 * parted >= len(lines) > 0 and not typed.has_its_signs(text)


def read(text: str, file: Path, listed: Listed) -> None:
    def score(grid: Grid) -> int:
        is_by_tabs = "\t" in text and not any("\t" in cell.text for row in grid.rows for cell in row)
        is_split_at_commas = ";" in text and any(";" in cell.text for row in grid.rows for cell in row)
        return round(100 * _score(grid)) + 60 * is_by_tabs - is_split_at_commas

    grid = read_grid(file, Choice(), score, Findings())
    top, roles = _header(grid)
    has_begun = bool(roles)
    lines = _first_lines(grid) if text and not roles else range(1, len(grid.rows) + 1)
    # In two columns, a card such as "front, back" looks like a header.
    if roles and len(_filled(grid.rows[top])) == 2 and any(len(_filled(row)) == 2 for row in grid.rows[:top]):
        top, roles, has_begun = -1, {}, False
    for index, row in list(enumerate(grid.rows))[top + 1 :]:
        cells = [row[column] for column in _filled(row)]
        is_blank = not any(
            column in _filled(row) for role in ("text", "option", "right") for column in roles.get(role, ())
        )
        is_title = not has_begun and len(cells) == 1 and not re.search("[?\t]", cells[0].text)
        if not cells or (roles and is_blank) or is_title or (roles and _roles(row) == roles):
            continue
        has_begun = True
        with listed.reading(lines[index]) as question:
            if roles:
                _under_header(question, row, roles, grid.rows[top])
            else:
                _with_no_header(question, cells)
            pictures = [picture for at, _, picture in grid.pictures if at == index]
            question.picture = next(iter(pictures), b"")
            if pictures[1:]:
                raise CannotUse(Phrase("it has more than one picture"))


def _first_lines(grid: Grid) -> list[int]:
    lines, line = [], 1
    for row in grid.rows:
        lines.append(line)
        line += 1 + sum(cell.text.count("\n") for cell in row)
    return lines


def _text_of(cell: Cell) -> str:
    if cell.lost or cell.doubt or re.fullmatch(r"#(NAME\?|VALUE!|REF!|DIV/0!|N/A|ERROR!)", cell.text):
        raise CannotUse(Phrase("the spreadsheet has made a date, a time or a formula of this cell"))
    return cell.text


def _with_no_header(question: Question, cells: list[Cell]) -> None:
    if len(cells) == 3 and re.fullmatch(r"[0-9]{1,3}[.)]?", cells[0].text):
        cells = cells[1:]
    question.text, *answers = map(_text_of, cells)
    if answers[1:]:
        question.wrong = answers
        raise CannotUse(
            Phrase("with no header, such as Question, Answer, Wrong, it is not clear which answer is right")
        )
    question.right = answers


def _under_header(question: Question, row: list[Cell], roles: Roles, header: list[Cell]) -> None:
    def cells(role: str) -> list[str]:
        return [_text_of(row[column]) if column < len(row) else "" for column in roles.get(role, ())]

    question.text, question.within, options = cells("text")[0], "".join(cells("within")[:1]), cells("option")
    question.right, question.wrong = cells("right"), cells("wrong")
    if "typing" in map(str.casefold, cells("typed")):
        question.right = options
    elif any(options):
        # Kahoot and Blooket say that their column holds the answers' numbers.
        is_by_number = any("(s)" in header[column].text for column in roles.get("right", ()))
        pointer, question.right, question.wrong = " ".join(question.right).strip(), [], question.wrong + options
        right = _pointed_at(pointer, options, is_by_number) if pointer else []
        question.right = [options[n] for n in right]
        question.wrong = cells("wrong") + [option for n, option in enumerate(options) if n not in right]
        if right and not any(question.wrong):
            raise CannotUse(Phrase("it has no wrong choice"))


def _pointed_at(pointer: str, options: list[str], is_by_number: bool) -> list[int]:
    """By numbers, by letters, or spelt out. A spreadsheet may have made 1.3 of `1,3`."""
    places = {label: n for n, option in enumerate(options[:10]) if option for label in (str(n + 1), "abcdefghij"[n])}
    labels = re.split(r"[\s,;.]+", pointer.casefold().strip(".,) "))
    pointed = sorted({places[label] for label in labels}) if set(labels) <= places.keys() else []
    spelt = [n for n, option in enumerate(options) if option.casefold() == pointer.casefold()]
    if pointed and (is_by_number or spelt in ([], pointed)):
        return pointed
    if len(spelt) == 1 and not pointed:
        return spelt
    if pointed:
        raise CannotUse(Phrase("it is not clear which choice is right"))
    raise CannotUse(Phrase("its answer, “{answer}”, is not one of its choices", answer=pointer))
