"""An adventure's clock, in seconds. templates/app/rules/timer.js is its twin."""

from lockwright.runtime.adventure import Stars, Step

CAUSES = ("penalty", "code", "machine", "story")


class Timer:
    def __init__(self, allowed: int) -> None:
        self.allowed = allowed
        self.par = allowed  # overtime is counted from here. An outcome's `clock` moves it
        self.elapsed = 0  # on the running clock, penalties aside
        self.lost, self.mistakes = dict.fromkeys(CAUSES, 0), dict.fromkeys(CAUSES, 0)
        self._came: dict[int, int] = {}  # the time played at which each step was done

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
        """This step has just been taken."""
        self.lost["story"] -= step.seconds
        if step.clock is not None:
            self.par += step.clock - self.left
        self._came[index] = self.elapsed + sum(self.lost.values())

    def due(self, event: Step) -> int:
        """What `elapsed` will be when it happens, if no more time is lost."""
        start = max((self._came.get(step, 0) for step in event.since), default=0)
        return max(self.elapsed, start + event.at - sum(self.lost.values()))

    def stars_lost(self, limits: Stars) -> int:
        return sum(-self.left * 100 > limit * max(self.allowed, self.par) for limit in limits.overtime)
