"""Questions in rows: a teacher's own sheet, Kahoot's and Blooket's templates, Quizlet's export, two pasted columns."""

import ast
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from lockwright.findings import Phrase
from lockwright.questions.answers import ASKS_FOR_AN_ORDER, blank_of, set_typed_answer
from lockwright.questions.formats import answer_column, signs
from lockwright.questions.formats.headings import Roles, filled, find_header, heading_of, is_a_header_of_pairs, roles_of
from lockwright.questions.formats.html import raised_or_lowered
from lockwright.questions.formats.lines import Line, ListPicture, find_picture, set_picture
from lockwright.questions.formats.pointing import UNCLEAR_CHOICE, mark_choices
from lockwright.questions.formats.typed import WANTS_CHOICES
from lockwright.questions.formats.weighed import Shown
from lockwright.questions.listed import Doubt, Listed, Place
from lockwright.questions.ordering import give_letters, hide_the_right_choices
from lockwright.questions.question import Blank, CannotUse, Choice, Question
from lockwright.questions.rich import BOLD, ITALIC, UNDERLINED, Rich, as_plain_text, as_source, as_typed
from lockwright.source.disk.files import tidy
from lockwright.source.formulas.latex import BadFormula
from lockwright.source.sheets.cells import Cell, Grid

_IS_TYPED = re.compile(r"(?i)typing|typed?|fill|short|blank|text entry")
_HAS_NO_ANSWER = re.compile(r"(?i)open.ended|poll|essay|draw|survey")
_ERRORS = r"#(NAME\?|VALUE!|REF!|DIV/0!|N/A|ERROR!)"


def score(grid: Grid) -> float:
    """Returns how much a grid looks like a list: 2 if it has a header, or else the share of its rows with two cells or
    more.
    """
    rows = [row for row in grid.rows if filled(row)]
    return 2 if find_header(grid)[1] else sum(len(filled(row)) > 1 for row in rows) / max(1, len(rows))


def as_a_sheet_shows(cell: Cell) -> Shown:
    """Returns a cell's text with its styles. Raises CannotUse if a card cannot show it."""
    if cell.time:
        return Shown(Rich.of(cell.time), [])
    if cell.lost or cell.doubt or re.fullmatch(_ERRORS, cell.text):
        raise CannotUse(Phrase("the spreadsheet has made a date or a formula of one of its cells"))
    parts = []
    for run in cell.runs:
        style = BOLD * run.is_bold + ITALIC * run.is_italic + UNDERLINED * run.is_underlined
        is_small = run.height and run.text.strip()
        parts.append(
            raised_or_lowered(run.text, run.height == "raised", style) if is_small else Rich.of(tidy(run.text), style)
        )
    rich = Rich.join(parts).strip() if parts else Rich.of(cell.text)
    if rich.has(UNDERLINED) and not rich.is_all(UNDERLINED):
        raise CannotUse(Phrase("it has underlined words, which a card cannot show; make them bold"))
    return Shown(rich, [])


@dataclass
class QuestionSheet:
    """A grid that is being read as questions."""

    grid: Grid
    lines: Sequence[int]  # on which each row begins
    listed: Listed
    show: Callable[[Cell], Shown] = as_a_sheet_shows
    roles: Roles = field(default_factory=dict)
    header: list[Cell] = field(default_factory=list)

    def places(self, row: int, columns: Sequence[int] | None = None) -> list[Place]:
        return [(row, column) for column in filled(self.grid.rows[row]) if columns is None or column in columns]

    def skip(self, row: int) -> None:
        text = ", ".join(self.grid.rows[row][column].text for column in filled(self.grid.rows[row]))
        self.listed.skip(self.lines[row], text, self.places(row))

    def cells(self, row: int, role: str) -> list[Cell]:
        own = self.grid.rows[row]
        return [own[column] if column < len(own) else Cell() for column in self.roles.get(role, ())]

    def texts(self, row: int, role: str) -> list[Rich]:
        """Returns the choices in a row. Raises CannotUse."""
        return [self.show(cell).as_an_answer() for cell in self.cells(row, role)]

    def pictures(self, row: int) -> list[ListPicture]:
        return [ListPicture(data) for at, _, data in self.grid.pictures if at == row]


