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
    from lockwright.questions import Listed, Question


@click.command("compose")
@click.argument("questions", type=click.Path(exists=True, dir_okay=False, readable=False, path_type=Path))
@click.option("-o", "--output", type=arguments.FOLDER, help="The folder for the new game.")
@click.option("--story", default="tomb", show_default=True, help="dragon, express, station, tomb, or a story's folder.")
@click.option(
    "--minutes", type=click.IntRange(5, 240), metavar="N", help="Its length. By default, to suit the questions."
)
@click.option("--language", default="en", show_default=True, metavar="CODE", help="Of the story and the rules.")
@click.option("--seed", metavar="WORD", help="The same seed gives the same game. By default each is new.")
@click.option("--pick", metavar="LIST", help="Only these questions, as --dry-run numbers them: 1-10,14")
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
    dry_run: bool,
    form: str,
) -> None:
    """Make a whole game from a list of questions."""
    from lockwright.lessons.plot import MOST_USED
    from lockwright.lessons.story import FILE, read_story, story_folders
    from lockwright.pipeline.starting.composing import compose
    from lockwright.questions import read_questions
    from lockwright.source.model.values import language_code

    if output is None and not dry_run:
        raise click.UsageError("Name a folder for the game with -o, or look at the questions first with --dry-run.")
    folder = story_folders().get(story.casefold(), Path(story))
    if not (folder / FILE).is_file():
        raise click.UsageError(f"There is no story `{story}`. Choose {listing(story_folders(), 'or')}, or a folder.")
    findings = Findings()
    listed = read_questions(questions, findings)
    show(findings, err=True)
    listed.questions = _picked(listed.questions, pick) if pick else listed.questions
    if dry_run and form == "json":
        say(json.dumps(listed.as_json(), indent=1))
        return
    for each in sorted(listed.left_out, key=lambda each: each.line):
        note(f"{shown_path(questions)}:{each.line}: {each.why}", "left out", "yellow")
    if dry_run or output is None:
        _show(listed)
        return
    if not listed.questions:
        fail(f"{shown_path(questions)} has no question that can be used. docs/lessons.md shows how to write them.")
    if len(listed.questions) > MOST_USED:
        fail(f"a lesson takes {MOST_USED} of these {len(listed.questions)} questions at most. Choose with --pick 1-20.")
    with progress("composing"):
        made = compose(listed.questions, output, read_story(folder), language_code(language) or language, minutes, seed)
    show_verdict(made.checked)
    say(
        f"Wrote {shown_path(made.checked.file)}: {count(len(listed.questions), 'question')}, about {made.minutes} "
        f"minutes."
    )
    if made.is_too_long:
        note(f"that is more than the {made.allowed} minutes on its clock. Use fewer questions with --pick")
    elif made.is_too_short:
        note(f"that is well short of the {made.allowed} minutes on its clock. More questions would fill them")
    say(f"`lockwright build {shown_path(output)}` makes its cards, its answer sheet and its app.")
    sys.exit(0 if made.checked.ok else 1)


def _picked(questions: "list[Question]", pick: str) -> "list[Question]":
    numbers: set[int] = set()
    for part in pick.replace(",", " ").split():
        ends = re.fullmatch("([0-9]{1,4})(?:-([0-9]{1,4}))?", part)
        if not ends or not 1 <= int(ends[1]) <= int(ends[2] or ends[1]) <= len(questions):
            raise click.UsageError(f"--pick takes numbers from 1 to {len(questions)}, such as 1-10,14; not `{part}`.")
        numbers.update(range(int(ends[1]), int(ends[2] or ends[1]) + 1))
    return [questions[number - 1] for number in sorted(numbers)]


def _show(listed: "Listed") -> None:
    for number, question in enumerate((each.as_json() for each in listed.questions), 1):
        say(f"{number}. {question['text']}", "bold")
        for answer in (*question["right"], *map(" → ".join, question.get("pairs", ()))):
            say(f"   ✓ {answer}" + (f" ± {question['within']:g}" if "within" in question else ""), "green")
        for answer in question["wrong"]:
            say(f"   ✗ {answer}", "dim")
    say(f"{count(len(listed.questions), 'question')} read, {len(listed.left_out) or 'none'} left out.")
