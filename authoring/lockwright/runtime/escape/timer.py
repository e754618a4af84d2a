"""An adventure's clock, in seconds. templates/app/rules/timer.js is its twin."""

from lockwright.runtime.escape.adventure import Stars, Step

CAUSES_OF_LOST_TIME = ("penalty", "code", "machine", "story")


class Timer:
    """The time that has been played, and the time that has been lost or won."""

    def __init__(self, allowed: int) -> None:
        self.allowed = allowed
        self.par = allowed  # overtime is counted from here. An outcome's `clock` moves it
        self.elapsed = 0  # on the running clock, penalties aside
        self.lost = dict.fromkeys(CAUSES_OF_LOST_TIME, 0)
        self.mistakes = dict.fromkeys(CAUSES_OF_LOST_TIME, 0)
        self._came: dict[int, int] = {}  # the time played at which each step was done, in the order of play

    @property
    def played(self) -> int:
        return max(0, self.par - self.left)

    @property
    def left(self) -> int:
        return self.par - self.elapsed - sum(self.lost.values())

    def lose(self, cause: str, seconds: int) -> None:
        self.lost[cause] += seconds
        self.mistakes[cause] += 1

    def note(self, index: int, step: Step) -> None:
        """Notes that this step has just been taken."""
        now = self.elapsed + sum(self.lost.values())
        # Where lost time has jumped past an event, those that wait for it still count from when it was due.
        self._came[index] = (min(now, self.due(step)) if step.kind == "wait" else now) - step.seconds
        self.lost["story"] -= step.seconds
        if step.clock is not None:
            self.par += step.clock - self.left

    def due(self, event: Step) -> int:
        """Returns the time played at which an event happens."""
        return event.at + next((self._came[step] for step in reversed(self._came) if step in event.since), 0)

    def elapsed_at(self, played: int) -> int:
        """Returns what `elapsed` will be then, if no more time is lost."""
        return max(self.elapsed, played - sum(self.lost.values()))

    def stars_lost(self, limits: Stars) -> int:
        return sum(-self.left * 100 > limit * max(self.allowed, self.par) for limit in limits.overtime)
