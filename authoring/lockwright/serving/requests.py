"""Reading a request within limits, and answering with a page."""

from typing import Any, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response

from lockwright.runtime.shape import Damaged, to_json
from lockwright.source.disk.records import JsonRecord

T = TypeVar("T", bound=JsonRecord)
HEADERS = {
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
                raise HTTPException(413, f"That is larger than the limit of {most / 2**20:g} MB.")
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut off.") from None
    return bytes(body)


async def read(request: Request, kind: type[T], most: int) -> T:
    """Returns the request's JSON as this kind of record. It may have at `most` so many bytes."""
    try:
        return kind.from_json(await body_of(request, most))
    except Damaged as damaged:
        raise HTTPException(400, f"The request cannot be read: {damaged}.") from None


def page(html: bytes) -> Response:
    return HTMLResponse(html, headers=HEADERS)


def answer(data: Any, status: int = 200) -> Response:
    return Response(to_json(data), status, HEADERS, "application/json")
