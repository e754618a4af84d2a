"""What the two games' terminals share: the screen, the clock, saving, and taking commands from a person or a script."""

import contextlib
import re
import shutil
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TextIO

from lockwright.runtime.files import shown_path
from lockwright.runtime.record import Record, Refusal, read_record, write_record
from lockwright.runtime.shape import Damaged
from lockwright.runtime.stored.fingerprint import Fingerprints, fingerprints_of
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.text.ink import Ink
from lockwright.runtime.text.plain import fold, plain_digits, printable
from lockwright.runtime.text.wrapping import written_out
from lockwright.runtime.words import Words


class Screen:
    """Writes lines and phrases to a terminal, or to the transcript of a script."""

    def __init__(self, stream: TextIO, words: Words) -> None:
        self.stream = stream
        self.words = words
        self.ink = Ink(stream)
        self.width = max(40, min(shutil.get_terminal_size().columns - 1, 88)) if stream.isatty() else 88
        self.before_output = ""  # clears a waiting prompt
        self.is_unread = False  # as when `check` plays a script, which then need not be laid out

    def line(self, text: str = "") -> None:
        self.stream.write(self.before_output + text + "\n")
        self.before_output = ""

    def say(self, text: str, *styles: str, margin: str = "") -> None:
        """Prints any text, wrapped, with its emphasis, lists and tables."""
        for line in () if self.is_unread else written_out(text, self.width - 2 if margin else self.width, self.ink.on):
            self.line(margin + self.ink(line, *styles))

    def tell(self, phrase: str, *styles: str, **values: object) -> None:
        self.say(self.words(phrase, **values), *styles)

    def help(self, examples: dict[str, str]) -> None:
        for name, example in examples.items():
            self.line(f"  {self.ink(example.ljust(16), 'cyan')}{self.words(f'help_{name}')}")


class Failure(NamedTuple):
    """The line at which a play script has failed, and why."""

    number: int
    line: str
    cause: str


class Quit(Exception):
    """The player has asked to stop."""


