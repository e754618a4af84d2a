"""A comparison in a designer's words, for a terminal, a pull request or the studio."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from lockwright.findings import Phrase, count, listing, quoted
from lockwright.pipeline.comparing.answers import ChangedAnswer
from lockwright.pipeline.comparing.comparison import Comparison
from lockwright.pipeline.comparing.play import PacingFigures
from lockwright.pipeline.opened import Opened
from lockwright.pipeline.reprints.printed_items import sheet_in_words
from lockwright.runtime.text.markdown import markdown_text
from lockwright.runtime.text.phrases import Sentence, joined

_MOST_NAMED = 40  # of a list of cards in one line


class AccountSection(NamedTuple):
    """One heading of the account, with its lines."""

    title: Phrase
    lines: list[Phrase]


def account_of(comparison: Comparison) -> list[AccountSection]:
    """Returns the sections that have something to tell. There is always at least one."""
    old = comparison.old
    if old is None:
        cards = count(len(comparison.added), "card")
        sections = [AccountSection(Phrase("Cards"), [Sentence("this game is new, and has {cards}", cards=cards)])]
    else:
        edition = comparison.edition
        sections = [
            AccountSection(Phrase("Cards"), _cards(comparison, old)),
            AccountSection(Phrase("Answers"), [line for answer in edition.answers for line in _answer(answer)]),
            AccountSection(Phrase("Play"), [Sentence("{told}", told=told) for told in edition.play]),
        ]
    sections.append(AccountSection(Phrase("Findings"), _findings(comparison)))
    if old:
        sections.append(AccountSection(Phrase("Pacing"), _pacing(*comparison.pacing)))
        sections.append(AccountSection(Phrase("To print again"), _reprints(comparison)))
        sections.append(AccountSection(Phrase("Other languages"), _other_languages(comparison, old)))
    sections = [section for section in sections if section.lines]
    if sections:
        return sections
    if old and old.pack.editions != comparison.new.pack.editions:
        nothing = Sentence("no card, number, answer or step has changed")
    else:
        nothing = Sentence("nothing has changed for the players")
    return [AccountSection(Phrase("No change"), [nothing])]


def _names(names: Iterable[str]) -> Phrase:
    return listing(map(quoted, names), most=_MOST_NAMED)


def _with_numbers(names: Iterable[str], side: Opened) -> Phrase:
    numbers = side.pack.numbers()
    told = (Phrase("`{name}` ({number})", name=name, number=numbers.get(name, "▶")) for name in names)
    return listing(told, most=_MOST_NAMED)


def _cards(comparison: Comparison, old: Opened) -> list[Phrase]:
    renamed = comparison.renamed
    lines: list[Phrase] = []
    if added := [name for name in comparison.added if name not in renamed.values()]:
        lines.append(Sentence("added: {cards}", cards=_with_numbers(added, comparison.new)))
    if removed := [name for name in comparison.removed if name not in renamed]:
        lines.append(Sentence("removed: {cards}", cards=_with_numbers(removed, old)))
    lines += [Sentence("`{old}` is now called `{new}`", old=was, new=now) for was, now in renamed.items()]
    for name, (was, now) in comparison.renumbered.items():
        lines.append(Sentence("`{name}` moves from {old} to {new}", name=name, old=was or "▶", new=now or "▶"))
    return lines


def _answer(answer: ChangedAnswer) -> list[Phrase]:
    none = Phrase("no answer")
    told: Phrase = Sentence(
        "`{name}` was {old}, and is now {new}", name=answer.name, old=answer.old or none, new=answer.new or none
    )
    if answer.clues:
        told = joined(" ", [told, Sentence("its clues are on {cards}", cards=_names(answer.clues))])
    if answer.leads_to:
        told = joined(" ", [told, Sentence("it gives {cards}", cards=_names(answer.leads_to))])
    if not answer.still_told_by:
        return [told]
    cards = _names(answer.still_told_by)
    return [
        told,
        Sentence(
            "the old answer of `{name}` still stands in a text or a hint of {cards}", name=answer.name, cards=cards
        ),
    ]


def _findings(comparison: Comparison) -> list[Phrase]:
    lines: list[Phrase] = []
    for finding in (comparison.new_findings or [])[:_MOST_NAMED]:
        if finding.severity == "error":
            lines.append(Sentence("new error `{rule}`: {message}", rule=finding.rule, message=finding.message))
        else:
            lines.append(Sentence("new warning `{rule}`: {message}", rule=finding.rule, message=finding.message))
    for finding in (comparison.gone_findings or [])[:_MOST_NAMED]:
        lines.append(Sentence("no longer found, `{rule}`: {message}", rule=finding.rule, message=finding.message))
    if more := len(comparison.new_findings or []) + len(comparison.gone_findings or []) - len(lines):
        lines.append(Sentence("{number} more", number=more))
    return lines


def _pacing(old: PacingFigures | None, new: PacingFigures | None) -> list[Phrase]:
    if old == new:
        return []
    titles = [
        Phrase("stages"),
        Phrase("stages with only one thing to do"),
        Phrase("steps in the longest chain"),
        Phrase("most cards on the table"),
    ]
    unknown = ["?"] * len(titles)
    figures = zip(titles, old or unknown, new or unknown, strict=True)
    return [Sentence("{what}: {old} → {new}", what=what, old=was, new=now) for what, was, now in figures if was != now]


def _reprints(comparison: Comparison) -> list[Phrase]:
    reprints = comparison.edition.faces.reprints
    lines: list[Phrase] = []
    if reprints.cards:
        cards = _with_numbers((card.name for card in reprints.cards), comparison.new)
        lines.append(Sentence("{count}: {cards}", count=count(len(reprints.cards), "card"), cards=cards))
    if reprints.sheets:
        lines.append(Sentence("{told}", told=listing(map(sheet_in_words, reprints.sheets), most=_MOST_NAMED)))
    if reprints.out:
        cards = listing((card.label for card in reprints.out), most=_MOST_NAMED)
        lines.append(Sentence("take out of your deck: {cards}", cards=cards))
    return lines


def _other_languages(comparison: Comparison, old: Opened) -> list[Phrase]:
    had = [game.language for game in old.pack.editions]
    lines: list[Phrase] = []
    for language, changes in comparison.other_editions.items():
        if language not in had:
            lines.append(Sentence("`{language}` is new", language=language))
            continue
        told = [
            line for answer in changes.answers if answer not in comparison.edition.answers for line in _answer(answer)
        ]
        told += [Sentence("{told}", told=each) for each in changes.play if each not in comparison.edition.play]
        again = [
            *(quoted(card.name) for card in changes.faces.reprints.cards),
            *map(sheet_in_words, changes.faces.reprints.sheets),
        ]
        if again:
            told.append(Sentence("print again {cards}", cards=listing(again, most=_MOST_NAMED)))
        lines += [Phrase("`{language}`: {told}", language=language, told=each) for each in told]
    has = (comparison.language, *comparison.other_editions)
    return lines + [Sentence("`{language}` is gone", language=language) for language in had if language not in has]


def account_as_markdown(title: str, sections: list[AccountSection]) -> str:
    """Returns an account under a title, as Markdown in which users' text stays text."""
    lines = [f"## {markdown_text(title)}"]
    for section in sections:
        lines += ["", f"### {section.title}", "", *(f"- {_in_markdown(line)}" for line in section.lines)]
    return "\n".join(lines) + "\n"


def _in_markdown(line: str) -> str:
    """Returns a line in which only names between backticks are left as markup."""
    parts = re.split(r"(`[\w. -]+`)(?!`)", " ".join(line.split()))
    return "".join(part if n % 2 else markdown_text(part) for n, part in enumerate(parts))
