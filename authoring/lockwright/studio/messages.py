"""What the studio replies to its page. The JSDoc types in templates/studio/ are the twins of these."""

from typing import Literal

from pydantic import SkipValidation

from lockwright.editing.naming import Dependent
from lockwright.editing.translating import TranslationRow
from lockwright.findings.wording import WordedData, Wording
from lockwright.publishing.page_data import ShownFinding
from lockwright.runtime.shape import KeyedData
from lockwright.serving.requests import JsonReply


class Problem(JsonReply):
    """Why a request was refused."""

    problem: str


class ReviewState(JsonReply):
    """What is known so far of the game as it now is. It is "sound" only when the proof and every face have passed."""

    verdict: Literal["checking", "sound", "errors", "failed"]
    summary: Wording
    findings: list[ShownFinding]
    proved: bool
    errors: int = 0
    cards: list[dict[str, str]] | None = None
    puzzles: WordedData = None
    front: dict[str, str] | None = None  # the key of each card's face that has been drawn
    back: dict[str, str] | None = None


class SourceState(JsonReply):
    """A game's files, as the page's forms need them. These fields are left out if the page has them already."""

    folder: str = ""
    files: list[str] = []  # its texts
    media: list[str] = []  # all else in its folder
    languages: list[str] = []  # of its translations
    data: SkipValidation[KeyedData | None] = None  # the source in its canonical form, if it can be read
    game: str = ""
    gallery: dict[str, str] = {}  # the path of each picture, by the card's name


class GameState(SourceState):
    """All that a page must know of an open game. `OpenGame` explains the counts."""

    run: str
    tick: int
    revision: int
    epoch: int
    author: str
    version: str
    undo: list[str]  # the tabs that can undo
    redo: list[str]
    review: ReviewState


class Edited(JsonReply):
    """The reply to a request for edits."""

    name: str  # of what was added
    clashes: dict[int, object]  # for each typed edit that was not made, by its position, what stands there instead
    is_behind: bool  # no edit was made, since the page has not seen this state
    state: GameState


class GameOpened(JsonReply):
    """A game has been opened, or made of a file. `doubts` say what may be missing or misread."""

    game: str
    doubts: list[Wording]


class BoxLid(JsonReply):
    """A game on the home page. A sample has a `name`, and any other game a `path`."""

    title: str
    cover: str
    path: str = ""
    name: str = ""


class Shelf(JsonReply):
    """All that the home page offers."""

    folder: str
    recent: list[BoxLid]
    deleted: list[BoxLid]
    samples: list[BoxLid]
    starters: list[str]


class VersionListed(JsonReply):
    """One earlier version of a game."""

    time: int
    reason: str


class Versions(JsonReply):
    """The earlier versions of a game, the newest first."""

    versions: list[VersionListed]


class AccountPart(JsonReply):
    """One heading of the account of a change, with its lines."""

    title: Wording
    lines: list[Wording]


class VersionDifference(JsonReply):
    """How going back to a version would change the game."""

    is_same: bool
    sections: list[AccountPart]


class Dependents(JsonReply):
    """The keys that name something which is about to be removed."""

    dependents: list[Dependent]


class TranslationRows(JsonReply):
    """The texts of one translation."""

    rows: list[TranslationRow]


class FileText(JsonReply):
    """One of a game's files, for the text editor."""

    text: str


class Graph(JsonReply):
    """A game's map, which is empty if there is none to draw."""

    svg: str


class FacePlan(JsonReply):
    """Where a face's picture and its numbers lie, for dragging them."""

    size: object = None
    picture: object = None
    window: object = None
    spots: object = None


class PicturesFound(JsonReply):
    """The code and the name of each picture in the library that a search has found."""

    found: list[dict[str, str]]


class TrialPage(JsonReply):
    """The key under which the app waits to be tried."""

    made: str


class Download(JsonReply):
    """Something that has been made, and waits under the key `made`."""

    made: str
    name: str
    pages: list[str]  # pictures of its first pages
    sheets: int
    size: dict[str, object] | None  # for a print shop: the cards', and the nearest that it makes
    errors: int
    untranslated: int
    again: list[str]  # the cards that differ from those last printed
    out: list[str]  # the printed cards that are no longer right
    sheets_again: list[Wording]  # the sheets that differ from those last printed
    dealt_again: list[Wording]  # each recorded puzzle that this replaces
    is_changed_only: bool  # it has only the cards of `again`
    copies: int
    is_written: bool  # it goes into the game's folder, and is not downloaded


class Written(JsonReply):
    """The folder into which an export has been written."""

    folder: str


class ClassOpened(JsonReply):
    """Where the teacher and the teams find a hosted lesson."""

    board: str
    addresses: list[str]


class LessonUnderWay(JsonReply):
    """Hosting this game would end a lesson that so many teams have joined."""

    teams: int


class QuestionView(JsonReply):
    """What the table shows of a question, or else the `fault` for which it cannot be used."""

    fault: Wording = ""
    kind: str = ""
    lines: list[dict[str, object]] = []  # as its card has them
    boxes: list[dict[str, Wording]] = []  # the label of each, and what it accepts
    marks: list[dict[str, object] | None] = []  # for each answer that the teacher has tried
    advice: Wording = ""


class QuestionRow(JsonReply):
    """A question in the table. In a game, it also has the name of its card."""

    question: KeyedData
    view: QuestionView
    card: str = ""


class QuestionTable(JsonReply):
    """The rows of a list that has been read, or else the `doubt` that the teacher must settle first."""

    rows: list[QuestionRow]
    skipped: WordedData
    doubt: WordedData = None


class LessonTable(JsonReply):
    """The questions of a game."""

    rows: list[QuestionRow]
    language: str
    is_lenient: bool


class StoryOffered(JsonReply):
    """A story that a lesson can be set in, or the `problem` for which it cannot be read."""

    name: str
    title: str
    ages: str | None = None
    cover: str = ""
    problem: Wording = ""


class Stories(JsonReply):
    """The stories on offer, and the most questions that a lesson can have."""

    stories: list[StoryOffered]
    most: int


class LessonMade(JsonReply):
    """A new lesson, or else why rows cannot be used, by their positions."""

    game: str = ""
    minutes: int | None = None  # that it is likely to take, if that is far from what was asked
    faults: dict[int, Wording] = {}
