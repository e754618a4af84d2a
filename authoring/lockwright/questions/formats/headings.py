"""What each column of a sheet holds, by its heading."""

import re
from collections import defaultdict

from lockwright.questions.number_words import number_of
from lockwright.source.sheets.cells import Cell, Grid

_QUESTION = "question|frage|pregunta|domanda|pergunta|questão|vraag"
_ANSWER = "answer|réponse|reponse|antwort|respuesta|risposta|resposta|antwoord"
_OPTION = f"{_ANSWER}|option|opt|op|choice|choix|proposition|prop|opci[oó]n|opzione|alternativ[ae]|auswahl|ans"
_CORRECT = r"correct|right|true answer|bonne|richtig|korrekt|lösung|loesung|solution|soluci[oó]n|key\b|corrett|cop$"
# The first that fits a heading counts. Headings are in small letters, with spaces between their words.
_ROLES = {
    "number": rf"(({_QUESTION}|q) ?)?(#|n[or°º]\.?|num(ber|[eé]ro|mer)?)$",
    "type": rf"(({_QUESTION}) ?)?(type?|tipo|art)$|type (of|de) question|typing",
    "picture": r".*\b(image|picture|photo|figure|diagram|img|bild|abbildung|imagen|illustration)\b(?! (alt|credit))",
    "sound": r".*\b(audio|sound|video|vidéo)\b",
    "hint": r"(.* )?(hint|clue|tip|indice|hinweis|tipp|pista)s?\b",
    "explanation": (
        r".*(expl[ai]|erkl(ä|ae)r|erl(ä|ae)uter|feedback|rationale|begr(ü|ue)nd|justifica|anecdote)|exp$"
        r"|why$"
    ),
    "passage": r"(passage|context[eo]?|kontext|reading|story|code|snippet|stimulus|scenario)\b",
    "": rf"({_QUESTION}) ?(id|name|title|category|level|points?|time|count)\b|.*\b(time|points?|count|score)\b",
    "text": (
        rf"(quiz )?({_QUESTION}|term|terme|begriff|término|prompt|front|stem|[ée]nonc[ée]|enunciado"
        r"|intitul[ée])[sn]?\b|q$"
    ),
    "wrong": (
        rf"(wrong|incorrect|distract|false answer|fausse|mauvaise|falsch|bad )|({_ANSWER})s? (fausse|incorrect"
        r"|falsa|errat|errad)"
    ),
    "option": rf"({_OPTION})s? ?\(?([0-9]|[a-j]|one|two|three|four|five)\b|[a-j0-9][.)]?$|a ?[0-9]$",
    "options": (
        r"(options|choices|choix|propositions|opciones|alternatives|possible answers|answer (options|choices)"
        r"|antwortmöglichkeiten)$"
    ),
    "right": rf"{_CORRECT}|{_ANSWER}|ans$|d[eé]finition|definición|back$",
    "within": r"tol[eé]ran|within|margin",
    "unit": r"(units?|unité|einheit|unidad)$",
}
_LANGUAGES = [
    "english anglais englisch inglés inglese en",
    "french français französisch francés francese fr",
    "german deutsch allemand alemán tedesco de",
    "spanish español espagnol spanisch spagnolo es",
    "italian italiano italien italienisch",
    "latin latein latín",
    "portuguese português portugais portugiesisch",
    "dutch nederlands niederländisch",
    "welsh cymraeg",
    "irish gaeilge",
    "polish polski polnisch",
    "russian русский russisch",
    "greek griechisch grec",
    "chinese mandarin pinyin",
    "japanese romaji kanji",
    "arabic",
    "turkish türkçe",
    "swedish svenska",
]
_KINDS_OF_THING = """
    word words meaning translation vocabulary vocab keyword phrase country capital element symbol name event date
    year formula unit quantity verb infinitive singular plural author book mot sens traduction pays capitale wort
    bedeutung übersetzung vokabel land hauptstadt palabra significado traducción país
"""
Roles = dict[str, list[int]]


