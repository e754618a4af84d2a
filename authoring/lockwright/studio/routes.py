"""The studio's routes. All lie below a secret path, which only the start-up link has."""

import secrets
from collections.abc import Callable
from typing import TypeVar

import platformdirs
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from lockwright.editing import lesson, translating
from lockwright.editing.editable_source import EditableSource
from lockwright.editing.files import TextFile
from lockwright.editing.naming import dependents
from lockwright.editing.versions import versions_of
from lockwright.findings import Phrase
from lockwright.pipeline.game_files import MOST_BYTES
from lockwright.publishing.pages import PICTURE_TYPES, Scripts, desk_phrases, scripted_page, styles
from lockwright.questions.formats.answer_column import WAYS_TO_NAME_A_CHOICE
from lockwright.questions.listed import Settings
from lockwright.runtime.files import as_bytes, write_secret
from lockwright.runtime.shape import parse_json
from lockwright.runtime.widgets import WIDGETS
from lockwright.runtime.widgets.moving import Moving
from lockwright.runtime.words import LANGUAGES
from lockwright.serving.local import OnlyOwnPages
from lockwright.serving.requests import PAGE_HEADERS, JsonReply, answer, body_of, page, read
from lockwright.source.disk.files import MAX_BYTES
from lockwright.source.disk.journal import one_writer
from lockwright.source.disk.paths import is_inside
from lockwright.source.disk.records import JsonRecord
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.model.games import MODELS
from lockwright.source.model.widgets import WIDGET_MODELS
from lockwright.studio import composing, edits, kinds, library, sharing
from lockwright.studio.classroom import Classroom
from lockwright.studio.downloads import Downloads
from lockwright.studio.edit_requests import EditRequest
from lockwright.studio.game import OpenGame
from lockwright.studio.going_back import difference_of_version
from lockwright.studio.messages import (
    Dependents,
    Edited,
    FileText,
    GameOpened,
    Graph,
    LessonTable,
    PicturesFound,
    TranslationRows,
    TrialPage,
    VersionListed,
    Versions,
)
from lockwright.studio.news import wait_for_news
from lockwright.studio.question_rows import Trying, question_of, row_of, view_of
from lockwright.studio.replies import PROBLEMS, language_of, problem_reply, worded_reply
from lockwright.studio.workbench import RulesAsked, machine_on_bench, rules_insight
from lockwright.studio.workshop import Opening, Workshop

T = TypeVar("T")
MAX_UPLOAD = 40 * 1024 * 1024
_INERT = PAGE_HEADERS | {
    "Content-Security-Policy": "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'"
}


class Hosting(JsonRecord):
    """A request to begin hosting a game, or to stop."""

    everywhere: bool = False
    stop: bool = False
    may_end_lesson: bool = False


def _lasting_secret() -> str:
    """Returns the secret in the studio's address.

    It is the same at each start, so that open tabs go on working, and only this user can read it.
    """
    file = platformdirs.user_state_path("lockwright", ensure_exists=True) / "studio.secret"
    with one_writer(file.parent):
        if not file.exists() or len(file.read_text()) < 24:
            write_secret(file, secrets.token_urlsafe(18))
        return file.read_text()


