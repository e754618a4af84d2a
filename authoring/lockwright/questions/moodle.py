"""Moodle's XML export, whose texts may hold HTML, formulas and a picture."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from lockwright.findings import Document, Finding, Phrase, Refused, Span
from lockwright.questions.marking import Answer, decimal_of, from_html, mark_choices, mark_numbers, mark_words
from lockwright.questions.question import CannotUse, Listed, Question
from lockwright.runtime.files import shown_path


def is_like(text: str) -> bool:
    return bool(re.match(r"\s*<(\?xml|!--|!DOCTYPE|quiz\b)", text))


def _parsed(text: str, file: Path) -> Element:
    """Each element has its `line`. An entity is refused, since a few can stand for gigabytes."""
    parser, builder = expat.ParserCreate("utf-8"), TreeBuilder()

    def refuse(*_: object) -> None:
        raise expat.ExpatError("it declares an entity")

    parser.StartElementHandler = lambda tag, given: builder.start(tag, given | {"line": str(parser.CurrentLineNumber)})
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse
    try:
        parser.Parse(text.rstrip(), True)
    except expat.ExpatError as error:
        span = Span(Document(shown_path(file), text), parser.CurrentLineNumber)
        message = Phrase("this XML cannot be read: {error}", error=error)
        raise Refused(Finding("syntax", message, span, Phrase("export it again"))) from None
    return builder.close()


def read(text: str, file: Path, listed: Listed) -> None:
    for element in _parsed(text, file).iter("question"):
        if element.get("type") != "category":
            with listed.reading(int(element.attrib["line"])) as question:
                _fill(question, element)


def _text(element: Element | None, question: Question | None = None, is_plain: bool = False) -> str:
    text = "" if element is None else element.findtext("text", "")
    if element is None or is_plain or element.get("format") in ("plain_text", "markdown"):
        return text.strip()
    if element.get("format") != "html" and not re.search(r"</\w+>|<(br|img)\b|&\w+;", text):
        return text.strip()
    return from_html(text, question, {each.get("name", ""): each.text or "" for each in element.iter("file")})


def _fill(question: Question, element: Element) -> None:
    kind = element.get("type", "")
    question.text = _text(element.find("questiontext"), question)
    if kind not in ("multichoice", "truefalse", "shortanswer", "numerical", "matching", "match"):
        question.text = question.text if kind != "cloze" else ""
        raise CannotUse(
            Phrase("it is an essay") if kind == "essay" else Phrase("its type, `{kind}`, has no lock", kind=kind)
        )
    answers = [
        Answer(
            _text(each, is_plain=kind != "multichoice"),
            float(decimal_of(each.get("fraction", "0"))),
            each.findtext("tolerance", ""),
        )
        for each in element.findall("answer")
    ]
    if kind in ("multichoice", "truefalse"):
        mark_choices(question, answers, has_several=element.findtext("single", "").strip() in ("false", "0"))
    elif kind == "shortanswer":
        mark_words(question, answers)
    elif kind == "numerical":
        mark_numbers(question, answers)
    else:
        pairs = ([_text(each), _text(each.find("answer"), is_plain=True)] for each in element.findall("subquestion"))
        question.pairs = [pair for pair in pairs if pair[0]]
