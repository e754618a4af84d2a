import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lockwright.cli import arguments
from lockwright.cli.output import fail, note, progress, say, show, show_verdict
from lockwright.findings import Findings, count, listing
from lockwright.runtime.files import shown_path

if TYPE_CHECKING:
    from lockwright.questions.listed import Doubt, Listed
    from lockwright.questions.question import Question


@click.command("compose")
@click.argument("questions", type=click.Path(exists=True, dir_okay=False, readable=False, path_type=Path))
@click.option("-o", "--output", type=arguments.FOLDER, help="The folder for the new game.")
@click.option("--story", default="tomb", show_default=True, help="dragon, express, station, tomb, or a story's folder.")
@click.option(
    "--minutes", type=click.IntRange(5, 240), metavar="N", help="Its length. By default, to suit the questions."
)
@click.option("--language", default="en", show_default=True, metavar="CODE", help="Of the story and the rules.")
@click.option("--seed", metavar="WORD", help="The same seed gives the same game. By default each is new.")
@click.option("--pick", metavar="LIST", help="Only these questions, by their places in --dry-run: 1-10,14")
@click.option("--lenient", is_flag=True, help="Let a near spelling open a lock.")
@click.option("--cutting", is_flag=True, help="Allow a puzzle that needs holes cut in a card.")
@click.option(
    "--answers",
    type=click.Choice(["letters", "from-1", "from-0", "text"]),
    help="What the column of right answers holds.",
)
@click.option("--commas", type=click.Choice(["either", "all", "phrase"]), help="What a comma in an answer means.")
@click.option("--header", type=click.Choice(["yes", "no"]), help="Whether the first of two columns' rows is a heading.")
@click.option("--dry-run", is_flag=True, help="Only show how the questions were read.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="For --dry-run.")
def command(
    questions: Path,
    output: Path | None,
    story: str,
    minutes: int | None,
    language: str,
    seed: str | None,
    pick: str | None,
    lenient: bool,
    cutting: bool,
    answers: str | None,
    commas: str | None,
    header: str | None,
    dry_run: bool,
    form: str,
) -> None:
    """Make a whole game from a list of questions."""
    from lockwright.lessons.plot import MOST_USED, Wishes
    from lockwright.lessons.story import FILE, read_story, story_folders
    from lockwright.pipeline.starting.composing import compose
    from lockwright.questions.listed import Doubt, Settings
    from lockwright.questions.reading import read_questions
    from lockwright.questions.showing import advice_on, list_as_json
    from lockwright.source.model.values import language_code

    if output is None and not dry_run:
        raise click.UsageError("Name a folder for the game with -o, or look at the questions first with --dry-run.")
    folder = story_folders().get(story.casefold(), Path(story))
    if not (folder / FILE).is_file():
        raise click.UsageError(f"There is no story `{story}`. Choose {listing(story_folders(), 'or')}, or a folder.")
    findings = Findings()
    language = language_code(language) or language
    try:
        listed = read_questions(
            questions, Settings(language, answers or "", commas or "", header or "", questions.parent), findings
        )
    except Doubt as doubt:
        fail(_how_to_settle(doubt, questions))
    show(findings, err=True)
    listed.questions = _picked(listed.questions, pick) if pick else listed.questions
    if dry_run and form == "json":
        say(json.dumps(list_as_json(listed), indent=1))
        return
    for skipped in listed.skipped:
        note(f"{shown_path(questions)}:{skipped.line}: {skipped.text[:100]}", "skipped")
    for each in listed.left_out:
        note(f"{shown_path(questions)}:{each.line}: {each.why}", "left out", "yellow")
    for question in filter(advice_on, listed.questions):
        note(f"{shown_path(questions)}:{question.line}: {advice_on(question)}", "look at", "yellow")
    if dry_run or output is None:
        _show(listed, lenient)
        return
    if not listed.questions:
        fail(f"{shown_path(questions)} has no question that can be used. docs/lessons.md shows how to write them.")
    if len(listed.questions) > MOST_USED:
        fail(f"a lesson takes {MOST_USED} of these {len(listed.questions)} questions at most. Choose with --pick 1-20.")
    with progress("composing"):
        made = compose(
            listed.questions, output, read_story(folder), Wishes(language, minutes, seed or "", lenient, cutting)
        )
    show_verdict(made.checked)
    say(
        f"Wrote {shown_path(made.checked.file)}: {count(len(listed.questions), 'question')}, about {made.minutes} "
        f"minutes."
    )
    if made.is_too_long:
        note(f"that is more than the {made.allowed} minutes on its clock. Use fewer questions with --pick")
    elif made.is_too_short:
        note(f"that is well short of the {made.allowed} minutes on its clock. More questions would fill them")
    say(f"`lockwright build {shown_path(output)}` makes its cards, your key and its app.")
    sys.exit(0 if made.checked.ok else 1)


def _picked(questions: "list[Question]", pick: str) -> "list[Question]":
    numbers: set[int] = set()
    for part in pick.replace(",", " ").split():
        ends = re.fullmatch("([0-9]{1,4})(?:-([0-9]{1,4}))?", part)
        if not ends or not 1 <= int(ends[1]) <= int(ends[2] or ends[1]) <= len(questions):
            raise click.UsageError(f"--pick takes numbers from 1 to {len(questions)}, such as 1-10,14; not `{part}`.")
        numbers.update(range(int(ends[1]), int(ends[2] or ends[1]) + 1))
    return [questions[number - 1] for number in sorted(numbers)]


def _how_to_settle(doubt: "Doubt", file: Path) -> str:
    ways = [f"  --{doubt.option} {value}: {meaning}" for value, meaning in doubt.readings.items()]
    return "\n".join([f"{shown_path(file)}:{doubt.line}: {doubt.question} Run this again with one of:", *ways])


def _show(listed: "Listed", is_lenient: bool) -> None:
    """Prints each question as pupils will see it, with what is accepted."""
    from lockwright.questions.boxes import boxes_of
    from lockwright.questions.rich import as_plain_text
    from lockwright.questions.showing import accepted, line_of

    def indented(text: str) -> str:
        return as_plain_text(text).replace("\n", "\n     ")

    thousands = listed.settings.thousands
    for place, question in enumerate(listed.questions, 1):
        own = "" if question.number == str(place) else f"[{place}] "
        say(
            f"{own}{question.number}. {indented(question.text)}" + (" [with a picture]" if question.picture else ""),
            "bold",
        )
        for thing, partner in question.pairs:
            say(f"   ✓ {indented(thing)} → {indented(partner)}", "green")
        for choice in question.choices:
            sign = str(choice.place) if choice.place else "✓" if choice.right else "✗"
            letter = f"{choice.letter}) " if choice.letter else ""
            say(f"   {sign} {letter}{indented(choice.text)}", "dim" if sign == "✗" else "green")
        for box in boxes_of(question, thousands):
            say(f"   {line_of(box)}   ✓ {accepted(box, thousands, is_lenient)}", "green")
        for name, text in (("Hint", question.hint), ("Afterwards", question.explanation)):
            if text:
                say(f"   {name}: {indented(text)}", "dim")
    say(f"{count(len(listed.questions), 'question')} read, {len(listed.left_out) or 'none'} left out.")
