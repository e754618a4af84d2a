"""One lesson: its teams and the teacher's orders. All of it is on disk, so that a restart loses nothing."""

import contextlib
import secrets
import time
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path

from pydantic import Field

from lockwright.hosting.board_secret import keep_secret, secret_of
from lockwright.hosting.merging import merged, renamed
from lockwright.hosting.messages import Orders, TeamNews
from lockwright.hosting.stamping import stamped
from lockwright.runtime.files import write_atomically
from lockwright.runtime.limits import MOST_MESSAGE_CHARACTERS, MOST_NAME_CHARACTERS
from lockwright.runtime.record import Record, read_record
from lockwright.runtime.shape import Damaged, to_json
from lockwright.runtime.text.plain import fold, printable
from lockwright.source.disk.records import JsonRecord

FORMAT = 3  # format 1 had no clock of its own, and formats 1 and 2 held the board's secret
ROSTER = "lesson.roster"  # not .json, since it lies among the logs
MAX_TEAMS = 60
SETTINGS_FOR_TEAMS = ("pause", "undo", "timer", "ahead")
SAME_LESSON = 6 * 3600  # seconds without a move, after which `host` begins a new one
MOST_GUESSES = 5  # at a team's code, after which it gets another
CLOCK_EVERY = 15  # seconds; a log in which only the clock has moved is written no more often


@dataclass
class Team:
    """A team that has joined a lesson."""

    number: int
    name: str
    token: str  # known to its phone alone
    messages: list[str] = field(default_factory=list)
    code: str = field(default_factory=lambda: f"{secrets.randbelow(10_000):04}")  # lets another phone go on for it
    guesses: int = 0
    earlier_tokens: list[str] = field(default_factory=list)
    behind: int = 0  # seconds for which it has paused by itself


@dataclass
class HostedGame:
    """The game that is hosted, in so far as logs depend on it."""

    fingerprint: str
    rules: str
    nameless: str
    names: list[str]


class Roster(JsonRecord):
    """All that is stored of a lesson, apart from its logs."""

    rules: str  # the game's fingerprint
    id: str
    format: int = FORMAT
    running: bool = False
    allowed: list[str] = Field(default_factory=list)
    joined: int = 0  # teams so far, removed ones too
    teams: list[Team] = Field(default_factory=list)
    banked: float = 0  # seconds on the lesson's clock when it was last started or paused
    since: float = 0  # when it was last started or paused, in seconds since 1970
    pauses: list[tuple[float, float]] = Field(default_factory=list)  # when each that is over began and ended
    games: list[HostedGame] = Field(default_factory=list)  # under each set of names that it has had in this lesson
    secret: str = Field(default="", exclude=True)  # the board's, which formats 1 and 2 kept here


class NotAdmitted(Exception):
    """A phone may not join. The argument is the phrase that says why."""