class Studio:
    """The studio's server, with its page and its routes."""

    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self.secret = _lasting_secret()
        self.downloads = Downloads()
        self.classroom = Classroom()
        data = {
            "phrases": {code: desk_phrases(code) for code in LANGUAGES},
            "format": {
                "shapes": {game: model.shape.as_data() for game, model in MODELS.items()},
                "widgets": {
                    name: {
                        "keys": list(model.shape.keys),
                        "first": model.starting_keys,
                        "moves": issubclass(WIDGETS[name], Moving),
                    }
                    for name, model in WIDGET_MODELS.items()
                },
            },
            "choices": sharing.CHOICES,
        }
        scripts = Scripts("studio/main.js", ("app", "report", "studio"), data, online=True)
        style = styles(
            "desk.css",
            "report/parts.css",
            "app/styles/moving.css",
            *(f"studio/styles/{part}.css" for part in ("desk", "deck", "forms", "tabs", "compose")),
        )
        self._page = as_bytes(scripted_page("page.html", scripts, title="Lockwright", style=style))

    def routes(self) -> ASGIApp:
        get = {"state": self._state, "graph": self._graph, "text": self._text, "picture": self._picture}
        get |= {"face/{face}.{form}": self._face, "translation": self._translation, "play": self._play}
        get |= {"made/{made}": self._download, "versions": self._versions, "dependents": self._dependents}
        get |= {"questions": self._lesson, "machine": self._machine}
        post = {"edit": self._edit, "upload": self._upload, "make": self._make, "host": self._host}
        post |= {"delete": self._delete}
        routes = [
            Route("/", lambda request: page(self._page)),
            Route("/shelf", lambda request: answer(self.workshop.shelf())),
            Route("/kinds/{language}/{kind}.svg", _kind),
            Route(
                "/stories", lambda request: worded_reply(request, composing.offer(self.workshop, language_of(request)))
            ),
            Route("/questions", _questions, methods=["POST"]),
            Route("/question", _try_question, methods=["POST"]),
            Route("/rules", _look_into_rules, methods=["POST"]),
            Route("/compose", self._compose, methods=["POST"]),
            Route("/library", _search_library),
            Route("/library/{code}.svg", _library_picture),
            Route("/open", self._open, methods=["POST"]),
            Route("/import", self._import, methods=["POST"]),
            *(Route(f"/games/{{game}}/{path}", handler) for path, handler in get.items()),
            *(Route(f"/games/{{game}}/{path}", handler, methods=["POST"]) for path, handler in post.items()),
        ]
        app = Starlette(
            routes=[Mount(f"/{self.secret}", routes=routes)], exception_handlers=dict.fromkeys(PROBLEMS, problem_reply)
        )
        return OnlyOwnPages(app)

    def _game(self, request: Request) -> OpenGame:
        if (game := self.workshop.game(request.path_params["game"])) is None:
            raise HTTPException(404, Phrase("This game is not open."))
        return game

    async def _with(self, request: Request, work: Callable[[OpenGame], T]) -> T:
        game = self._game(request)

        def alone() -> T:
            with game.lock:
                return work(game)

        return await run_in_threadpool(alone)

    async def _open(self, request: Request) -> Response:
        game, doubts = await run_in_threadpool(self.workshop.open_as_asked, await read(request, Opening, 8192))
        return worded_reply(request, GameOpened(game=game, doubts=doubts))

    async def _compose(self, request: Request) -> Response:
        asked = await read(request, composing.Composing, MAX_UPLOAD)
        return worded_reply(request, await run_in_threadpool(composing.make, self.workshop, asked))

    async def _import(self, request: Request) -> Response:
        name = request.query_params.get("name", "")
        data = await body_of(request, MOST_BYTES)
        bring_in = self.workshop.import_folder if "folder" in request.query_params else self.workshop.import_file
        game, doubts = await run_in_threadpool(bring_in, name, data)
        return worded_reply(request, GameOpened(game=game, doubts=doubts))

    async def _delete(self, request: Request) -> Response:
        await self._with(request, self.workshop.delete)
        return answer(JsonReply())

    async def _versions(self, request: Request) -> Response:
        """Replies with all of a game's versions or, for one `time`, with how going back to it would change the game."""
        file = self._game(request).file
        when = _number(request, "time")
        if when < 0:
            return answer(
                Versions(versions=[VersionListed(time=each.time, reason=each.reason) for each in versions_of(file)])
            )
        return worded_reply(request, await run_in_threadpool(difference_of_version, self._game(request), when))

    async def _lesson(self, request: Request) -> Response:
        def table(game: OpenGame) -> LessonTable:
            editable = EditableSource(game.file)
            language = str(editable.get(["language"]) or "en")
            is_lenient = lesson.is_lenient(editable)
            rows = [
                row_of(each.question, language, is_lenient).model_copy(update={"card": each.card})
                for each in lesson.questions_of(editable)
            ]
            return LessonTable(rows=rows, language=language, is_lenient=is_lenient)

        return worded_reply(request, await self._with(request, table))

    async def _machine(self, request: Request) -> Response:
        review = self._game(request).review
        return answer(await run_in_threadpool(machine_on_bench, review, request.query_params.get("name", "")))

    async def _dependents(self, request: Request) -> Response:
        place = parse_json(request.query_params.get("of", "").encode()).get("place")
        if not isinstance(place, list) or len(place) < 2:
            raise HTTPException(400, Phrase("Name a place."))
        found = await self._with(request, lambda game: dependents(EditableSource(game.file), place))
        return answer(Dependents(dependents=found))

    async def _state(self, request: Request) -> Response:
        """Waits for news after the page's `tick`, and meanwhile watches the files."""
        game = self._game(request)
        (tick, revision) = (_number(request, name) for name in ("tick", "revision"))
        if request.query_params.get("run", game.run) != game.run:
            tick = revision = -1
        await wait_for_news(game, tick, request)
        if tick < 0:
            await self._with(request, OpenGame.look)
        return worded_reply(request, await self._with(request, lambda game: game.state(revision)))

    async def _edit(self, request: Request) -> Response:
        return await self._perform(request, await body_of(request, 2 * MAX_BYTES))

    async def _upload(self, request: Request) -> Response:
        wanted = request.query_params.get("request", "").encode()
        return await self._perform(request, wanted, await body_of(request, MAX_UPLOAD))

    async def _perform(self, request: Request, wanted: bytes, upload: bytes = b"") -> Response:
        def perform(game: OpenGame) -> Edited:
            outcome = edits.perform(game, EditRequest.from_json(wanted), upload)
            return Edited(name=outcome.name, clashes=outcome.clashes, is_behind=outcome.is_behind, state=game.state())

        return worded_reply(request, await self._with(request, perform))

    async def _graph(self, request: Request) -> Response:
        view = "puzzles" if request.query_params.get("view") == "puzzles" else "cards"
        svg = await run_in_threadpool(self._game(request).review.graph, view, language_of(request))
        return answer(Graph(svg=svg.decode()))

    async def _face(self, request: Request) -> Response:
        face = self._game(request).faces.get(request.path_params["face"])
        if face is None:
            raise HTTPException(404)
        if request.path_params["form"] == "json":
            return answer(face.plan)
        return Response(
            face.svg, headers=_INERT | {"Cache-Control": "private, max-age=86400"}, media_type="image/svg+xml"
        )

    def _picture(self, request: Request) -> Response:
        folder = self._game(request).folder
        file = (folder / request.query_params.get("path", "").replace("\0", "")).resolve()
        kind = PICTURE_TYPES.get(file.suffix.casefold()[1:])
        if not (kind and is_inside(file, folder) and file.is_file()):
            raise HTTPException(404)
        return Response(file.read_bytes(), headers=_INERT, media_type=kind)

    async def _text(self, request: Request) -> Response:
        def text(game: OpenGame) -> FileText:
            game.look()
            if (file := game.text_files().get(request.query_params.get("file", ""))) is None:
                raise HTTPException(404, Phrase("That is not one of the game's files."))
            return FileText(text=TextFile(Snapshot(), file).text.replace("\r\n", "\n"))

        return answer(await self._with(request, text))

    async def _translation(self, request: Request) -> Response:
        language = request.query_params.get("language", "")
        rows = await self._with(
            request,
            lambda game: translating.rows_of(EditableSource(game.file), edits.originals(game, language), language),
        )
        return answer(TranslationRows(rows=rows))

    def _play(self, request: Request) -> Response:
        html = sharing.playtest_html(
            sharing.compile_current_game(self._game(request)), request.query_params.get("from", "")
        )
        return answer(TrialPage(made=self.downloads.keep_page(html)))

    async def _make(self, request: Request) -> Response:
        job = await read(request, sharing.Job, 8192)
        return worded_reply(request, await run_in_threadpool(self.downloads.make, self._game(request), job))

    def _download(self, request: Request) -> Response:
        return self.downloads.hand_out(
            self._game(request), request.path_params["made"], "force" in request.query_params
        )

    async def _host(self, request: Request) -> Response:
        asked = await read(request, Hosting, 1024)
        if asked.stop:
            await run_in_threadpool(self.classroom.close)
            return answer(JsonReply())
        game = self._game(request)
        return answer(await run_in_threadpool(self.classroom.open, game, asked.everywhere, asked.may_end_lesson))


