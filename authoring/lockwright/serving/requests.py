"""Reading a request within limits, and answering with a page."""

from typing import TypeVar

from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response

from lockwright.findings import Phrase
from lockwright.runtime.shape import Damaged
from lockwright.source.disk.records import JsonRecord

T = TypeVar("T", bound=JsonRecord)
PAGE_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
}


async def body_of(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise HTTPException(413, Phrase("That is larger than the limit of {most:g} MB.", most=most / 2**20))
    except ClientDisconnect:
        raise HTTPException(400, Phrase("The request was cut off.")) from None
    return bytes(body)


async def read(request: Request, kind: type[T], most: int) -> T:
    """Returns the request's JSON as this kind of record. It may have at `most` so many bytes."""
    try:
        return kind.from_json(await body_of(request, most))
    except Damaged as damaged:
        raise HTTPException(400, Phrase("The request cannot be read: {cause}.", cause=str(damaged))) from None


def page(html: bytes) -> Response:
    """Returns a response with this page, which no browser will cache."""
    return HTMLResponse(html, headers=PAGE_HEADERS)


class JsonReply(BaseModel):
    """The base of each JSON reply. A field that has not been given a value is left out."""

    model_config = ConfigDict(defer_build=True)


def answer(reply: JsonReply, language: str = "en", status: int = 200) -> Response:
    """Returns a reply as a response, with its phrases in this language."""
    body = reply.model_dump_json(context=language, exclude_unset=True, by_alias=True)
    return Response(body, status, PAGE_HEADERS, "application/json")