def read(sheet: QuestionSheet) -> None:
    """Reads each row of a sheet into its list. Raises Doubt."""
    top, sheet.roles = find_header(sheet.grid)
    rows = [row for row, cells in enumerate(sheet.grid.rows) if filled(cells)]
    if sheet.roles and sheet.listed.settings.header != "no":
        sheet.header = sheet.grid.rows[top]
        _read_under_a_header(sheet, [row for row in rows if row <= top], [row for row in rows if row > top])
    else:
        _read_pairs(sheet, rows)
    sheet.listed.close({place: sheet.lines[row] for row in rows for place in sheet.places(row)})


def _read_pairs(sheet: QuestionSheet, rows: list[int]) -> None:
    """Reads a sheet that has a question and its answer on each row, perhaps with a number before them."""
    cells = {row: [sheet.grid.rows[row][column] for column in filled(sheet.grid.rows[row])] for row in rows}
    is_numbered = 2 * sum(
        len(own) == 3 and bool(re.fullmatch(r"[0-9]{1,3}[.)]?", own[0].text)) for own in cells.values()
    ) > len(rows)
    numbers = {row: own.pop(0).text.strip(".)") for row, own in cells.items() if is_numbered and len(own) == 3}
    pairs = [row for row in rows if len(cells[row]) == 2]
    has_header = bool(pairs) and _has_a_header(sheet, [cells[row] for row in pairs], pairs[0])
    is_vocabulary = 2 * sum(bool(re.search(r"\?|__|(\S+ ){5}", cells[row][0].text)) for row in pairs) < len(pairs)
    label = cells[pairs[0]][1].text if has_header else ""
    instruction = ""  # such as "Write the plural.", which is part of each question below it
    for row in rows:
        first = Line(row, Rich.of(cells[row][0].text))
        if len(cells[row]) == 1:
            is_a_task = is_vocabulary and first.text.endswith((".", ":")) and not signs.is_an_instruction(first)
            is_a_task = is_a_task and not signs.numbered(first) and row < max(pairs, default=0)
            instruction = f"{as_source(first.rich)}\n\n" if is_a_task else ""
        is_a_title = len(cells[row]) == 1 and (
            instruction or (row < min(pairs, default=0) and "?" not in first.text) or signs.is_surely_a_heading(first)
        )
        if is_a_title or (has_header and row == pairs[0]):
            sheet.skip(row)
            continue
        with sheet.listed.reading(sheet.lines[row], sheet.places(row), numbers.get(row, "").strip("#No")) as question:
            text, pictures = sheet.show(cells[row][0])
            question.text = instruction + as_source(text)
            set_picture(question, pictures + sheet.pictures(row))
            answers = [sheet.show(cell).as_an_answer() for cell in cells[row][1:]]
            if answers[1:]:
                question.choices = [Choice(as_source(answer)) for answer in answers]
                raise CannotUse(
                    Phrase("with no header, such as Question, Answer, Wrong, it is not clear which answer is right")
                )
            _set_typed(question, "".join(map(as_typed, answers)), sheet, is_vocabulary)
            for blank in question.blanks:
                blank.label = blank.label or (label and f"{label}:")


def _has_a_header(sheet: QuestionSheet, pairs: list[list[Cell]], row: int) -> bool:
    if sheet.listed.settings.header:
        return sheet.listed.settings.header == "yes"
    if (verdict := is_a_header_of_pairs(pairs)) is not None:
        return verdict
    question = Phrase("is “{row}” the heading of the columns?", row=", ".join(cell.text for cell in pairs[0]))
    raise Doubt(
        "header", sheet.lines[row], question, {"yes": Phrase("it is a heading"), "no": Phrase("it is a question")}
    )


