"""What the studio answers, in the user's language: data, or why a request was refused."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from lockwright.deadline import OutOfTime
from lockwright.editing import CannotEdit
from lockwright.findings import Phrase, Refused
from lockwright.findings.wording import worded
from lockwright.printing.sizes import CannotPrint
from lockwright.runtime.shape import Damaged
from lockwright.runtime.stored.pack import NoSuchLanguage
from lockwright.runtime.text.phrases import joined
from lockwright.runtime.words import LANGUAGES
from lockwright.serving.listening import CannotListen
from lockwright.serving.requests import PAGE_HEADERS, JsonReply, answer
from lockwright.studio.messages import Problem

_REFUSALS = (CannotEdit, CannotPrint, CannotListen, Damaged, NoSuchLanguage)
PROBLEMS = (*_REFUSALS, Refused, OSError, OutOfTime, HTTPException, Exception)


def language_of(request: Request) -> str:
    """Returns the language that the user has chosen, which the page names in each request."""
    language = request.headers.get("accept-language", "")
    return language if language in LANGUAGES else "en"


def worded_reply(request: Request, reply: JsonReply) -> Response:
    """Returns a reply in the language that the request asks for."""
    return answer(reply, language_of(request))


def problem_reply(request: Request, error: Exception) -> Response:
    """Says why a request has failed: as JSON for the page, or as text to somebody who has opened its address."""
    status, reason = _status_and_reason(error)
    text = worded(reason, language_of(request))
    if "text/html" in request.headers.get("accept", ""):
        return PlainTextResponse(text, status, PAGE_HEADERS)
    return answer(Problem(problem=text), status=status)


def _status_and_reason(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException) and error.detail == "Not Found":
        return error.status_code, Phrase("Open the studio by the link that it printed.")
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, Refused):
        errors = [finding for finding in error.findings if finding.severity == "error"] or error.findings
        return 409, joined(
            "\n", [Phrase("{cause}: {remedy}.", cause=each.message, remedy=each.hint) for each in errors]
        )
    if isinstance(error, OSError):
        return 409, f"{error.filename}: {error.strerror}"
    if isinstance(error, OutOfTime):
        return 409, Phrase("The time limit ran out.")
    if isinstance(error, _REFUSALS):
        reason = error.args[0] if error.args else ""
        return 409, reason if isinstance(reason, Phrase) else str(error)
    return 500, Phrase(
        "Lockwright has a bug ({error}). Your files are not damaged.", error=f"{type(error).__name__}: {error}"
    )
