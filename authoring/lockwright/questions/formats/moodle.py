"""Moodle's XML export, whose texts may hold HTML, Markdown, formulas and a picture."""

import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from lockwright.findings import Document, Finding, Phrase, Refused, Span
from lockwright.questions.formats import signs, weighed
from lockwright.questions.formats.lines import Line, ListPicture, find_picture, set_picture
from lockwright.questions.formats.weighed import GAP, Shown, WeighedAnswer
from lockwright.questions.listed import Listed, Settings
from lockwright.questions.ordering import give_letters, mix_up_an_order
from lockwright.questions.question import Blank, CannotUse, Choice, Question
from lockwright.questions.rich import Rich, as_source
from lockwright.questions.truth import truth_choices, truth_of
from lockwright.runtime.files import shown_path
from lockwright.source.xml import BadXml, read_xml

_FORMS = {"html": "html", "markdown": "markdown", "plain_text": "plain"}
_EMBEDDED = re.compile(r"\{[0-9]*:([A-Z_]+):((?:\\.|[^}\\])*)\}")
_TYPED_GAPS = {"SHORTANSWER": False, "SA": False, "MW": False, "SHORTANSWER_C": True, "SAC": True, "MWC": True}


def is_like(text: str) -> bool:
    """Whether a text begins as Moodle's XML does."""
    return bool(re.match(r"\s*<(\?xml|!DOCTYPE|quiz\b)|\s*<!--(?s:.*)<quiz\b", text))


def parsed(text: str | bytes, file: Path) -> Element:
    """Parses the XML of a list of questions, and gives each element its `line`. Raises Refused."""
    try:
        return read_xml(text.strip(), notes_lines=True)
    except BadXml as error:
        span = Span(Document(shown_path(file), text if isinstance(text, str) else ""), error.line)
        message = Phrase("this XML cannot be read: {error}", error=error)
        raise Refused(Finding("syntax", message, span, Phrase("export it again"))) from None


def read(text: str, file: Path, listed: Listed) -> None:
    """Reads the questions of Moodle's XML into `listed`."""
    elements = list(parsed(text, file).iter("question"))
    passage: list[int] = []
    is_used = False
    for position, element in enumerate(elements):
        line = int(element.attrib["line"])
        kind = element.get("type")
        words = re.sub("<(?!img)[^>]*>", "", element.findtext("questiontext/text") or "").strip()
        as_a_line = Line(line, Rich.of(words))
        is_a_heading = not words or signs.is_an_instruction(as_a_line) or signs.looks_like_a_heading(as_a_line)
        if kind == "category" or (kind == "description" and is_a_heading and "<" not in words):
            listed.skip(line, element.findtext("category/text") or words, [position])
            passage = []
        elif kind == "description":
            passage = [*([] if is_used else passage), position]
            is_used = False
        else:
            with listed.reading(line, [position, *([] if is_used else passage)]) as question:
                _fill(question, element, [elements[each] for each in passage], listed.settings)
            is_used = True
    if not any(
        element.findtext("shuffleanswers", "").strip() in ("0", "false")
        for element in elements
        if element.get("type") == "multichoice"
    ):
        weighed.hide_right_choices_that_come_first(listed)
    listed.close({position: int(element.attrib["line"]) for position, element in enumerate(elements)})


def _shown(element: Element | None, settings: Settings, form: str = "", text: str | None = None) -> Shown:
    """Returns the element's text, with the pictures that it holds itself."""
    if element is None:
        return Shown(Rich(), [])
    files = {each.get("path", "/") + each.get("name", ""): each.text or "" for each in element.findall("file")}

    def find(address: str, alt: str) -> ListPicture:
        name = unquote(address.partition("?")[0]).removeprefix("@@PLUGINFILE@@")
        own = f"data:;base64,{files[name]}" if name in files else address
        return find_picture(own, alt, settings.folder)._replace(name=name.lstrip("/"))

    written = element.findtext("text", "") if text is None else text
    return weighed.shown(written, form or _FORMS.get(element.get("format", ""), "moodle"), find, settings)


def _remark(element: Element | None, settings: Settings) -> str:
    if element is None:
        return ""
    return weighed.remark(element.findtext("text", ""), _FORMS.get(element.get("format", ""), "moodle"), settings)


def _old_picture(element: Element) -> list[ListPicture]:
    """Returns the picture of a question from an old Moodle.

    Before version 2, Moodle kept a question's picture beside its text.
    """
    name = element.findtext("image", "").strip()
    data = element.findtext("image_base64", "").strip()
    return [find_picture(f"data:;base64,{data}", "", None)._replace(name=name)] if name or data else []