def _set_typed(question: Question, answer: str, sheet: QuestionSheet, is_vocabulary: bool) -> None:
    if answer and WANTS_CHOICES.match(as_plain_text(question.text)):
        raise CannotUse(Phrase("it seems to have choices, and none were found"))
    set_typed_answer(question, answer, sheet.listed.settings, is_vocabulary)


def _read_under_a_header(sheet: QuestionSheet, head: list[int], rows: list[int]) -> None:
    for row in head[:-1]:
        sheet.skip(row)
    _settle_roles(sheet, rows)
    used = {column for role, columns in sheet.roles.items() if role for column in columns}
    unused = sorted({column for row in rows for column in filled(sheet.grid.rows[row])} - used)
    sheet.listed.accounted.update(sheet.places(head[-1], sorted(set(range(len(sheet.header))) - set(unused))))
    for column in unused:
        name = sheet.header[column].text if column < len(sheet.header) else ""
        places = [place for row in (head[-1], *rows) for place in sheet.places(row, [column])]
        sheet.listed.skip(sheet.lines[head[-1]], name or f"({column + 1})", places)
    has_lost_choices = _has_choices_under_unknown_headings(sheet, rows, unused)
    readings = answer_column.decide([_as_a_row(sheet, row) for row in rows], _stated_reading(sheet))
    is_vocabulary = heading_of(sheet.header[sheet.roles["text"][0]]).startswith(("term", "begriff", "térm", "front"))
    for row in rows:
        places = sheet.places(row, sorted(used))
        texts = [
            cell.text
            for role in ("text", "option", "options", "right", "wrong")
            for cell in sheet.cells(row, role)
            if cell.text
        ]
        is_a_heading = len(texts) == 1 and signs.is_surely_a_heading(Line(row, Rich.of(texts[0])))
        if not texts:
            sheet.listed.accounted.update(places)  # a template's row that holds only its number
        elif is_a_heading or roles_of(sheet.grid.rows[row]) == roles_of(sheet.header):
            sheet.listed.skip(sheet.lines[row], ", ".join(texts), places)
        else:
            number = "".join(cell.text for cell in sheet.cells(row, "number")[:1]).strip(".)")
            with sheet.listed.reading(sheet.lines[row], places, number if len(number) < 7 else "") as question:
                _fill_text(question, sheet, row)
                if has_lost_choices:
                    raise CannotUse(Phrase("it seems to have choices, and none were found"))
                _fill_answers(question, sheet, row, readings, is_vocabulary)


def _settle_roles(sheet: QuestionSheet, rows: list[int]) -> None:
    """Corrects the roles by what the columns hold."""
    roles = sheet.roles
    known = {column for columns in roles.values() for column in columns}
    # Blooket marks a typed question in a column that has no heading.
    typing = {n for row in rows for n, cell in enumerate(sheet.grid.rows[row]) if cell.text.casefold() == "typing"}
    roles["type"] = roles.get("type", []) + sorted(typing - known)
    if len(roles.get("option", ())) == 1 and "right" not in roles:
        roles["right"] = roles.pop("option")  # Q and A
    # If no row's correct answer names one of its options, those are its wrong choices.
    has_pointers = any(
        answer_column.reading_of([_as_a_row(sheet, row) for row in rows], n, "")
        for n in range(len(roles.get("right", ())))
    )
    says_correct = any(
        re.search("correct|right|richtig|bonne", heading_of(sheet.header[n])) for n in roles.get("right", ())
    )
    is_spelt = any(len(cell.text) > 3 for row in rows for cell in sheet.cells(row, "right"))
    if "option" in roles and says_correct and is_spelt and not has_pointers and len(rows) > 2:
        roles["wrong"] = roles.get("wrong", []) + roles.pop("option")
    roles[""] = roles.get("", []) + roles["text"][1:]
    roles["text"] = roles["text"][:1]


