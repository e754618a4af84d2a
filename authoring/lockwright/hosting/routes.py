"""What the teams' phones and the teacher's board ask of the host. These routes are internal."""

import contextlib
import secrets
import time
from collections import defaultdict, deque
from dataclasses import dataclass, replace
from typing import Protocol

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lockwright.hosting.lesson import SETTINGS_FOR_TEAMS, HostedGame, Lesson, NotAdmitted, Team
from lockwright.hosting.merging import lacks_moves
from lockwright.hosting.messages import ClassOnBoard, Gone, Instruction, Joining, NotJoined, TeamOnBoard, TeamReport
from lockwright.publishing.app import App
from lockwright.publishing.board import board_html, projector_html
from lockwright.publishing.logs.reports import logs_csv, logs_html
from lockwright.publishing.logs.summing import report_on
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.legend import logged_cards, logged_questions
from lockwright.runtime.files import shown_path
from lockwright.runtime.record import FILE_SIGNATURE, FORMAT, Record
from lockwright.runtime.shape import Damaged
from lockwright.serving.requests import PAGE_HEADERS, answer, page, read

MAX_REPORT = 256 * 1024  # bytes: some 2,000 moves
MAX_RATE = 10  # reports a second from one team. A phone sends one every second and a half


@dataclass(frozen=True)
class Served:
    """A game as a class gets it: the teams' app, and what the host must know of it."""

    app: App
    adventure: Adventure
    game: HostedGame


class EditedGame(Protocol):
    """A hosted game that may be edited while its class plays."""

    def has_changed(self) -> bool:
        """Whether it differs from what the class has."""

    def latest(self) -> Served | None:
        """Returns it as it is now, or None if a class could not play that."""


