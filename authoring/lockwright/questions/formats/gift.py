"""Moodle's GIFT format: `::title:: Which is a planet? {=Mars ~Atlas}`."""

import re
from dataclasses import dataclass, field
from functools import partial

from lockwright.findings import Phrase
from lockwright.questions.formats import signs, weighed
from lockwright.questions.formats.lines import Line, find_picture, set_picture
from lockwright.questions.formats.weighed import GAP, Shown, WeighedAnswer
from lockwright.questions.listed import Listed, Settings
from lockwright.questions.question import CannotUse, Choice, Question
from lockwright.questions.rich import Rich, as_source
from lockwright.questions.truth import truth_choices

# While a question is taken apart, each escaped character is one of private use.
_HIDDEN = {character: chr(0xF8F0 + n) for n, character in enumerate("~=#{}:\\n")}
_PUT_BACK = str.maketrans({hidden: "\n" if character == "n" else character for character, hidden in _HIDDEN.items()})
_FORMULA_OR_ESCAPE = re.compile(r"(\\{1,2}\(.*?\\{1,2}\)|\\{1,2}\[.*?\\{1,2}\]|\$\$.*?\$\$)|\\([~=#{}:\\n])")
_TITLE = re.compile(r"(?s)\s*::(.*?)::")
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_ANSWERS = re.compile(r"(?<![\\^_])\{\s*(?:[=~#][^{]|(?:T|F|TRUE|FALSE)\s*[#}])")


@dataclass
class _Block:
    numbers: list[int] = field(default_factory=list)
    text: str = ""  # with its escaped characters hidden

    @property
    def is_open(self) -> bool:
        return self.text.count("{") > self.text.count("}")


def count_signs(text: str) -> int:
    """Returns how many of its questions are plainly in this format."""
    return max(len(_ANSWERS.findall(text)), len(re.findall(r"(?m)^\s*(?:\$CATEGORY:|::[^\n]*::)", text)))


def _with_escapes_hidden(line: str) -> str:
    r"""Returns a line in which escaped signs cannot be taken for GIFT's own.

    In a formula, `\neq` is no new line, and a brace or an equals sign is LaTeX's.
    """

    def hidden(found: re.Match[str]) -> str:
        if found[2]:
            return _HIDDEN[found[2]]
        is_doubled = found[1].startswith("\\\\") or bool(re.search(r"\\\\[a-zA-Z]", found[1]))
        formula = re.sub(r"\\([~=#{}:\\])" if is_doubled else r"\\([~=#{}:])", r"\1", found[1])
        return "".join(_HIDDEN[each] if each in _HIDDEN and each != "n" else each for each in formula)

    return _FORMULA_OR_ESCAPE.sub(hidden, line)


def _blocks(lines: list[str]) -> list[_Block]:
    """Cuts the lines into questions.

    An empty line ends a question. So does the start of the next, if the teacher has left that line out.
    """
    blocks = [_Block()]
    for number, written in enumerate(lines, 1):
        line = _with_escapes_hidden(written)
        block = blocks[-1]
        if line.strip().startswith("//"):
            continue
        is_answered = "}" in block.text and not block.is_open
        is_next = line.lstrip().startswith(("::", "$CATEGORY:")) or (is_answered and _opens_answers(lines, number))
        following = next((each.strip() for each in lines[number : number + 3] if each.strip()), "")
        is_inside = block.is_open and following[:1] in ("=", "~", "}", "#")
        if is_next or block.text.lstrip().startswith("$CATEGORY:") or not (line.strip() or is_inside):
            blocks.append(block := _Block())
        if line.strip():
            block.numbers.append(number)
            block.text += line + "\n"
    return [block for block in blocks if block.numbers]


def _opens_answers(lines: list[str], number: int) -> bool:
    """Whether this line, or one below it in the same paragraph, has the answers of another question."""
    for line in lines[number - 1 : number + 5]:
        if not line.strip() or "{" in _with_escapes_hidden(line):
            return bool(line.strip()) and _with_escapes_hidden(lines[number - 2]).rstrip()[-1:] in ("}", ".", "?", "!")
    return False


def read(text: str, listed: Listed) -> None:
    """Reads the questions of a GIFT file into `listed`."""
    lines = text.split("\n")
    passage = _Block()
    is_used = False
    for block in _blocks(lines):
        first = block.numbers[0]
        title = _TITLE.match(block.text)
        words = Line(first, Rich.of(block.text[title.end() if title else 0 :].translate(_PUT_BACK).strip()))
        is_a_passage = not re.search("[{}]|^[=~]", block.text, re.MULTILINE) and not words.text.endswith("?")
        if block.text.lstrip().startswith("$CATEGORY:") or (is_a_passage and _is_a_heading(words)):
            listed.skip(first, block.text.translate(_PUT_BACK), block.numbers)
            passage = _Block()
        elif is_a_passage:
            passage = _Block(
                [*([] if is_used else passage.numbers), *block.numbers],
                block.text if is_used else passage.text + "\0" + block.text,
            )
            is_used = False
        else:
            with listed.reading(first, block.numbers + ([] if is_used else passage.numbers)) as question:
                _fill(question, block.text, passage.text, listed.settings)
            is_used = True
    weighed.hide_right_choices_that_come_first(listed)
    listed.close({n: n for n, line in enumerate(lines, 1) if line.strip() and not line.strip().startswith("//")})


def _is_a_heading(line: Line) -> bool:
    return not line.text or signs.is_an_instruction(line) or ("<" not in line.text and signs.looks_like_a_heading(line))