def _fill(question: Question, element: Element, passages: list[Element], settings: Settings) -> None:
    kind = element.get("type", "")
    written = element.findtext("questiontext/text", "")
    texts = [_shown(each.find("questiontext"), settings) for each in passages]
    texts.append(
        _shown(element.find("questiontext"), settings, text=_EMBEDDED.sub(GAP, written) if kind == "cloze" else written)
    )
    question.text = "\n\n".join(as_source(each.rich) for each in texts if each.rich)
    pictures = [picture for each in (*passages, element) for picture in _old_picture(each)]
    set_picture(question, pictures + [picture for each in texts for picture in each.pictures])
    question.hint = "\n".join(filter(None, (_remark(each, settings) for each in element.findall("hint"))))
    question.explanation = _remark(element.find("generalfeedback"), settings)
    if kind == "cloze":
        question.blanks = _gaps(written, settings)
    elif kind in ("matching", "match"):
        for pair in element.findall("subquestion"):
            thing = as_source(_shown(pair, settings).as_an_answer())
            partner = as_source(_shown(pair.find("answer"), settings, "plain").rich)
            question.pairs += [[thing, partner]] if thing else []
            question.choices += [Choice(partner)] if partner and not thing else []
    elif kind in ("multichoice", "multichoiceset", "truefalse", "shortanswer", "numerical", "ordering"):
        _set_answers(question, element, kind, settings)
    else:
        raise CannotUse(
            Phrase("it is an essay")
            if kind == "essay"
            else Phrase("Lockwright cannot ask a question of the type `{kind}`", kind=kind)
        )


def _set_answers(question: Question, element: Element, kind: str, settings: Settings) -> None:
    answers = [
        WeighedAnswer(
            _shown(
                each, settings, "" if kind in ("multichoice", "multichoiceset", "ordering") else "plain"
            ).as_an_answer(),
            float(weighed.decimal_of(each.get("fraction", "0"))),
            _remark(each.find("feedback"), settings),
            each.findtext("tolerance", "").strip(),
        )
        for each in element.findall("answer")
    ]
    truths = [truth_of(answer.text.text) for answer in answers if answer.percent >= 100]
    if kind == "truefalse" and truths in ([True], [False]):
        question.choices = truth_choices(truths == [True], settings.language)
    elif kind == "shortanswer":
        question.blanks = [weighed.blank_of_words(answers, element.findtext("usecase", "").strip() in ("1", "true"))]
    elif kind == "numerical":
        units = {
            each.findtext("unit_name", "").strip(): weighed.decimal_of(each.findtext("multiplier", "1"))
            for each in element.findall("units/unit")
        }
        question.blanks = [weighed.blank_of_numbers(answers, settings, units)]
    elif kind == "ordering":
        question.choices = [Choice(as_source(each.text), place=place) for place, each in enumerate(answers, 1)]
        mix_up_an_order(question)
    else:
        has_several = kind == "multichoiceset" or element.findtext("single", "").strip() in ("false", "0")
        weighed.set_choices(question, answers, has_several)
        give_letters(question, element.findtext("answernumbering", "").strip() == "ABCD")


def _gaps(written: str, settings: Settings) -> list[Blank]:
    """Returns the gaps of a cloze question, if each is typed."""
    blanks = []
    for kind, entries in _EMBEDDED.findall(written):
        answers = []
        for entry in re.split(r"(?<!\\)~", entries):
            found = re.fullmatch(r"(?s)(=|%-?[0-9.]+%)?(.*?)(?:(?<![\\&])#(.*))?", entry.strip())
            assert found
            percent = 100 if found[1] == "=" else float(weighed.decimal_of((found[1] or "0").strip("%")))
            text = weighed.shown(
                re.sub(r"\\(.)", r"\1", found[2]), "html", lambda *_: ListPicture(b""), settings
            ).as_an_answer()
            value, _, within = text.text.partition(":") if kind in ("NUMERICAL", "NM") else (text.text, "", "")
            answers += (
                [WeighedAnswer(Rich.of(value), percent, weighed.remark(found[3] or "", "html", settings), within)]
                if value
                else []
            )
        if kind in ("NUMERICAL", "NM"):
            blanks.append(weighed.blank_of_numbers(answers, settings))
        elif kind in _TYPED_GAPS:
            blanks.append(weighed.blank_of_words(answers, _TYPED_GAPS[kind]))
        else:
            raise CannotUse(Phrase("Lockwright cannot ask a question of the type `{kind}`", kind=f"cloze {kind}"))
    for number, blank in enumerate(blanks if blanks[1:] else (), 1):
        blank.label = f"({number})"
    return blanks
