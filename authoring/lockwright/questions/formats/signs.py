"""What a line of a typed list begins with: a question's number, a choice's letter, "Answer:", or a heading."""

import re
from typing import Literal, NamedTuple

from lockwright.questions.formats.lines import Line
from lockwright.questions.rich import Rich

Role = Literal["answer", "hint", "explanation"]

_QUESTION = r"q|question|frage|aufgabe|pregunta|exercice|exercise|domanda|no\.?|n°"
_NUMBERED = re.compile(
    rf"(?i)\s*(?:({_QUESTION}) ?(?:n°|#|no\.?)? ?([0-9]{{1,4}})(?: ?[.):–-]+|(?=\s|$))"
    r"|\(?([0-9]{1,3}) ?(\.-|[.):](?![0-9])|\t|[-–] ))\s*"
)
_UNNUMBERED = re.compile(r"(?i)\s*(?:(?:q|question|frage|pregunta) ?[:.]|#q )\s*(?=\S)")
_A_SUM = re.compile(r"[0-9]+(?: ?[-–] | : )(?:[0-9(]|[a-z]\b.*=)")  # `10 - 4 = ?` is no tenth question
_ANSWER_IS = (
    r"(?:the )?(?:correct |right |bonnes? |richtige )?(?:answers?(?:\(s\))?|ans|solution|correct(?: option"
    r"| choice)?|key"
    r"|réponses?(?: correctes?)?|antwort(?:en)?|lösung|respuestas?(?: correctas?)?|solución|risposta"
    r"(?: corretta)?|resposta)"
)
_ROLES: dict[Role, re.Pattern[str]] = {
    "answer": re.compile(
        rf"(?i)\s*[-•✅✔✓→>]*\s*(?:{_ANSWER_IS}(?:\.? ?[:=–-]| is:? (?=\(?[a-j]\b))|ans\.|[ar] ?:)\s*"
    ),
    "hint": re.compile(r"(?i)\s*[-•]?\s*(?:hint|clue|tip|indice|hinweis|tipp|pista) ?:\s*"),
    "explanation": re.compile(
        r"(?i)\s*[-•]?\s*(?:(?:explanation|reason(?:ing)?|rationale|feedback|why|working|explication|justification"
        r"|erklärung|begründung|explicación)(?: ?:|$)|solution ?\(.*\)$|(?=(?:because|parce que|weil|porque) ))\s*"
    ),
}
_ANSWER_AT_THE_END = re.compile(
    rf"(?:(?<=[?.!)\]_…*])\s+|\t|\s{{2,}}|\s(?=[(\[A-Z]))([(\[]?)(?=(?i:{_ANSWER_IS}) ?:\s*\S)"
)
_SECTION = re.compile(
    r"(?i)(?:section|part|round|unit|chapter|topic|level|paper|partie|chapitre|thème|manche|teil|abschnitt|kapitel|runde"
    r"|sección|parte|tema|unidad|ronda) +(?:[0-9]+|[a-h]|[ivx]+|one|two|three|four|five)\b(?!.*\?$)"
)
_RULED = re.compile(r"[-=*#~_—]{3,}")
_FORM_FIELD = re.compile(
    r"(?i)(?:name|date|class|score|total|nom|prénom|classe|note|datum|klasse|nombre|fecha|clase) ?:"
    r"(?:\s*[_.…/]|\s*$|\s*[0-9]+ \w+$)"
)
_INSTRUCTION = re.compile(
    r"(?i)(?:instructions? ?:|directions ?:|consignes? ?:|answer (?:all|the|each|every)|you (?:may|can"
    r"|have [0-9]|must|will need)"
    r"|(?:circle|tick|choose|select|underline|mark) the (?:one |single )?(?:right|correct|best)|show "
    r"(?:all )?your work|good luck"
    r"|end of|well done|time allowed|répond(?:ez|s) (?:à|aux)|(?:cochez|entourez|choisissez) la bonne"
    r"|bonne chance|beantwortet? (?:alle|die)"
    r"|kreuzet? die richtige|viel erfolg|responde a|(?:marca|elige) la (?:respuesta|opción) correcta|buena suerte)"
)
A_SOURCE = r"(?:source|extract|extrait|document|quelle|fuente|poem|text[eo]?) (?-i:[A-H]|[0-9]+)\b"
_OPENS_A_PASSAGE = re.compile(
    rf"(?i)(?:{A_SOURCE}|read|use|look at|study|text|passage|for questions|questions [0-9]|lis(?:ez)?|observe[zr]?"
    r"|texte|lies|lest|lee|texto)\b"
)
SPEAKS_OF_A_PASSAGE = re.compile(
    r"(?i)\b(text[eo]?|passage|source [a-h]|extract|story|poem|paragraph|author|according|above|d['’]après"
    r"|laut|según)\b"
)
KEY_HEADING = re.compile(
    r"(?i)\W*(?:(?:the |correct )?answers?(?: key| sheet)?|key|mark scheme|solutions?|réponses|corrigé|correction"
    r"|lösung(?:en|sschlüssel|sblatt)?|antworten|respuestas|soluciones|solucionario)\b[^?.]{0,25}"
)


