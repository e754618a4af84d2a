"""What has been made and waits to be downloaded."""

import secrets
import threading
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response

from lockwright.editing import CannotEdit
from lockwright.findings import Phrase
from lockwright.pipeline.making.outputs import write_outputs
from lockwright.pipeline.renumbering import new_deals
from lockwright.pipeline.reprints.printed_items import sheet_in_words
from lockwright.runtime.files import shown_path
from lockwright.runtime.text.phrases import Sentence
from lockwright.serving.requests import PAGE_HEADERS, answer, page
from lockwright.studio.game import OpenGame
from lockwright.studio.messages import Download, Written
from lockwright.studio.sharing import Job, JobOutput, compile_current_game, make, previews

MOST_OUTPUTS_KEPT = 4


class Downloads:
    """What the studio has made for downloading. Making a thing changes nothing. Only taking it does."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[JobOutput, str] | bytes] = {}
        self._making = threading.Lock()  # pdfium must not be used by two threads

    def _keep(self, thing: tuple[JobOutput, str] | bytes) -> str:
        key = secrets.token_hex(8)
        self._made = dict(list(self._made.items())[1 - MOST_OUTPUTS_KEPT :]) | {key: thing}
        return key

    def keep_page(self, html: bytes) -> str:
        return self._keep(html)

    def make(self, game: OpenGame, job: Job) -> Download:
        with game.lock:
            opened = compile_current_game(game, job.needs_valid_game)
            version = game.version
            review = game.review
        with self._making:
            made = make(opened, job)
            pages = previews(made)
        made.errors = review.errors() if job.needs_valid_game else 0
        return Download(
            made=self._keep((made, version)),
            name=made.name,
            pages=pages,
            sheets=made.sheets,
            size=made.size,
            errors=made.errors,
            untranslated=made.untranslated,
            again=[card.label for card in made.reprints.cards],
            out=[card.label for card in made.reprints.out],
            sheets_again=[sheet_in_words(sheet) for sheet in made.reprints.sheets],
            dealt_again=[Sentence("{told}", told=deal.told()) for deal in new_deals(opened.checked)]
            if opened.checked
            else [],
            is_changed_only=made.is_changed_only,
            copies=made.copies,
            is_written=bool(made.files),
        )

    def hand_out(self, game: OpenGame, key: str, force: bool) -> Response:
        thing = self._made.get(key)
        if isinstance(thing, bytes):
            return page(thing)
        if thing is None or thing[0].opened.path != game.file:
            raise HTTPException(409, Phrase("That is no longer there. Make it again."))
        made, version = thing
        if (made.errors or made.untranslated) and not force:
            raise CannotEdit(Phrase("This has errors, or texts that are not translated. Mend them first."))
        with game.lock:
            if made.opened.checked and made.opened.checked.pack:
                game.record_numbers(made.opened.checked, version)
            if made.record:
                made.record()
        if made.files:
            return answer(Written(folder=shown_path(write_outputs(made.files.items(), game.file)[0].parent)))
        headers = PAGE_HEADERS | {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(made.name)}"}
        return Response(made.data, headers=headers, media_type="application/octet-stream")
