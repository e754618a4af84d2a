"""What the studio answers, in the user's language: data, or why a request was refused."""

import json
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from lockwright.editing import CannotEdit
from lockwright.findings import Refused
from lockwright.findings.wording import worded
from lockwright.printing.sizes import CannotPrint
from lockwright.runtime.shape import Damaged
from lockwright.runtime.stored.pack import NoSuchLanguage
from lockwright.runtime.words import LANGUAGES
from lockwright.serving.listening import CannotListen
from lockwright.serving.requests import HEADERS, answer
from lockwright.watch import OutOfTime

_REFUSALS = (CannotEdit, CannotPrint, CannotListen, Damaged, NoSuchLanguage)
PROBLEMS = (*_REFUSALS, Refused, OSError, OutOfTime, HTTPException, Exception)


def language_of(request: Request) -> str:
    """The page says which the user has chosen."""
    language = request.headers.get("accept-language", "")
    return language if language in LANGUAGES else "en"


def plain_reply(plain: dict[str, Any]) -> Response:
    """For data that is plain already, and may be large."""
    return Response(json.dumps(plain), headers=HEADERS, media_type="application/json")


def worded_reply(request: Request, plain: dict[str, Any]) -> Response:
    return plain_reply(worded(plain, language_of(request)))


def worded_state(request: Request, state: dict[str, Any]) -> dict[str, Any]:
    return state | {"review": worded(state["review"], language_of(request))}


def problem_reply(request: Request, error: Exception) -> Response:
    status, text = 409, str(error)
    if isinstance(error, HTTPException):
        status, text = (
            error.status_code,
            "Open the studio by the link that it printed." if error.detail == "Not Found" else error.detail,
        )
    elif isinstance(error, Refused):
        errors = [finding for finding in error.findings if finding.severity == "error"] or error.findings
        said = worded([[finding.message, finding.hint] for finding in errors], language_of(request))
        text = "\n".join(f"{message}: {hint}." for message, hint in said)
    elif isinstance(error, OSError):
        text = f"{error.filename}: {error.strerror}"
    elif isinstance(error, OutOfTime):
        text = "The time limit ran out."
    elif not isinstance(error, _REFUSALS):
        status, text = 500, f"Lockwright has a bug ({type(error).__name__}: {error}). Your files are whole."
    if "text/html" in request.headers.get("accept", ""):
        return PlainTextResponse(text, status, HEADERS)  # somebody is looking at it
    return answer({"problem": text}, status)