class Numbered(NamedTuple):
    """The number that a line begins with, how it is written, and the rest of the line."""

    value: int
    style: str  # the word before the number, or the mark after it
    rest: Rich


def numbered(line: Line) -> Numbered | None:
    """Returns the question's number that a line begins with, if it begins with one."""
    found = None if line.is_verbatim or _A_SUM.match(line.text) else _NUMBERED.match(line.rich.text)
    if found is None:
        return None
    return Numbered(int(found[2] or found[3]), (found[1] or found[4]).casefold(), line.rich.part(found.end()))


def after_question_word(line: Line) -> Rich | None:
    """Returns what follows "Q:" or "Question:"."""
    found = None if line.is_verbatim else _UNNUMBERED.match(line.rich.text)
    return found and line.rich.part(found.end())


def role_of(line: Line) -> tuple[Role, Rich] | None:
    """Whether it gives an answer, a hint or an explanation, and what it gives."""
    for role, pattern in _ROLES.items():
        if not line.is_verbatim and (found := pattern.match(line.rich.text)):
            return role, line.rich.part(found.end()).strip()
    return None


def gives_an_answer(line: Line) -> bool:
    """Whether the line begins with "Answer:" or the like."""
    role = role_of(line)
    return role is not None and role[0] == "answer"


def may_be_working(line: Line) -> bool:
    """Whether it begins "Solution:", which below an answer opens the working."""
    return bool(re.match(r"(?i)\W*(solution|solución|lösung)", line.text))


def with_its_answer_apart(line: Line) -> list[Line]:
    """Splits off an answer that stands at the end of its question's line.

    A line such as "What is half of 10? Answer: 5" becomes two, which keep its number.
    """
    found = None if line.is_verbatim or role_of(line) else _ANSWER_AT_THE_END.search(line.rich.text)
    head = found and line.rich.part(0, found.start())
    if not found or not head or re.search(r"(?i)\b(the|your|an?|one|la|die|correct|right)$", head.text):
        return [line]
    answer = line.rich.part(found.end(), -1 if found[1] and line.text[-1] in ")]" else None)
    return [
        Line(line.number, head, line.is_heading, pictures=line.pictures, fault=line.fault),
        Line(line.number, answer),
    ]


def is_surely_a_heading(line: Line) -> bool:
    """Whether a line is marked as a heading, names a section, or is a field such as "Name:"."""
    if line.is_verbatim or line.pictures or numbered(line) or role_of(line):
        return False
    is_titled = line.is_heading and not line.text.endswith("?")
    return is_titled or bool(len(line.text) < 90 and _SECTION.match(line.text)) or bool(_FORM_FIELD.match(line.text))


def is_a_rule(line: Line) -> bool:
    """Whether a line is only a row of dashes or the like."""
    return not line.is_verbatim and bool(_RULED.fullmatch(line.text))


def looks_like_a_heading(line: Line) -> bool:
    """Whether it is a few words that make no sentence, no sum and no gap."""
    is_bare = not re.search(r"^[\"“«„]|[.?!:,;=_…{}][\"”»’']?$|[=_]|[0-9]+ ?[-+×*/] ?[0-9]", line.text)
    is_plain = not (line.is_verbatim or line.pictures or line.fault)
    return (
        is_plain
        and is_bare
        and len(line.text.split()) <= 9
        and not line.text[:1].islower()
        and not opens_a_passage(line)
    )


def is_an_instruction(line: Line) -> bool:
    """Whether it tells pupils how to do the worksheet, which is of no use on a card."""
    return bool(_INSTRUCTION.match(line.text)) and not SPEAKS_OF_A_PASSAGE.search(line.text) and len(line.text) < 200


def opens_a_passage(line: Line) -> bool:
    """Whether a line says that a text to read follows."""
    return bool(_OPENS_A_PASSAGE.match(line.text))


def speaks_of_several(line: Line) -> bool:
    """Whether it is an instruction such as "Double these numbers"."""
    return bool(
        re.search(r"(?i)\b(each|these|the following|below|ces|chaque|diese|jede[nrs]?|est[ao]s|cada)\b", line.text)
    )


def section_name(heading: Line) -> str:
    """Returns "section a" for "Section A: Maps". Any other heading is its own name."""
    found = _SECTION.match(heading.text)
    return (found[0] if found else heading.text.rstrip(":")).casefold()
