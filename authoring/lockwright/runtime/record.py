"""A saved game, which is also the play log: the moves, each with its time (docs/pack.md)."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from lockwright.runtime.files import decode, shown_path, write_atomically
from lockwright.runtime.shape import Damaged, from_data, parse_json, to_data

FORMAT = 1
FILE_SIGNATURE = "lockwright-game"
MAX_BYTES = 8 * 1024 * 1024


class Refusal(Exception):
    """A move that cannot be made. It names a phrase, and costs no time."""

    def __init__(self, phrase: str, **values: object) -> None:
        super().__init__(phrase)
        self.phrase = phrase
        self.values = values


@dataclass
class Move:
    """One thing that a team did, and what came of it."""

    kind: str
    target: str = ""  # a card or button, by name
    answer: str = ""
    at: int = 0  # seconds on the running clock, penalties aside
    result: str = ""
    match: int | None = None  # which of the target's solutions or replies the answer was, counted from 1
    id: str = ""  # from the app: what tells it from an equal move
    missed: list[str] = field(default_factory=list)  # the questions that a wrong answer had wrong
    wrong: list[int] = field(default_factory=list)  # the position of each of those among its lock's questions
    table: int = 0  # while teams are apart on one screen: which of them made it, counted from 1

    @property
    def is_self_declared(self) -> bool:
        """Whether the team has ended the game on its own word. A `match` says that the app gave it the last card."""
        return self.kind == "finish" and not self.match


@dataclass
class LoggedQuestion:
    """A question of the game, so that a report can say how each team did on it."""

    lock: str  # the name of its card
    position: int  # among that lock's questions, from 1
    number: str
    text: str


@dataclass(kw_only=True)
class Record:
    """A game as far as it has been played."""

    file: str = FILE_SIGNATURE
    format: int = FORMAT
    game: str
    title: str
    fingerprint: str
    rules: str = ""  # the second of the game's `Fingerprints`
    mode: str = "table"
    elapsed: int = 0
    ending: str = ""
    reached: str = ""  # the name of the ending, if it has one
    stars: int | None = None
    seed: int = 0
    moves: list[Move] = field(default_factory=list)
    undone: list[Move] = field(default_factory=list)  # moves that were taken back
    gave_up: bool = False
    lost_seconds: int = 0  # to penalties and wrong answers
    lesson: str = ""
    team: str = ""  # in a hosted lesson
    is_removed: bool = False  # the teacher took this team off the board
    messages: list[str] = field(default_factory=list)  # from the teacher
    cards: dict[str, str] = field(default_factory=dict)  # by name: the number and the title that each card shows
    questions: list[LoggedQuestion] = field(default_factory=list)


def read_record(path: Path) -> Record:
    """Reads a saved game or a log. Raises Damaged."""
    name = shown_path(path)
    try:
        with path.open("rb") as file:
            decoded = decode(file.read(MAX_BYTES))
        data = parse_json(decoded.text.encode() if decoded else b"")
        if data.get("file") != FILE_SIGNATURE:
            raise Damaged("it is some other kind of file")
        version = from_data(int, data.get("format"), "format")
        if version <= FORMAT:
            return from_data(Record, data)
    except OSError as error:
        raise Damaged(f"{name} cannot be read: {error.strerror}.") from None
    except Damaged as damaged:
        raise Damaged(f"{name} is not a whole saved game or play log: {damaged}.") from None
    raise Damaged(
        f"{name} has format {version}, newer than format {FORMAT}, which this Lockwright reads. Upgrade Lockwright."
    )


def write_record(path: Path, record: Record) -> None:
    """Saves a game. It replaces an earlier save, and no other file."""
    try:
        if path.exists() and path.stat().st_size:
            read_record(path)
        write_atomically(path, json.dumps(to_data(record), ensure_ascii=False, indent=1).encode() + b"\n")
    except Damaged:
        raise Refusal("save_exists", file=shown_path(path)) from None
    except (OSError, ValueError) as error:
        raise Refusal("save_failed", file=shown_path(path), cause=getattr(error, "strerror", None) or error) from None
