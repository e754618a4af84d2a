"""What the teams' phones and the teacher's board ask of the host. These routes are internal."""

import secrets
import time
from collections import defaultdict, deque
from dataclasses import dataclass

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lockwright.hosting.lesson import LIBERTIES, Lesson, NotAdmitted
from lockwright.publishing.app import App
from lockwright.publishing.board import board_html, projector_html
from lockwright.publishing.log_reports import logs_csv, logs_html
from lockwright.publishing.logs import summarise
from lockwright.runtime.record import FORMAT, MARK, Record
from lockwright.serving.requests import HEADERS, answer, page, read

MAX_REPORT = 256 * 1024  # bytes: some 2,000 moves
MAX_RATE = 10  # reports a second from one team. A phone sends one every second and a half


@dataclass
class Joining:
    token: str
    name: str


@dataclass
class Report:
    token: str
    revision: int
    log: Record | None


@dataclass
class Instruction:
    running: bool | None = None
    allowed: list[str] | None = None
    message: str = ""
    team: int | None = None  # whom the message is for; all if none
    remove: int | None = None
    new_lesson: bool = False


class Host:
    """Its handlers all run on one thread, and do not wait between reading the lesson and changing it."""

    def __init__(self, app: App, lesson: Lesson, addresses: list[str]) -> None:
        self.app, self.lesson, self.addresses = app, lesson, addresses
        self._html = app.html(lesson=lesson.roster.id)
        self._recent: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MAX_RATE))

    @property
    def board_path(self) -> str:
        return f"board/{self.lesson.roster.secret}/"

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
        return page(projector_html(self.app, wanted if wanted in self.addresses else self.addresses[0]))

    async def _join(self, request: Request) -> Response:
        joining = await read(request, Joining, 2048)
        if len(joining.token) < 16:
            raise HTTPException(400, "The token is too short.")
        try:
            team = self.lesson.join(joining.token, joining.name)
        except NotAdmitted as refusal:
            return answer({"problem": str(refusal)}, 200)
        return answer({"name": team.name, "orders": self.lesson.orders(team)})

    async def _report(self, request: Request) -> Response:
        report = await read(request, Report, MAX_REPORT)
        team, log, now = self.lesson.team_with(report.token), report.log, time.monotonic()
        if team is None:
            return answer({"gone": True})
        recent = self._recent[team.token]
        if len(recent) == MAX_RATE and now - recent[0] < 1:
            raise HTTPException(429, "Too many reports.")
        recent.append(now)
        if log and (log.file, log.format, log.rules) != (MARK, FORMAT, self.lesson.roster.rules):
            raise HTTPException(400, "That is not a log of this game.")
        self.lesson.hear(team, report.revision, log)
        return answer(self.lesson.orders(team))

    def _admit_teacher(self, request: Request) -> None:
        if not secrets.compare_digest(request.path_params["secret"].encode(), self.lesson.roster.secret.encode()):
            raise HTTPException(403, "The board needs the link that `lockwright host` printed.")

    async def _board(self, request: Request) -> Response:
        self._admit_teacher(request)
        return page(board_html(self.app, self.addresses))

    async def _class(self, request: Request) -> Response:
        self._admit_teacher(request)
        if request.method == "POST":
            self._obey(await read(request, Instruction, 16 * 1024))
        lesson, now = self.lesson, time.monotonic()
        teams = [
            {
                "number": team.number,
                "name": team.name,
                "messages": team.messages,
                "log": lesson.logs.get(team.number),
                "silent": round(now - lesson.heard[team.number]) if team.number in lesson.heard else None,
            }
            for team in lesson.roster.teams
        ]
        orders = {"running": lesson.roster.running, "allowed": lesson.roster.allowed}
        return answer(orders | {"teams": teams, "folder": str(lesson.folder.resolve())})

    def _obey(self, order: Instruction) -> None:
        lesson, roster = self.lesson, self.lesson.roster
        if order.running is not None:
            roster.running = order.running
        if order.allowed is not None:
            roster.allowed = [liberty for liberty in LIBERTIES if liberty in order.allowed]
        if order.message.strip():
            lesson.tell(order.message, order.team)
        if order.remove is not None:
            lesson.remove(order.remove)
        lesson.save()
        if order.new_lesson:
            self.lesson = Lesson.begin(lesson.folder.parent, roster.rules, roster.secret)
            self._html = self.app.html(lesson=self.lesson.roster.id)

    async def _logs(self, request: Request) -> Response:
        self._admit_teacher(request)
        logs = [self.lesson.logs[team.number] for team in self.lesson.roster.teams if team.number in self.lesson.logs]
        summaries = [summarise(logs)] if logs else []
        if request.path_params["form"] == "csv":
            return Response(logs_csv(summaries), headers=HEADERS, media_type="text/csv")
        return page(logs_html(summaries))