class Lesson:
    """A lesson in its folder, with its roster and each team's log."""

    def __init__(self, folder: Path, roster: Roster) -> None:
        self.folder = folder
        self.roster = roster
        self.logs: dict[int, Record] = {}
        self.heard: dict[int, float] = {}  # when each team last reported
        self._written: dict[int, int] = {}  # the clock in each team's file

    @classmethod
    def begin(cls, logs: Path, game: HostedGame) -> "Lesson":
        roster = Roster(rules=game.rules, id=secrets.token_hex(4), games=[game])
        lesson = cls(logs / f"{datetime.now():%Y-%m-%d-%H%M%S}-{roster.id}", roster)
        lesson.save()
        write_atomically(
            lesson.folder / ".gitignore", b"# Pupils' names and answers do not belong in a repository.\n*\n"
        )
        return lesson

    @classmethod
    def read(cls, folder: Path) -> "Lesson":
        try:
            lesson = cls(folder, Roster.from_json((folder / ROSTER).read_bytes()))
        except Damaged as damaged:
            raise Damaged(f"{folder / ROSTER} is damaged: {damaged}. Begin another lesson with --new.") from None
        for team in lesson.roster.teams:
            with contextlib.suppress(Damaged):  # the team's phone sends it again
                lesson.logs[team.number] = read_record(lesson.file_of(team))
        if lesson.roster.format == 1:
            lesson.roster.banked = max((log.elapsed for log in lesson.logs.values()), default=0)
            lesson.roster.since = time.time()
        if lesson.roster.format < FORMAT:
            if lesson.roster.secret:
                keep_secret(lesson.roster.id, lesson.roster.secret)  # so that a lesson goes on at the same link
            lesson.roster.format = FORMAT
        return lesson

    @staticmethod
    def folders(logs: Path) -> list[Path]:
        """Returns the lessons' folders, the latest first."""
        return sorted((file.parent for file in logs.glob(f"*/{ROSTER}")), key=lambda each: -_begun(each))

    @classmethod
    def resume(cls, logs: Path, game: HostedGame) -> "Lesson | None":
        """Returns the latest lesson of this very game, if it is recent. Things in it may have been renamed."""
        for folder in (each for each in cls.folders(logs) if time.time() - each.stat().st_mtime < SAME_LESSON):
            lesson = cls.read(folder)
            roster = lesson.roster
            if lesson.is_of(game) and roster.format <= FORMAT:
                roster.rules = game.rules
                roster.games = [*(each for each in roster.games if each != game), game]
                lesson.save()
                for team in (team for team in roster.teams if team.number in lesson.logs):
                    if (log := lesson.in_own_names(lesson.logs[team.number])) not in (None, lesson.logs[team.number]):
                        write_atomically(lesson.file_of(team), to_json(log))
                        lesson.logs[team.number] = read_record(lesson.file_of(team))
                return lesson
        return None

    def is_of(self, game: HostedGame) -> bool:
        """Whether this lesson can go on with a game: one with the same rules, whatever its names and words."""
        return self.roster.rules == game.rules or any(each.nameless == game.nameless for each in self.roster.games)

    def in_own_names(self, log: Record) -> Record | None:
        """Returns a log under the names that the game has now, or None if it is a log of another game."""
        then = next((game for game in self.roster.games if game.rules == log.rules), None)
        if log.rules == self.roster.rules or then is None:
            return log if log.rules == self.roster.rules else None
        now = self.roster.games[-1]
        log = renamed(log, dict(zip(then.names, now.names, strict=True)))
        return replace(log, fingerprint=now.fingerprint, rules=now.rules)

    @cached_property
    def secret(self) -> str:
        return secret_of(self.roster.id)

    @property
    def clock(self) -> float:
        """The seconds on the lesson's clock. It runs on while the host is down, as the phones' clocks do."""
        return self.roster.banked + (max(0, time.time() - self.roster.since) if self.roster.running else 0)

    def clock_at(self, moment: float) -> float:
        """Returns what the lesson's clock showed at a moment, given in seconds since 1970."""
        now = time.time()
        pauses = self.roster.pauses + ([] if self.roster.running else [(self.roster.since, now)])
        paused = sum(max(0, end - max(start, moment)) for start, end in pauses)
        return max(0, self.clock - (now - moment - paused))

    def run(self, on: bool) -> None:
        """Starts or pauses the lesson's clock."""
        roster = self.roster
        if on == roster.running:
            return
        if on:
            roster.pauses.append((roster.since, time.time()))
        roster.banked = self.clock
        roster.since = time.time()
        roster.running = on

    def end(self) -> None:
        """Stops the clock of a lesson that was left running, at the last time that any team reported."""
        roster = self.roster
        if roster.running:
            times = (self.logs[team.number].elapsed + team.behind for team in roster.teams if team.number in self.logs)
            played = max(0, max(times, default=0) - roster.banked)
            roster.banked += played
            roster.since += played
            roster.running = False
            self.save()

    def save(self) -> None:
        write_atomically(self.folder / ROSTER, self.roster.as_json())

    def file_of(self, team: Team) -> Path:
        return self.folder / f"team-{team.number:02}.json"

    def team_with(self, token: str) -> Team | None:
        return next((team for team in self.roster.teams if token in (team.token, *team.earlier_tokens)), None)

    def join(self, token: str, name: str, code: str = "") -> Team:
        if known := self.team_with(token):
            return known  # its first answer was lost on the way
        visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf" or letter == "\u200d")
        name = printable(" ".join(visible.split()))[:MOST_NAME_CHARACTERS]
        if not name:
            raise NotAdmitted("class_name")
        if namesake := next((team for team in self.roster.teams if fold(team.name) == fold(name)), None):
            return self._go_on(namesake, token, code)
        if len(self.roster.teams) >= MAX_TEAMS:
            raise NotAdmitted("class_full")
        self.roster.joined += 1
        self.roster.teams.append(team := Team(self.roster.joined, name, token))
        self.save()
        return team

    def _go_on(self, team: Team, token: str, code: str) -> Team:
        """Lets a team go on with another phone, given the code that the teacher has."""
        if not code:
            raise NotAdmitted("class_taken")
        is_right = code == team.code
        if is_right:
            team.earlier_tokens = [*team.earlier_tokens, team.token]
            team.token = token
        team.guesses += 1
        if is_right or team.guesses >= MOST_GUESSES:
            team.code = Team(0, "", "").code
            team.guesses = 0
        self.save()
        if not is_right:
            raise NotAdmitted("class_wrong_code")
        return team

    def hear(self, team: Team, log: Record | None, behind: int, ages: Mapping[str, float]) -> None:
        """Takes in a team's report. `ages` has, by their ids, how many seconds ago its latest moves were made."""
        self.heard[team.number] = time.monotonic()
        if behind > team.behind:
            team.behind = behind
            self.save()
        if log is None:
            return
        before = self.logs.get(team.number)
        now = time.time()
        log = stamped(
            log, before, lambda move: self.clock_at(now - max(0, ages.get(move.id, 0))), self.clock - team.behind
        )
        log = replace(merged(before, log), lesson=self.roster.id, team=team.name, messages=list(team.messages))
        is_news = before is None or replace(before, elapsed=log.elapsed) != log
        if is_news or abs(log.elapsed - self._written.get(team.number, 0)) >= CLOCK_EVERY:
            write_atomically(self.file_of(team), to_json(log))
            self._written[team.number] = log.elapsed
        self.logs[team.number] = log

    def news_for(self, team: Team, log: Record | None) -> TeamNews:
        """Returns the reply to a team's phone, with a log if it needs one."""
        orders = Orders(running=self.roster.running, allowed=self.roster.allowed, messages=team.messages)
        return TeamNews(orders=orders, clock=round(self.clock, 3), behind=team.behind, rules=self.roster.rules, log=log)

    def tell(self, text: str, number: int | None) -> None:
        """Sends a message to one team, or to all."""
        for team in self.roster.teams:
            if number in (None, team.number):
                team.messages.append(text[:MOST_MESSAGE_CHARACTERS])

    def remove(self, number: int) -> None:
        """Removes a team. Its log stays in the folder, and says that it is to be left out of reports."""
        for team in self.roster.teams:
            if team.number == number and number in self.logs:
                write_atomically(self.file_of(team), to_json(replace(self.logs.pop(number), is_removed=True)))
        self.roster.teams = [team for team in self.roster.teams if team.number != number]

    def write_logs(self) -> None:
        """Writes each log whose file lags behind in its clock."""
        for team in self.roster.teams:
            if (log := self.logs.get(team.number)) and log.elapsed != self._written.get(team.number, log.elapsed):
                write_atomically(self.file_of(team), to_json(log))
                self._written[team.number] = log.elapsed


def _begun(folder: Path) -> int:
    """Returns when a lesson began.

    Its folder's name opens with that second. Two may share it, and then the roster's age decides.
    """
    digits = "".join(filter(str.isdecimal, folder.name[:17])) or "0"
    return int(digits) * 10**20 + (folder / ROSTER).stat().st_mtime_ns
