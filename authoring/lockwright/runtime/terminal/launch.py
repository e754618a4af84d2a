"""Starting a game in the terminal. `lockwright play` and play.pyz both come through here."""

import argparse
import contextlib
import random
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.files import decode, shown_path
from lockwright.runtime.shape import Damaged
from lockwright.runtime.stored.pack import NoSuchLanguage, Pack, unpack
from lockwright.runtime.terminal.clue_console import ClueConsole
from lockwright.runtime.terminal.console import Console, Screen
from lockwright.runtime.terminal.escape_console import EscapeConsole
from lockwright.runtime.text.ink import use_utf8
from lockwright.runtime.text.plain import printable
from lockwright.runtime.words import LANGUAGES, Words

MAX_SCRIPT = 8 * 1024 * 1024
OPTIONS = {
    "script": "Take the commands from this file; - is standard input.",
    "seed": "Deal a clue game the same way each time.",
    "resume": "Go on from a saved game.",
    "language": "Play in this language, such as fr.",
    "leader": "Who leads a clue game. By default the model, if the deck has tags.",
    "travelers": "Who looks for the Key. By default, people.",
}
WHO_CAN_PLAY = ("human", "model")


class NoModel(Exception):
    """Model players were asked for, and the deck has no tags for them to go by."""


@dataclass
class Launch:
    """The options with which a game is started."""

    script: str | None = None
    seed: int | None = None
    resume: Path | None = None
    language: str | None = None
    leader: str | None = None
    travelers: str | None = None


def console_for(pack: Pack, launch: Launch, out: TextIO) -> Console:
    """Returns the console for this kind of game, which writes to `out`."""
    game = pack.edition(launch.language, or_original=launch.language in LANGUAGES)
    screen = Screen(out, Words(launch.language or game.language))
    if isinstance(game, Adventure):
        return EscapeConsole(game, screen, pack)
    tagged = any(card.tags for card in game.cards)
    models = ((launch.leader or ("model" if tagged else "human")) == "model", launch.travelers == "model")
    if any(models) and not tagged:
        raise NoModel("model players judge cards by their tags, and this deck has none")
    seed = launch.seed if launch.seed is not None else 1 if launch.script else random.randrange(1_000_000)
    return ClueConsole(game, screen, pack, seed % 2**32, models)


def play(pack: Pack, launch: Launch) -> int:
    """Plays a game in the terminal, and returns the exit status."""
    for path in (launch.resume, None if launch.script in (None, "-") else Path(launch.script or "")):
        if path and not path.exists():
            return _fail(f"there is no file {shown_path(path)}", 2)
    try:
        console = console_for(pack, launch, sys.stdout)
        if launch.resume:
            console.resume(launch.resume)
        if launch.script is None:
            with contextlib.suppress(ImportError):
                if sys.stdin.isatty():
                    import readline  # noqa: F401  (importing it gives `input` line editing and history)
            console.run(input)
            return 0
        name = "standard input" if launch.script == "-" else shown_path(Path(launch.script))
        failure = console.run_script(read_script(launch.script, name))
        return _fail(f"{name}:{failure.number}: {failure.line[:80]}: {failure.cause}", 1) if failure else 0
    except (NoSuchLanguage, NoModel) as error:
        return _fail(str(error), 2)
    except Damaged as error:
        return _fail(str(error), 1)


def read_script(script: str, name: str) -> str:
    """Returns the text of a play script. `name` is for messages. Raises Damaged."""
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if script == "-" else Path(script).open("rb") as file:
            data = file.read(MAX_SCRIPT + 1)
    except OSError as error:
        raise Damaged(f"{name} cannot be read: {error.strerror}") from None
    decoded = decode(data) if len(data) <= MAX_SCRIPT else None
    if decoded is None:
        raise Damaged(f"{name} is not a script: a script is plain text, one command a line, of at most 8 MB")
    return decoded.text


def _fail(message: str, status: int) -> int:
    sys.stdout.flush()
    sys.stderr.write(f"error: {printable(message)}\n")
    return status


def main(pack: bytes) -> int:
    """Runs play.pyz, given the pack that it holds."""
    use_utf8()
    parser = argparse.ArgumentParser(description="Play this game in the terminal.")
    for name, description in OPTIONS.items():
        choices = WHO_CAN_PLAY if name in ("leader", "travelers") else None
        parser.add_argument(
            f"--{name}", type={"seed": int, "resume": Path}.get(name, str), choices=choices, help=description
        )
    launch = Launch(**vars(parser.parse_args()))
    try:
        return play(unpack(pack, "the pack in this file"), launch)
    except Damaged as error:
        return _fail(str(error), 1)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        with contextlib.suppress(BrokenPipeError):
            sys.stdout.close()
        return 1