def _has_choices_under_unknown_headings(sheet: QuestionSheet, rows: list[int], unused: list[int]) -> bool:
    """Whether the answers point into columns that were not understood, so that they must not be asked as words."""
    if not unused or sheet.roles.keys() & {"option", "options", "wrong"}:
        return False
    pointing = 0
    for row in rows:
        answer = "".join(cell.text for cell in sheet.cells(row, "right")[:1])
        others = [sheet.grid.rows[row][column].text for column in filled(sheet.grid.rows[row]) if column in unused]
        is_a_label = re.fullmatch("[a-eA-E0-4]", answer) and sum(len(each) > 1 for each in others) > 2
        pointing += bool(is_a_label or (len(answer) > 1 and answer in others and len(others) > 1))
    return 2 * pointing > len(rows)


def _stated_reading(sheet: QuestionSheet) -> str:
    """Returns the reading of the answer column that the sheet itself states.

    Kahoot's and Blooket's templates say that their column holds the answers' numbers.
    """
    is_a_template = any("(s)" in sheet.header[column].text for column in sheet.roles.get("right", ()))
    counts_from_zero = any(
        heading_of(sheet.header[column]).endswith("0") for column in sheet.roles.get("option", ())[:1]
    )
    is_quizizz = any(heading_of(cell) == "time in seconds" for cell in sheet.header)
    return sheet.listed.settings.answers or (
        "from-0" if counts_from_zero else "from-1" if is_a_template or is_quizizz else ""
    )


def _options(sheet: QuestionSheet, row: int) -> list[Rich]:
    """Returns the texts of the row's cells that have this role. Raises CannotUse."""
    return sheet.texts(row, "option") or [part for cell in sheet.texts(row, "options") for part in _listed_in(cell)]


def _listed_in(cell: Rich, may_be_one: bool = False) -> list[Rich]:
    """Returns choices that share a cell. Raises CannotUse."""
    text = cell.text.strip()
    if re.fullmatch(r"""(?s)\[\s*['"].*['"]\s*\]""", text):
        try:
            # NumPy writes its lists with no commas.
            return [Rich.of(str(each)) for each in ast.literal_eval(re.sub(r"""(?<=['"])\s+(?=['"])""", ", ", text))]
        except (ValueError, SyntaxError):
            raise CannotUse(Phrase("it seems to have choices, and none were found")) from None
    separator = next((each for each in ("\n", "|", ";") if each in text), "")
    if may_be_one or not text:
        return [cell] if text else []
    if not separator:
        raise CannotUse(Phrase("it seems to have choices, and none were found"))
    parts = [cell.part(*found.span()).strip() for found in re.finditer(f"[^{separator}]+", cell.text)]
    labels = [re.match(r"\(?[a-jA-J][.)] +", part.text) for part in parts]
    return (
        [part.part(label.end()) for part, label in zip(parts, labels, strict=True) if label] if all(labels) else parts
    )


def _as_a_row(sheet: QuestionSheet, row: int) -> answer_column.Row:
    try:
        is_typed = any(_IS_TYPED.match(cell.text) for cell in sheet.cells(row, "type"))
        options = [] if is_typed else list(map(as_typed, _options(sheet, row)))
        return answer_column.Row(sheet.lines[row], options, list(map(as_typed, sheet.texts(row, "right"))))
    except (CannotUse, BadFormula):
        return answer_column.Row(sheet.lines[row], [], [""] * len(sheet.roles.get("right", ())))


