"""What Moodle's two formats share: answers that earn a share of the marks, and texts in HTML or Markdown."""

import re
from collections.abc import Callable
from decimal import Decimal, InvalidOperation
from typing import NamedTuple

from lockwright.findings import Phrase
from lockwright.questions.formats import markdown
from lockwright.questions.formats.html import LOOKS_LIKE_HTML, Html
from lockwright.questions.formats.lines import ListPicture
from lockwright.questions.listed import Listed, Settings
from lockwright.questions.ordering import give_letters, hide_the_right_choices, refers_to_others
from lockwright.questions.question import Blank, CannotUse, Choice, Mistake, Question
from lockwright.questions.rich import UNDERLINED, Rich, as_plain_text, as_source, as_typed
from lockwright.source.formulas.latex import BadFormula

Find = Callable[[str, str], ListPicture]
GAP = "_____"
_IN_ONE_LANGUAGE = re.compile(r"(?is)\{\s*mlang\s+([\w, -]+?)\s*\}(.*?)\{\s*mlang\s*\}")


class WeighedAnswer(NamedTuple):
    """An answer with the percentage of the marks that it earns."""

    text: Rich
    percent: float
    feedback: str = ""
    within: str = ""


class Shown(NamedTuple):
    """A text as Moodle would show it, with its pictures."""

    rich: Rich
    pictures: list[ListPicture]

    def as_an_answer(self) -> Rich:
        """Returns it as a choice or an answer. Raises CannotUse if it has a picture, which only a question can have."""
        if self.pictures:
            raise CannotUse(Phrase("an answer has a picture"))
        return self.rich


def shown(written: str, form: str, find: Find, settings: Settings) -> Shown:
    """Returns a text as Moodle shows it. `form` is "html", "markdown", "plain" or "moodle". Raises CannotUse."""
    written = _in_the_games_language(written, settings.language)
    if form == "markdown":
        written = markdown.as_html(written)
    elif form == "plain" or (form != "html" and not LOOKS_LIKE_HTML.search(written)):
        return Shown(Rich.of(written.strip()), [])
    read = Html(written if form in ("html", "markdown") else written.replace("\n", "<br>"), find)
    if read.fault:
        raise CannotUse(read.fault)
    if read.has_a_link:
        raise CannotUse(Phrase("it has a link, which a card cannot follow"))
    if read.rich.has(UNDERLINED) and not read.rich.is_all(UNDERLINED):
        raise CannotUse(Phrase("it has underlined words, which a card cannot show; make them bold"))
    return Shown(read.rich, read.pictures)


def remark(written: str, form: str, settings: Settings) -> str:
    """Returns feedback or a hint, as far as a card or the app can show it. It is no reason to lose its question."""
    try:
        unlinked = re.sub(r"(?i)</?(a|u)\b[^>]*>", "", written)
        source = as_source(shown(unlinked, form, lambda *_: ListPicture(b""), settings).rich)
        return source if as_plain_text(source) else ""
    except (CannotUse, BadFormula):
        return ""


def _in_the_games_language(written: str, language: str) -> str:
    offered = {code for found in _IN_ONE_LANGUAGE.finditer(written) for code in re.split(r"[, ]+", found[1].lower())}
    wanted = next(
        (code for code in (language.lower().replace("-", "_"), language[:2], "other") if code in offered), None
    )
    if offered and wanted is None:
        raise CannotUse(
            Phrase("it is written in several languages, and `{language}` is none of them", language=language)
        )
    return _IN_ONE_LANGUAGE.sub(
        lambda found: found[2] if wanted in re.split(r"[, ]+", found[1].lower()) else "", written
    )


def set_choices(question: Question, answers: list[WeighedAnswer], has_several: bool) -> None:
    """Gives a question its choices. Where one is to be picked, a choice that earns only some marks is wrong."""
    question.choices = [
        Choice(as_source(answer.text), answer.percent > 0 if has_several else answer.percent >= 100)
        for answer in answers
    ]
    give_letters(question)
    if question.right_choices[1:] and not has_several:
        raise CannotUse(Phrase("it has several choices of which any one is right, but a lock takes only one answer"))
    if question.right_choices and not question.explanation:
        praise = answers[question.choices.index(question.right_choices[0])].feedback
        question.explanation = praise if len(praise.split()) > 3 else ""


def blank_of_words(answers: list[WeighedAnswer], has_capitals: bool = False) -> Blank:
    """Returns the blank of a short-answer question.

    A star stands for anything at all. In `2*3` it can also be typed as it stands.
    """
    wildcard = re.compile(r"^\*|(?<!\\)\*$|[^\W\d]{2}\*|(?<!\\)\*[^\W\d]{2}")
    exact = [answer for answer in answers if not wildcard.search(answer.text.text)]
    blank = Blank(capitals=has_capitals)
    for answer in exact:
        text = as_typed(answer.text).replace("\\*", "*")
        if answer.percent >= 100:
            blank.answer.append(text)
        else:
            blank.mistakes.append(Mistake(text, answer.feedback))
    if not blank.answer and len(exact) < len(answers):
        raise CannotUse(Phrase("its answer has a wildcard"))
    return blank


def decimal_of(text: str) -> Decimal:
    """Returns a number as Moodle writes it. Raises CannotUse for anything else."""
    try:
        number = Decimal(text.strip().replace(",", "."))
    except InvalidOperation:
        number = Decimal("NaN")
    if not number.is_finite() or abs(number.adjusted()) > 60:
        raise CannotUse(Phrase("its answer is not a number"))
    return number


def blank_of_numbers(
    answers: list[WeighedAnswer], settings: Settings, units: dict[str, Decimal] | None = None
) -> Blank:
    """Returns the blank of a numerical question.

    `units` has how many of each make one of the unit that the answer is given in.
    """

    def figures(number: Decimal) -> str:
        """Returns a number as the game's language writes it.

        Moodle writes decimal points, whatever the game's language does.
        """
        text = f"{number.normalize():f}" if abs(number.adjusted()) < 15 else f"{number.normalize():e}"
        return text if settings.thousands == "," else text.replace(".", ",")

    right = [answer for answer in answers if answer.percent >= 100]
    tolerances = {decimal_of(answer.within or "0") for answer in right}
    if len(tolerances) > 1:
        raise CannotUse(Phrase("its answers have different tolerances"))
    blank = Blank(within="".join(figures(abs(within)) for within in tolerances if within))
    for unit, times in (units or {"": Decimal(1)}).items():
        blank.answer += [f"{figures(decimal_of(each.text.text) * times)} {unit}".strip() for each in right]
    for answer in answers:
        if answer.percent <= 0 and answer.feedback and answer.text.text != "*":
            blank.mistakes.append(Mistake(figures(decimal_of(answer.text.text)), answer.feedback))
    return blank


def hide_right_choices_that_come_first(listed: Listed) -> None:
    """Moves the right choices, if they always come first.

    Moodle shuffles choices, so a teacher may write the right one first every time. A card must not.
    """
    questions = [each for each in listed.questions if each.asked == "choices" and each.choices[0].letter]
    if len(questions) > 2 and sum(each.choices[0].right for each in questions) >= 0.8 * len(questions):
        for question in (each for each in questions if not refers_to_others(each)):
            hide_the_right_choices(question)
            give_letters(question)