def _kind(request: Request) -> Response:
    kind = request.path_params["kind"]
    language = request.path_params["language"]
    if language not in LANGUAGES or (svg := kinds.picture_of(kind, language)) is None:
        raise HTTPException(404)
    return Response(svg, headers=_INERT, media_type="image/svg+xml")


async def _questions(request: Request) -> Response:
    settled = {option: request.query_params.get(option, "") for option in ("answers", "commas", "header")}
    settled["answers"] = settled["answers"] if settled["answers"] in WAYS_TO_NAME_A_CHOICE else ""
    settings = Settings(request.query_params.get("language", "en"), **settled, folder=None)
    return worded_reply(
        request, await run_in_threadpool(composing.table_of, await body_of(request, MAX_UPLOAD), settings)
    )


async def _try_question(request: Request) -> Response:
    asked = await read(request, Trying, MAX_UPLOAD)
    view = await run_in_threadpool(view_of, question_of(asked.question), asked.language, asked.is_lenient, asked.typed)
    return worded_reply(request, view)


async def _look_into_rules(request: Request) -> Response:
    return answer(await run_in_threadpool(rules_insight, await read(request, RulesAsked, MAX_BYTES)))


def _search_library(request: Request) -> Response:
    return answer(PicturesFound(found=library.search(request.query_params.get("words", ""), language_of(request))))


def _library_picture(request: Request) -> Response:
    if (svg := library.picture(request.path_params["code"])) is None:
        raise HTTPException(404)
    return Response(svg, headers=_INERT, media_type="image/svg+xml")


def _number(request: Request, name: str) -> int:
    text = request.query_params.get(name, "")
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 16 else -1
