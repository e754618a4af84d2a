"""Moodle's GIFT format: `::title:: Which is a planet? {=Mars ~Atlas}`, with a blank line between questions."""

import re
from pathlib import Path

from lockwright.findings import Phrase
from lockwright.questions.marking import Answer, decimal_of, from_html, mark_choices, mark_numbers, mark_words
from lockwright.questions.question import CannotUse, Listed, Question

# While a question is taken apart, each escaped character is one of private use.
_ESCAPED = {character: chr(0xF8F0 + n) for n, character in enumerate("~=#{}:\\n")}
_PUT_BACK = str.maketrans({hidden: "\n" if character == "n" else character for character, hidden in _ESCAPED.items()})
_QUESTION = re.compile(r"(?s)\s*(?:::(.*?)::)?([^{}]*)\{([^{}]*)\}([^{}]*)")
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")


def is_like(text: str) -> bool:
    answers = r"(?<![\\^_])\{\s*(?:[=~#][^{]|(?:T|F|TRUE|FALSE)\s*[#}])"
    return bool(re.search(rf"(?m){answers}|^\$CATEGORY:|^::[^\n]*::", text))


def read(text: str, file: Path, listed: Listed) -> None:
    block: list[tuple[int, str]] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.strip() and not line.strip().startswith(("//", "$CATEGORY:")):
            block.append((number, line))
        elif block and not line.strip():
            with listed.reading(block[0][0]) as question:
                _fill(
                    question,
                    re.sub(r"\\([~=#{}:\\n])", lambda found: _ESCAPED[found[1]], "\n".join(each for _, each in block)),
                )
            block = []


def _text(written: str, usual: str, question: Question | None = None) -> str:
    own = _FORMAT.match(written)
    form, text = own[1] if own else usual, written[own.end() if own else 0 :]
    text = " ".join(text.split()).translate(_PUT_BACK)
    has_tags = re.search(r"</(p|b|i|em|strong|su[bp]|span|div|u)>|<(br ?/?>|img )", text)
    return from_html(text, question) if form == "html" or (form != "plain" and has_tags) else text


def _fill(question: Question, written: str) -> None:
    found = _QUESTION.fullmatch(written)
    if found is None:
        raise CannotUse(Phrase("its answers do not stand in one pair of braces"))
    title, before, answers, after = found.groups("")
    form = own[1] if (own := _FORMAT.match(before)) else "moodle"
    has_gap = bool(_text(after, form).strip(" .")) or (after.strip() == "." and not re.search(r"[?.!:]\s*$", before))
    question.text = _text(f"{before}_____{after}" if has_gap else before, form, question) or _text(title, "plain")
    answers = answers.partition("####")[0].strip()
    if not answers:
        raise CannotUse(Phrase("it is an essay"))
    if answers[0] == "#":
        mark_numbers(question, [_number(answer) for answer in _answers(answers[1:], "plain")])
    elif (truth := answers.partition("#")[0].strip().upper()) in ("T", "TRUE", "F", "FALSE"):
        question.right = ["true" if truth[0] == "T" else "false"]
    elif "~" in answers:
        weighed = _answers(answers, form)
        mark_choices(question, weighed, has_several=all(answer.percent < 100 for answer in weighed))
    elif "->" in answers and "=" in answers:
        sides = [entry.partition("->")[::2] for entry in answers.split("=")[1:]]
        question.pairs = [[_text(left, form), _text(right, "plain")] for left, right in sides if left.strip()]
    else:
        mark_words(question, _answers(answers, "plain"))


def _answers(written: str, form: str) -> list[Answer]:
    answers = []
    for sign, percent, text in re.findall(r"(^|[=~])\s*(?:%(-?[0-9]+(?:\.[0-9]+)?)%)?([^=~]*)", written.strip()):
        if text.strip():
            answers.append(Answer(_text(text.partition("#")[0], form), float(percent or 100 * (sign != "~"))))
    return answers


def _number(answer: Answer) -> Answer:
    low, is_range, high = answer.text.partition("..")
    if is_range and answer.percent >= 100:
        ends = decimal_of(low), decimal_of(high)
        return Answer(str((ends[0] + ends[1]) / 2), answer.percent, str(abs(ends[1] - ends[0]) / 2))
    value, _, within = answer.text.partition(":")
    return Answer(value, answer.percent, within)
