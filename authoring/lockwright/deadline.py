"""The time limit and the progress reports of a long piece of work."""

import math
import time
from collections.abc import Callable

Progress = Callable[[str], None]
DEFAULT_TIME_LIMIT = 120.0


def silent(doing: str) -> None:
    """Progress that goes nowhere."""


class OutOfTime(Exception):
    """The time limit ran out. Whatever was being asked has no answer."""


class Deadline:
    """A time limit, which long work looks at now and then, and a place to report its progress."""

    def __init__(self, seconds: float = math.inf, progress: Progress = silent) -> None:
        self.seconds = seconds
        self.progress = progress
        self._end = time.monotonic() + seconds

    def stop(self) -> None:
        """Ends the time limit at once. Another thread calls this when the answer is no longer wanted."""
        self._end = -math.inf

    def has_time_left(self) -> bool:
        """Whether the work may go on: the limit has not been reached, and nobody has called `stop`."""
        return time.monotonic() < self._end

    def check(self) -> None:
        """Raises OutOfTime unless there is time left."""
        if not self.has_time_left():
            raise OutOfTime
