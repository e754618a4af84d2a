"""What the teams' phones and the teacher's board send to the host, and what it replies."""

from functools import partial
from typing import Annotated

from pydantic import Field, PlainValidator

from lockwright.runtime.record import Record
from lockwright.runtime.shape import from_data
from lockwright.serving.requests import JsonReply
from lockwright.source.disk.records import JsonRecord


class Joining(JsonRecord):
    """A phone's request to join a lesson."""

    token: str
    name: str
    lesson: str = ""  # that its page belongs to
    code: str = ""


class TeamReport(JsonRecord):
    """What a team's phone sends: its whole log, each time."""

    token: str
    log: Annotated[Record, PlainValidator(partial(from_data, Record))] | None
    lesson: str = ""
    behind: int = Field(default=0, gt=-(10**15), lt=10**15)
    ages: dict[str, float] = Field(default_factory=dict)  # by their ids, the seconds since its latest moves were made


class Instruction(JsonRecord):
    """What the teacher has done on the board."""

    running: bool | None = None
    allowed: list[str] | None = None
    message: str = ""
    team: int | None = None  # whom the message is for; all if none
    remove: int | None = None
    new_lesson: bool = False


class Gone(JsonReply):
    """The phone's lesson has ended, or its team has been removed."""

    gone: bool
    is_known: bool = True  # otherwise this host has no such lesson, and the phone must keep its game


class NotJoined(JsonReply):
    """A phone may not join. `problem` is the key of the phrase that says why."""

    problem: str


class Orders(JsonReply):
    """What the teacher has decided, as one team must know it."""

    running: bool
    allowed: list[str]
    messages: list[str]


class TeamNews(JsonReply):
    """The reply to a team that joins or reports."""

    orders: Orders
    clock: float  # the seconds on the lesson's clock
    behind: int
    rules: str  # the fingerprint of the game that is hosted
    log: Record | None  # the host's, if the phone lacks some of its moves
    name: str = ""  # for a team that joins


class TeamOnBoard(JsonReply):
    """One team as the board shows it."""

    number: int
    name: str
    messages: list[str]
    code: str
    behind: int
    log: Record | None
    silent: int | None  # seconds since it last reported


class ClassOnBoard(JsonReply):
    """All that the board shows."""

    running: bool
    allowed: list[str]
    board: str  # its own path, which changes with the lesson
    teams: list[TeamOnBoard]
    clock: float
    earlier: list[str]  # the folders of earlier lessons
    folder: str
    is_outdated: bool  # the game has been edited since the class got it
