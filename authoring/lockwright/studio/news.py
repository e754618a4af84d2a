"""Keeping a page's request waiting until there is something to tell it."""

import asyncio
import contextlib
import threading

from starlette.requests import Request

from lockwright.studio.game import OpenGame

WATCH_AFTER = 0.2  # seconds without news. To look at the files sooner would slow the check that follows each key
LONGEST_POLL = 15  # seconds for which a request for news is kept waiting


async def wait_for_news(game: OpenGame, tick: int, request: Request) -> None:
    """Returns once the game has news after this tick, or the page has gone. Meanwhile it watches the game's files."""
    loop = asyncio.get_running_loop()
    has_news = asyncio.Event()

    def wake() -> None:
        with contextlib.suppress(RuntimeError):  # the server has just stopped
            loop.call_soon_threadsafe(has_news.set)

    stop = threading.Event()
    watcher = threading.Thread(target=game.watch, args=(stop,), daemon=True)
    watching = loop.call_later(WATCH_AFTER, watcher.start)
    waits = [loop.create_task(has_news.wait()), loop.create_task(_until_gone(request))]
    game.listeners.append(wake)
    try:
        if game.tick == tick:
            await asyncio.wait(waits, timeout=LONGEST_POLL, return_when=asyncio.FIRST_COMPLETED)
    finally:
        game.listeners.remove(wake)
        watching.cancel()
        stop.set()
        for wait in waits:
            wait.cancel()


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
