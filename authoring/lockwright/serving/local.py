"""A server that answers only its own pages, on this computer."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send


class OnlyOwnPages:
    """Refuses requests that do not come from our own pages.

    Another Origin is some web site. Another Host is one that has pointed its own name at this computer.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        is_own = host.partition(":")[0] in ("127.0.0.1", "localhost") and headers.get("origin") in (
            None,
            f"http://{host}",
        )
        await (self.app if is_own else PlainTextResponse("Only Lockwright's own pages may ask.", 403))(
            scope, receive, send
        )
