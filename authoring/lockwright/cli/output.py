"""Results on standard output; progress, notes and failures on standard error."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NoReturn

import click

from lockwright.deadline import OutOfTime, Progress
from lockwright.findings import Finding, Refused, count
from lockwright.findings.text import render
from lockwright.runtime.files import shown_path, spelled
from lockwright.runtime.shape import Damaged
from lockwright.runtime.stored.pack import NoSuchLanguage
from lockwright.runtime.text.ink import Ink
from lockwright.runtime.text.phrases import Sentence
from lockwright.runtime.text.plain import printable

if TYPE_CHECKING:
    from lockwright.pipeline.checked import Checked

MOST_SHOWN = 200
# The warnings that a file may not have been read as it was meant. Every command that reads a source shows them.
MISREADINGS = (
    "encoding",
    "ambiguous-number",
    "yaml-slip",
    "stray-star",
    "stray-lock",
    "lost-lock",
    "lost-art",
    "low-contrast",
    "position-or-label",
    "unfinished-edit",
)


def say(text: str = "", *styles: str) -> None:
    """Writes a line to standard output, in these styles if that is a terminal."""
    sys.stdout.write(Ink(sys.stdout)(printable(text, keep_lines=True), *styles) + "\n")


def note(text: str, title: str = "note", colour: str = "cyan") -> None:
    """Writes a titled remark to standard error."""
    sys.stdout.flush()
    sys.stderr.write(f"{Ink(sys.stderr)(title, colour, 'bold')}: {printable(text)}\n")


def fail(message: str, status: int = 1) -> NoReturn:
    """Writes an error to standard error, and exits."""
    note(message, "error", "red")
    sys.exit(status)


def show(findings: Iterable[Finding], err: bool = False) -> None:
    """Writes findings to standard output or, for a command whose result is something else, to standard error."""
    stream = sys.stderr if err else sys.stdout
    findings = list(findings)
    for finding in findings[:MOST_SHOWN]:
        stream.write(render(finding, Ink(stream)) + "\n\n")
    if len(findings) > MOST_SHOWN:
        stream.write(f"… and {len(findings) - MOST_SHOWN:,} more; `check --format json` lists them all.\n\n")


def show_diff(lines: Iterable[str]) -> None:
    """Writes the lines of a diff, in colour."""
    for line in lines:
        say(line, {"+": "green", "-": "red"}.get(line[:1], "dim"))
    say()


def show_verdict(checked: "Checked") -> None:
    """Writes a source's findings, and then the line that sums them up."""
    show(checked.findings)
    errors = sum(finding.severity == "error" for finding in checked.findings)
    warnings = len(checked.findings) - errors
    tally = ", ".join(count(number, noun) for number, noun in ((errors, "error"), (warnings, "warning")) if number)
    if errors:
        say(f"✗ {shown_path(checked.file)}: {tally}.", "red")
    else:
        say(f"✓ {shown_path(checked.file)} {checked.summary()}" + (f" {tally}." if tally else ""), "green")


@contextlib.contextmanager
def progress(subject: str) -> Iterator[Progress]:
    """Shows progress once the block has taken a second: a spinner in a terminal, or a line now and then in a log."""
    doing = ["working"]
    done = threading.Event()
    began = time.monotonic()

    def text() -> str:
        return printable(f"{subject}: {doing[0]} ({time.monotonic() - began:.0f} s)")

    def report() -> None:
        if done.wait(1):
            return
        if not sys.stderr.isatty():
            while True:
                sys.stderr.write(text() + "\n")
                if done.wait(2):
                    return
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status(Text(text())) as status:
            while not done.wait(0.2):
                status.update(Text(text()))

    thread = threading.Thread(target=report, daemon=True)
    thread.start()
    try:
        yield lambda now: doing.__setitem__(0, now)
    finally:
        done.set()
        thread.join()


@contextlib.contextmanager
def failures_as_messages() -> Iterator[None]:
    """Turns any exception of the block into a message and an exit status, so that no traceback is shown."""
    from lockwright.editing import CannotEdit
    from lockwright.printing.sizes import CannotPrint

    try:
        yield
        sys.stdout.flush()
    except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
        raise  # click deals with these
    except Refused as refused:
        show(refused.findings, err=True)
        sys.exit(1)
    except (CannotPrint, NoSuchLanguage) as error:
        fail(str(error), 2)
    except (Damaged, CannotEdit) as error:
        fail(str(error))
    except OutOfTime:
        fail("the time limit ran out; give it longer with --time-limit")
    except KeyboardInterrupt:
        fail("interrupted; no file was left half written", 130)
    except OSError as error:
        fail(f"{spelled(str(error.filename))}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        if os.environ.get("LOCKWRIGHT_DEBUG"):
            raise
        fail(
            f"Lockwright has a bug ({type(error).__name__}: {error}). Please report it; LOCKWRIGHT_DEBUG=1 shows where."
        )


def show_changes(checked: "Checked", listing: bool = False) -> None:
    """Says which numbers and puzzles differ from the recorded ones. With `listing`, new numbers are named too."""
    from lockwright.pipeline.renumbering import (
        changes,
        dealt_again,
        marked_anew,
        new_deals,
        printed_deck,
        renamings,
        to_print_again,
    )

    found = changes(checked)
    width = max((len(change.name) for change in found), default=0)
    moved = [change for change in found if change.old is not None]
    for name, old, new in found if listing else moved:
        say(f"  {name.ljust(width)}  {new}" + ("" if old is None else f"  (was {old})"))
    for deal in new_deals(checked):
        say(f"  {Sentence.finished(deal.told())}")
    puzzles_differ = dealt_again(checked) or marked_anew(checked) or new_deals(checked)
    if not puzzles_differ and not (moved or (found and (checked.earlier.numbers or checked.earlier.keypads))):
        return
    tally = f"{count(len({change.name for change in moved}), 'number')} moved."
    if dealt_again(checked) or new_deals(checked):
        tally += " A puzzle was dealt again."
    if marked_anew(checked):
        tally += " Puzzles that could be mixed up now carry marks."
    if renamed := renamings(checked):
        tally = f"{tally} {renamed}" if moved else renamed
    say(f"{tally} Print again: {', '.join(to_print_again(checked)) or 'nothing'}.", "bold")
    if printed_deck(checked) is None:
        say(
            "Nothing has been printed from this folder, so that list has only what the lock file shows. "
            "For typed numbers "
            "and all other edits, run `lockwright diff --against` the revision that was printed."
        )