def _fill_text(question: Question, sheet: QuestionSheet, row: int) -> None:
    texts = [sheet.show(cell) for role in ("passage", "text") for cell in sheet.cells(row, role)]
    question.text = "\n\n".join(as_source(each.rich) for each in texts if each.rich) if texts[-1].rich else ""
    question.hint, question.explanation = (
        "\n".join(as_source(each) for each in sheet.texts(row, role) if each) for role in ("hint", "explanation")
    )
    names = [
        cell.text
        for cell in sheet.cells(row, "picture")
        if cell.text.casefold() not in ("", "-", "none", "null", "no", "n/a", "0", "false")
    ]
    named = [find_picture(name, "", sheet.listed.settings.folder) for name in names]
    set_picture(question, (sheet.pictures(row) or named) + [picture for each in texts for picture in each.pictures])
    if any(cell.text for cell in sheet.cells(row, "sound")):
        raise CannotUse(Phrase("it has a sound or a film, which a card cannot play"))


def _fill_answers(question: Question, sheet: QuestionSheet, row: int, readings: list[str], is_vocabulary: bool) -> None:
    options = _options(sheet, row)
    right = [each for each in sheet.texts(row, "right") if each]
    wrong = [part for cell in sheet.texts(row, "wrong") for part in _listed_in(cell, may_be_one=True)]
    kind = " ".join(cell.text for cell in sheet.cells(row, "type"))
    if _HAS_NO_ANSWER.search(kind):
        raise CannotUse(Phrase("Lockwright cannot ask a question of the type `{kind}`", kind=kind))
    if any(options) and _IS_TYPED.match(kind):
        blanks = [blank_of(as_typed(each), "", question.line, sheet.listed.settings, True) for each in options if each]
        question.blanks = [Blank([answer for blank in blanks for answer in blank.answer])]
    elif any(options):
        _fill_options(question, sheet, row, readings)
    elif wrong:
        question.choices = [Choice(as_source(each), each in right) for each in dict.fromkeys([*right, *wrong])]
        if set(right) & set(wrong):
            raise CannotUse(Phrase("the same answer is marked both right and wrong"))
        hide_the_right_choices(question)
    else:
        unit = "".join(
            cell.text for cell in sheet.cells(row, "unit")[:1] if not cell.text[:1].isdecimal() and len(cell.text) < 8
        )
        answers = [
            f"{as_typed(each)} {unit}".strip() if each.text[-1].isdecimal() else as_typed(each) for each in right
        ]
        _set_typed(question, " / ".join(dict.fromkeys(answers)), sheet, is_vocabulary)
        for blank in question.blanks:
            blank.within = blank.within or "".join(cell.text for cell in sheet.cells(row, "within")[:1])


def _fill_options(question: Question, sheet: QuestionSheet, row: int, readings: list[str]) -> None:
    options = _options(sheet, row)
    own = _as_a_row(sheet, row)
    kept = [position for position, option in enumerate(options) if option]
    question.choices = [Choice(as_source(options[position])) for position in kept]
    headings = [sheet.header[column].text.strip(" .)") for column in sheet.roles.get("option", ())]
    give_letters(question, are_capitals=not any(re.search("(^|[ _])[a-j]$", each) for each in headings))
    for choice, position in zip(question.choices, kept, strict=True):
        # After an empty cell, a choice keeps the letter of its column.
        choice.letter = choice.letter and chr(ord("A" if choice.letter.isupper() else "a") + position)
    named = [
        answer_column.positions(answer, own.options, reading)
        for answer, reading in zip(own.answers, readings, strict=True)
        if answer and reading
    ]
    if not any(own.answers):
        named = [[position for position in kept if options[position].is_all(BOLD)]]
    elif not any(named):
        raise CannotUse(
            Phrase("its answer, “{answer}”, is not one of its choices", answer=next(filter(None, own.answers)))
        )
    if any(each != named[0] for each in named):
        raise CannotUse(UNCLEAR_CHOICE)
    positions = [kept.index(position) for position in named[0]]
    # Only its words can make a row an order: the templates list several right answers in any order.
    mark_choices(question, positions if ASKS_FOR_AN_ORDER.search(question.text) else sorted(positions))