class Host:
    """The server of a lesson.

    Its handlers all run on one thread, and do not wait between reading the lesson and changing it.
    """

    def __init__(self, served: Served, lesson: Lesson, addresses: list[str], edited: EditedGame | None) -> None:
        self.served = served
        self.lesson = lesson
        self.addresses = addresses
        self._edited = edited
        self._html = served.app.html(lesson=lesson.roster.id)
        self._recent: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MAX_RATE))

    @property
    def board_path(self) -> str:
        return f"board/{self.lesson.secret}/"

    def routes(self) -> Starlette:
        return Starlette(
            routes=[
                Route("/", self._app),
                Route("/projector", self._projector),
                Route("/join", self._join, methods=["POST"]),
                Route("/report", self._report, methods=["POST"]),
                Route("/board/{secret}/", self._board),
                Route("/board/{secret}/class", self._class, methods=["GET", "POST"]),
                Route("/board/{secret}/logs.{form}", self._logs),
            ],
            middleware=[Middleware(GZipMiddleware, compresslevel=1, minimum_size=4096)],
        )

    async def _app(self, request: Request) -> Response:
        return page(self._html)

    async def _projector(self, request: Request) -> Response:
        wanted = request.query_params.get("address")
        return page(projector_html(self.served.app, wanted if wanted in self.addresses else self.addresses[0]))

    async def _join(self, request: Request) -> Response:
        joining = await read(request, Joining, 2048)
        if len(joining.token) < 16:
            raise HTTPException(400, "The token is too short.")
        if joining.lesson not in ("", self.lesson.roster.id):
            return answer(Gone(gone=True))
        try:
            team = self.lesson.join(joining.token, joining.name, joining.code)
        except NotAdmitted as refusal:
            return answer(NotJoined(problem=str(refusal)))
        news = self.lesson.news_for(team, self.lesson.logs.get(team.number))
        news.name = team.name
        return answer(news)

    async def _report(self, request: Request) -> Response:
        report = await read(request, TeamReport, MAX_REPORT)
        lesson = self._lesson(report.lesson)
        now = time.monotonic()
        if lesson is None or (team := lesson.team_with(report.token)) is None:
            return answer(Gone(gone=True, is_known=lesson is not None))
        recent = self._recent[report.token]
        if len(recent) == MAX_RATE and now - recent[0] < 1:
            raise HTTPException(429, "Too many reports.")
        recent.append(now)
        log = report.log and lesson.in_own_names(report.log)
        if report.log and (log is None or (log.file, log.format) != (FILE_SIGNATURE, FORMAT)):
            raise HTTPException(400, "That is not a log of this game.")
        if log:
            log = self._with_titles(log, lesson, team)
        lesson.hear(team, log, report.behind, report.ages)
        if lesson is not self.lesson:
            return answer(Gone(gone=True))  # and its last moves are kept
        kept = lesson.logs.get(team.number)
        return answer(lesson.news_for(team, kept if kept and lacks_moves(log, kept) else None))

    def _with_titles(self, log: Record, lesson: Lesson, team: Team) -> Record:
        """Returns a log with the cards' titles and the questions, which a phone does not send.

        A log that comes after its lesson has ended keeps those that it had, since the game may have been edited.
        """
        adventure = self.served.adventure
        if log.rules == self.lesson.roster.rules:
            log = replace(log, cards=logged_cards(adventure, log.moves), questions=logged_questions(adventure))
        if lesson is not self.lesson and (kept := lesson.logs.get(team.number)):
            log = replace(log, cards=log.cards | kept.cards, questions=kept.questions or log.questions)
        return log

    def _lesson(self, id_: str) -> Lesson | None:
        """Returns the lesson with this id: the present one, or an earlier one."""
        if id_ in ("", self.lesson.roster.id):
            return self.lesson
        folders = Lesson.folders(self.lesson.folder.parent)
        with contextlib.suppress(Damaged):
            for lesson in (Lesson.read(folder) for folder in folders if folder.name.endswith(f"-{id_}")):
                lesson.end()
                return lesson
        return None

    def _admit_teacher(self, request: Request) -> None:
        if not secrets.compare_digest(request.path_params["secret"].encode(), self.lesson.secret.encode()):
            raise HTTPException(403, "The board needs the link that `lockwright host` printed.")

    async def _board(self, request: Request) -> Response:
        self._admit_teacher(request)
        return page(board_html(self.served.app, self.addresses))

    async def _class(self, request: Request) -> Response:
        self._admit_teacher(request)
        if request.method == "POST":
            order = await read(request, Instruction, 16 * 1024)
            served = self.served
            if order.new_lesson and self._edited:
                if (latest := await run_in_threadpool(self._edited.latest)) is None:
                    raise HTTPException(409, "The game has errors now.")
                served = latest
            self._obey(order, served)
        lesson = self.lesson
        now = time.monotonic()
        teams = [
            TeamOnBoard(
                number=team.number,
                name=team.name,
                messages=team.messages,
                code=team.code,
                behind=team.behind,
                log=lesson.logs.get(team.number),
                silent=round(now - lesson.heard[team.number]) if team.number in lesson.heard else None,
            )
            for team in lesson.roster.teams
        ]
        board = ClassOnBoard(
            running=lesson.roster.running,
            allowed=lesson.roster.allowed,
            board=f"/{self.board_path}",
            teams=teams,
            clock=lesson.clock,
            earlier=[folder.name for folder in Lesson.folders(lesson.folder.parent) if folder != lesson.folder],
            folder=shown_path(lesson.folder.resolve()),
            is_outdated=bool(self._edited and self._edited.has_changed()),
        )
        return answer(board)

    def _obey(self, order: Instruction, served: Served) -> None:
        """Carries out the teacher's order. If that is to begin a new lesson, its class gets `served`."""
        lesson = self.lesson
        roster = self.lesson.roster
        if order.running is not None or order.new_lesson:
            lesson.run(bool(order.running) and not order.new_lesson)
            lesson.write_logs()
        if order.allowed is not None:
            roster.allowed = [liberty for liberty in SETTINGS_FOR_TEAMS if liberty in order.allowed]
        if order.message.strip():
            lesson.tell(order.message, order.team)
        if order.remove is not None:
            lesson.remove(order.remove)
        lesson.save()
        if order.new_lesson:
            self.lesson = Lesson.begin(lesson.folder.parent, served.game)
            self.served = served
            self._html = served.app.html(lesson=self.lesson.roster.id)

    async def _logs(self, request: Request) -> Response:
        self._admit_teacher(request)
        if (lesson := self._lesson(request.query_params.get("lesson", "").rpartition("-")[2])) is None:
            raise HTTPException(404, "There is no such lesson.")
        lesson.write_logs()
        summaries = report_on([lesson.folder]).summaries
        if request.path_params["form"] == "csv":
            return Response(logs_csv(summaries), headers=PAGE_HEADERS, media_type="text/csv")
        return page(logs_html(summaries))