class Console(ABC):
    """Takes commands from a player or a script. Each kind of game has a subclass."""

    def __init__(self, screen: Screen, pack: Pack) -> None:
        self.screen = screen
        self.words = screen.words
        self.pack = pack
        self.paused = False
        self.scripted = False
        self._saved = 0  # moves made at the last save, or at the last warning about it
        self.commands: dict[str, Callable[[str], None]] = {
            "pause": self.pause,
            "resume": lambda rest: self.pause() if self.paused else None,
            "save": self.save,
            "load": self.load,
            "quit": self.quit,
        }

    @cached_property
    def fingerprints(self) -> Fingerprints:
        """The digests by which a saved game is matched to this pack."""
        return fingerprints_of(self.pack)

    @abstractmethod
    def open(self) -> None:
        """Shows what players see first."""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def pass_time(self, seconds: int) -> None: ...

    @abstractmethod
    def record(self) -> Record: ...

    @abstractmethod
    def restore(self, record: Record) -> None:
        """Goes on with a saved game. Raises Refusal if its moves do not replay."""

    @abstractmethod
    def observe(self, what: str, rest: str) -> tuple[object, object]:
        """Returns what an `expect` line expects, and what is so."""

    def prompt_with(self, time: str) -> str:
        return f"{time} ‖ > " if self.paused else f"{time} > "

    def command(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        scripted = {"clock": self.clock, "expect": self.expect} if self.scripted else {}
        known = self.commands | scripted
        if fold(word) not in known:
            close = get_close_matches(fold(word[:30]), known, 1)
            raise Refusal(
                "did_you_mean" if close else "unknown_command", word=word[:30], close=close[0] if close else ""
            )
        known[fold(word)](rest.strip())

    def pause(self, rest: str = "") -> None:
        self.paused = not self.paused
        self.screen.tell("paused" if self.paused else "resumed", "dim")

    def clock(self, rest: str) -> None:
        found = re.fullmatch(r"\+?\s*([0-9]{1,5})(?::([0-5][0-9]))?", plain_digits(rest))
        if not found:
            raise Refusal("usage", example="clock +5:00")
        if not self.paused:
            self.pass_time(int(found[1]) * 60 + int(found[2] or 0))

    def expect(self, rest: str) -> None:
        what, _, rest = rest.partition(" ")
        wanted: object = fold(what)
        actual: object = self.record().ending or "playing"
        if wanted not in ("won", "lost", "playing") or rest:
            wanted, actual = self.observe(fold(what), rest.strip())
        if wanted != actual:
            raise Refusal("expected", wanted=wanted, actual=actual)

    def save(self, rest: str) -> None:
        path = _file(rest, "save")
        write_record(path, self.record())
        self._saved = len(self.record().moves)
        self.screen.tell("saved", file=shown_path(path))

    def load(self, rest: str) -> None:
        try:
            self.resume(_file(rest, "load"))
        except Damaged as damaged:
            raise Refusal("as_is", text=damaged) from None
        self.open()

    def resume(self, path: Path) -> None:
        record = read_record(path)
        now = self.record()
        if (record.fingerprint, record.mode) != (now.fingerprint, now.mode) or record.rules not in ("", now.rules):
            raise Damaged(self.words("save_differs", file=shown_path(path)))
        try:
            self.restore(record)
        except Refusal:
            self.restore(now)
            raise Damaged(self.words("save_differs", file=shown_path(path))) from None
        self._saved = len(record.moves)

    def quit(self, rest: str = "") -> None:
        record = self.record()
        if self.scripted or record.ending or len(record.moves) == self._saved or not self.screen.stream.isatty():
            raise Quit
        self._saved = len(record.moves)
        self.screen.tell("unsaved", "yellow")

    def run_script(self, text: str) -> Failure | None:
        self.scripted = True
        self.open()
        for number, written in enumerate(text.splitlines(), 1):
            line = " ".join(re.split(r"(?:^|\s)#", written)[0].split())
            if not line:
                continue
            self.screen.line(self.screen.ink(f"\n> {printable(line)}", "cyan"))
            try:
                self.command(line)
            except Refusal as refusal:
                return Failure(number, line, self.words(refusal.phrase, **refusal.values))
            except Quit:
                break
        return None

    def run(self, read: Callable[[str], str]) -> None:
        """Plays with a person. The clock runs in a thread, so that events and time-outs interrupt the prompt."""
        lock = threading.Lock()
        stop = threading.Event()
        live = self.screen.stream.isatty()
        since = time.monotonic()

        def catch_up() -> None:
            nonlocal since
            seconds = int(time.monotonic() - since)
            since += seconds
            if seconds and not self.paused:
                self.pass_time(seconds)

        def keep_time() -> None:
            while not stop.wait(0.25):
                with lock:
                    self.screen.before_output = "\r\x1b[K\a"
                    catch_up()
                    if not self.screen.before_output:
                        self.screen.stream.write("\n" + self.prompt())
                        self.screen.stream.flush()
                    self.screen.before_output = ""

        self.open()
        self.screen.tell("type_help", "dim")
        if live:
            threading.Thread(target=keep_time, daemon=True).start()
        with contextlib.suppress(Quit, EOFError):
            while True:
                try:
                    self.screen.line()
                    line = " ".join(read(self.prompt()).split())
                except KeyboardInterrupt:
                    self.screen.line()
                    line = "quit"
                with lock:
                    catch_up()
                    try:
                        if line:
                            self.command(line)
                    except Refusal as refusal:
                        self.screen.tell(refusal.phrase, "yellow", **refusal.values)
        stop.set()


def _file(rest: str, command: str) -> Path:
    if not rest.strip("\"'") or "\0" in rest:
        raise Refusal("usage", example=f"{command} game.save")
    name = rest.strip("\"'")
    return Path(name).expanduser() if name.startswith("~/") else Path(name)