def heading_of(cell: Cell) -> str:
    """Returns a cell's text in the form in which headings are compared."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|[_/]", " ", cell.text.strip())
    return " ".join(spaced.casefold().split()).rstrip(": ")


def _label_in(heading: str) -> int:
    """Returns the position that a choice's heading gives it, such as 2 for "Option B" or "Answer two"."""
    for word in re.findall(r"[^\W\d]+|[0-9]+", heading)[:2][::-1]:
        if re.fullmatch("[a-j]", word):
            return ord(word) - ord("a") + 1
        if (number := number_of(word)) is not None:
            return number
    return 0


def roles_of(row: list[Cell]) -> Roles:
    """Returns the columns that have each role. It is empty unless the row is a header."""
    roles: Roles = defaultdict(list)
    for column, cell in enumerate(row):
        heading = heading_of(cell)
        role = next((role for role, start in _ROLES.items() if re.match(start, heading)), "")
        # Kahoot and Blooket explain their columns at length.
        long_roles = (
            own for own, start in (("text", "question -"), ("right", "correct answer")) if heading.startswith(start)
        )
        role = role or next(long_roles, "")
        # A cell that asks something is a question, and so its row is no header. "Correct?" is a heading all the same.
        if heading and ("?" not in heading or (role == "right" and len(heading.rstrip("? ").split()) == 1)):
            roles[role].append(column)
    plain = [column for column in roles[""] if heading_of(row[column]) in ("text", "texte", "title")]
    if not roles["text"] and plain:
        roles["text"] = plain[:1]
    labels = {column: _label_in(heading_of(row[column])) for column in roles["option"]}
    roles["option"].sort(key=labels.__getitem__)  # an answer names a choice by its heading, wherever its column lies
    is_a_header = roles["text"] and (roles["right"] or roles["option"] or roles["options"])
    return {role: columns for role, columns in roles.items() if columns} if is_a_header else {}


def find_header(grid: Grid) -> tuple[int, Roles]:
    """Returns the position of the header and its roles, or -1 and none."""
    for position, row in enumerate(grid.rows[:30]):
        if roles := roles_of(row):
            # In two columns, a card such as "front, back" looks like a header.
            is_a_card = len(filled(row)) == 2 and any(len(filled(earlier)) == 2 for earlier in grid.rows[:position])
            return (-1, {}) if is_a_card else (position, roles)
    return -1, {}


def filled(row: list[Cell]) -> list[int]:
    """Returns the positions of the cells that are not empty."""
    return [column for column, cell in enumerate(row) if cell.text.strip()]


def is_a_header_of_pairs(rows: list[list[Cell]]) -> bool | None:
    """Whether the first of these rows of two cells names its columns. None if that cannot be told."""
    first, *others = ([heading_of(cell) for cell in row] for row in rows)

    def language(word: str) -> int | None:
        return next((n for n, names in enumerate(_LANGUAGES) if word in names.split()), None)

    def names_a_column(word: str) -> bool:
        return (
            any(language(part) is not None or part in _KINDS_OF_THING.split() for part in re.findall(r"\w+", word)[:2])
            and len(word.split()) < 4
        )

    is_bold = [all(cell.runs and all(run.is_bold for run in cell.runs) for cell in row) for row in rows]
    if not others or "?" in first[0]:
        return False
    if is_bold[0] and not any(is_bold[1:]):
        return True
    if all(map(names_a_column, first)):
        is_one_word_twice = language(first[0]) is not None and language(first[0]) == language(first[1])
        is_like_the_rest = any(all(map(names_a_column, row)) for row in others)
        return not is_one_word_twice if not is_like_the_rest or is_one_word_twice else None
    are_numbers = len(others) > 2 and all(re.search("[0-9]", row[1]) for row in others)
    if are_numbers and not re.search("[0-9]", first[1]) and names_a_column(first[1]):
        return True
    capitals = [all(cell.text[:1].isupper() for cell in row) for row in rows]
    return None if len(others) > 4 and capitals[0] and not any(row[0].text[:1].isupper() for row in rows[1:]) else False