def _shown(written: str, usual: str, settings: Settings) -> Shown:
    own = _FORMAT.match(written)
    form = own[1] if own else usual
    text = written[own.end() if own else 0 :]
    keeps_lines = form == "markdown" or "<pre" in text
    text = (text if keeps_lines else " ".join(text.split())).translate(_PUT_BACK)
    return weighed.shown(text, form, partial(find_picture, folder=settings.folder), settings)


def _answer_text(written: str, form: str, settings: Settings) -> Rich:
    return _shown(written, form, settings).as_an_answer()


def _remark(written: str, form: str, settings: Settings) -> str:
    return weighed.remark(" ".join(_FORMAT.sub("", written).split()).translate(_PUT_BACK), form, settings)


def _fill(question: Question, written: str, passages: str, settings: Settings) -> None:
    title = _TITLE.match(written)
    body = written[title.end() if title else 0 :]
    found = re.fullmatch(r"(?s)([^{}]*)\{([^{}]*)\}([^{}]*)", body)
    if found is None:
        question.text = as_source(Rich.of(body.partition("{")[0].translate(_PUT_BACK).strip()))
        raise CannotUse(Phrase("its answers do not stand in one pair of braces"))
    before, answers, after = found.groups()
    form = own[1] if (own := _FORMAT.match(before)) else "moodle"
    has_more = bool(re.sub(r"<[^>]*>|&nbsp;", "", after).strip(" .\n"))
    has_gap = has_more or (after.strip() == "." and not re.search(r"[?.!:]\s*$", before))
    texts = [_shown(_TITLE.sub("", each, 1), "moodle", settings) for each in passages.split("\0") if each]
    texts.append(_shown(f"{before}{GAP}{after}" if has_gap else before + after.strip(" .\n"), form, settings))
    if not texts[-1].rich and title:
        texts.append(_shown(title[1], "plain", settings))
    question.text = "\n\n".join(as_source(each.rich) for each in texts if each.rich)
    set_picture(question, [picture for each in texts for picture in each.pictures])
    answers, _, explanation = answers.partition("####")
    question.explanation = _remark(explanation, form, settings)
    _set_answers(question, answers.strip(), form, settings)


def _set_answers(question: Question, answers: str, form: str, settings: Settings) -> None:
    truth, *feedback = answers.split("#")
    if not answers:
        raise CannotUse(Phrase("it is an essay"))
    if answers[0] == "#":
        question.blanks = [
            weighed.blank_of_numbers(
                [_number(each) for each in _answers(answers[1:], "plain", form, settings)], settings
            )
        ]
    elif truth.strip().upper() in ("T", "TRUE", "F", "FALSE"):
        question.choices = truth_choices(truth.strip().upper()[0] == "T", settings.language)
        question.explanation = question.explanation or _remark("".join(feedback[:1]), form, settings)
    elif "~" in answers:
        weighted = _answers(answers, form, form, settings)
        weighed.set_choices(question, weighted, has_several=all(answer.percent < 100 for answer in weighted))
    elif "->" in answers and all("->" in entry for entry in answers.split("=")[1:]) and answers.count("=") > 1:
        for left, _, right in (entry.partition("->") for entry in answers.split("=")[1:]):
            thing = as_source(_answer_text(left, form, settings))
            partner = as_source(_answer_text(right, "plain", settings))
            question.pairs += [[thing, partner]] if thing else []
            question.choices += [] if thing else [Choice(partner)]
    else:
        question.blanks = [weighed.blank_of_words(_answers(answers, "plain", form, settings))]


def _answers(written: str, form: str, form_of_feedback: str, settings: Settings) -> list[WeighedAnswer]:
    answers = []
    # Teachers leave the = of an HTML attribute unescaped.
    written = re.sub(
        r"<[a-z][^<>]*>", lambda tag: tag[0].replace("=", _HIDDEN["="]).replace("#", _HIDDEN["#"]), written
    )
    for sign, percent, entry in re.findall(r"(^|[=~])\s*(?:%(-?[0-9]+(?:[.,][0-9]+)?)%)?([^=~]*)", written.strip()):
        text, _, feedback = entry.partition("#")
        if text.strip():
            share = float(percent.replace(",", ".") or 100 * (sign != "~"))
            answers.append(
                WeighedAnswer(_answer_text(text, form, settings), share, _remark(feedback, form_of_feedback, settings))
            )
    if len(answers) > 1 and written.strip()[0] not in "=~":
        raise CannotUse(Phrase("one of its answers has neither `=` nor `~` before it"))
    if _has_a_stray_equals(written):
        raise CannotUse(Phrase("an `=` in one of its answers needs a backslash before it"))
    return answers


def _has_a_stray_equals(written: str) -> bool:
    """Whether answers stand one to a line, and one of them has an equals sign that would begin another."""
    lines = [line.strip() for line in written.strip().split("\n")]
    return len(lines) > 1 and any("=" in line[1:] for line in lines if line[:1] in ("=", "~"))


def _number(answer: WeighedAnswer) -> WeighedAnswer:
    low, is_range, high = answer.text.text.partition("..")
    if is_range:
        ends = weighed.decimal_of(low), weighed.decimal_of(high)
        return answer._replace(text=Rich.of(str((ends[0] + ends[1]) / 2)), within=str(abs(ends[1] - ends[0]) / 2))
    value, _, within = low.partition(":")
    return answer._replace(text=Rich.of(value), within=within)
