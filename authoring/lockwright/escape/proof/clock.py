"""Whether the clock allows a play, and if it does not, why.

A team's steps take no time, and it may wait as long as it likes. But an event comes when it is due, so the team can
act only while none is. Say that `case` starts a blast of 3 minutes, which `wire` cancels, and a radio of 5:

    solve case, wait radio, solve wire

Give each step a time, in seconds played. The play then sets bounds on the differences between those times:

    radio ≥ case,  wire ≥ radio        time runs forwards, by more where a step costs `minutes` or a penalty
    radio ≥ case + 300                 an event comes no sooner than it is due
    wire < case + 180                  the team acts before whatever is on its way
    case + 300 < case + 180            and so does an event

Times exist unless some bounds form a circle that gains time, as the last one does by itself. Such a circle is a
*clash*. It rests on a few facts about the order of steps (here: the case before the radio, and neither the wire nor the
blast before the radio), and no play that shares those is allowed.
runtime/escape/timer.py is the clock that this must match.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lockwright.escape.proof.walks import Walks
from lockwright.runtime.escape.facts import bits

ANY_STEP = -1  # of the team's, whichever it is
_START = -1  # the position before a play's first step


class Sooner(NamedTuple):
    """Both steps are taken, in this order. A step is sooner than None if it is taken at all."""

    step: int
    than: int | None
    holds: bool = True


class Turns(NamedTuple):
    """A step that turns a card over."""

    step: int
    card: int


class TimeClash(NamedTuple):
    """Why the clock forbids a play: events that fall due before something that the play does first."""

    grounds: list[Sooner | Turns]
    events: list[int]  # that cannot be put off
    waited_for: list[int]  # the events that come too late for them
    then: int | None  # the step that was to follow the play, if the clash rests on it


class _Time(NamedTuple):
    """So many seconds after the step at this position was taken."""

    position: int
    seconds: int


class _Bound(NamedTuple):
    """The step at `target` is taken at least `seconds` after the one at `source`."""

    source: int
    target: int
    seconds: int
    at: int | None = None  # the position whose step asks for it; None if it is only that time runs forwards
    looming: int | None = None  # the event that is on its way then


class Clock:
    """Judges plays by when their events fall due."""

    def __init__(self, walks: Walks) -> None:
        self.walks = walks
        self.rules = walks.rules
        self.events = [index for index, step in enumerate(self.rules.steps) if step.kind == "wait"]

    def allows(self, play: Sequence[int]) -> bool:
        return not self.events or _Timeline(self, play, None).circle() is None

    def allowed_part(self, play: list[int]) -> list[int]:
        if self.allows(play):
            return play
        return play[: bisect_left(range(len(play)), True, key=lambda last: not self.allows(play[: last + 1]))]

    def clash(self, play: Sequence[int], then: int | None = None) -> TimeClash | None:
        """Returns why the clock does not allow this play, or None if it does.

        `then` is an event, or ANY_STEP, that must be able to follow.
        """
        if not self.events:
            return None
        timeline = _Timeline(self, play, then)
        circle = timeline.circle()
        return None if circle is None else timeline.clash_of(circle)


class _Timeline:
    def __init__(self, clock: Clock, play: Sequence[int], then: int | None) -> None:
        self.clock = clock
        self.rules = clock.rules
        self.play = play
        self.then = then
        self.steps = [*play] if then is None else [*play, then]
        self.states = clock.walks.states(play)
        self.came = {done: n for n, step in enumerate(play) for done in self.rules.steps[step].makes("done")}
        self._due: dict[int, _Time] = {}

    def circle(self) -> list[_Bound] | None:
        """Finds a circle by Bellman and Ford's method: it pushes each time later until all bounds hold, or those that
        pushed form a circle.
        """
        bounds = list(self._bounds())
        times = {_START: 0}
        pushed_by = dict[int, _Bound]()
        has_moved = True
        while has_moved:
            has_moved = False
            for bound in bounds:
                time = times[bound.source] + bound.seconds
                if bound.target not in times or time > times[bound.target]:
                    times[bound.target] = time
                    pushed_by[bound.target] = bound
                    has_moved = True
            if has_moved and (circle := _circle_in(pushed_by)):
                return circle
        return None

    def _bounds(self) -> Iterator[_Bound]:
        for position, step in enumerate(self.steps):
            yield _Bound(position - 1, position, self._cost(position - 1))
            is_event = self._is_event(step)
            taken = self._due_time(step) if is_event else _Time(position, 0)
            if is_event:
                yield _Bound(taken.position, position, taken.seconds, position)
            for event in self.clock.events:
                if event != step and self.rules.possible(self.states[position], event):
                    due = self._due_time(event)
                    may_tie = is_event and step < event
                    gap = taken.seconds - due.seconds + (0 if may_tie else 1)
                    yield _Bound(taken.position, due.position, gap, position, event)

    def _is_event(self, step: int) -> bool:
        return step != ANY_STEP and self.rules.steps[step].kind == "wait"

    def _penalties(self, position: int) -> list[int]:
        """Returns the cards with `presses` that this step turns over."""
        earlier = 0 if position == _START else self.states[position].turned
        return [card for card in bits(self.states[position + 1].turned ^ earlier) if self.rules.cards[card].presses]

    def _cost(self, position: int) -> int:
        presses = sum(self.rules.cards[card].presses for card in self._penalties(position))
        gained = 0 if position == _START else self.rules.steps[self.steps[position]].seconds
        return presses * self.rules.adventure.penalties.card - gained

    def _lit_at(self, event: int) -> int:
        """Returns the position from which an event counts."""
        return max((self.came[moment] for moment in self.rules.steps[event].since), default=_START)

    def _due_time(self, event: int) -> _Time:
        if event not in self._due:
            lit = self._lit_at(event)
            seconds = self.rules.steps[event].at
            start = _Time(lit, 0)
            if lit != _START:
                seconds -= self.rules.steps[self.steps[lit]].seconds
                start = self._due_time(self.steps[lit]) if self._is_event(self.steps[lit]) else start
            self._due[event] = _Time(start.position, start.seconds + seconds)
        return self._due[event]

    def clash_of(self, circle: list[_Bound]) -> TimeClash:
        grounds: list[Sooner | Turns] = []
        events = []
        waited_for = []
        # Begin after a bound that is an event's, so that no stretch of time running forwards is cut in two.
        first = next(n for n, bound in enumerate(circle) if bound.at is not None) + 1
        stretch = circle[first % len(circle)].source
        for bound in circle[first:] + circle[:first]:
            if bound.at is None:
                continue
            grounds += self._grounds_of_stretch(stretch, bound.source)
            stretch = bound.target
            grounds += self._sooner(bound.at, len(self.play))
            if self._is_event(self.steps[bound.at]):
                waited_for.append(self.steps[bound.at])
                grounds += self._grounds_of_due(self.steps[bound.at])
            if bound.looming is not None:
                events.append(bound.looming)
                grounds += [*self._grounds_of_looming(bound.looming, bound.at), *self._grounds_of_due(bound.looming)]
        rests_on_then = any(len(self.play) in (bound.at, bound.target) for bound in circle)
        return TimeClash(list(dict.fromkeys(grounds)), events, waited_for, self.then if rests_on_then else None)

    def _step_at(self, position: int) -> int | None:
        return self.play[position] if position < len(self.play) else None

    def _sooner(self, first: int, second: int) -> list[Sooner]:
        """Returns the grounds that say that one position of the play comes before another."""
        if first == _START or first >= second:
            return []
        return [Sooner(self.play[first], self._step_at(second))]

    def _grounds_of_stretch(self, first: int, last: int) -> Iterator[Sooner | Turns]:
        """Yields the grounds for the time that passes between two positions of the play.

        At least as much passes in any play that has them.
        """
        if first == last:
            return
        yield from self._sooner(first, last)
        inside = set(self.play[max(first, 0) : last])
        for position in range(max(first, 0), last):
            step = self.play[position]
            penalties = self._penalties(position)
            if penalties or self.rules.steps[step].seconds < 0:
                yield from self._sooner(first, position) + self._sooner(position, last)
                yield from (Turns(step, card) for card in penalties)
        for index, row in enumerate(self.rules.steps):
            if row.seconds > 0 and index not in inside and index != self._step_at(last):
                is_earlier = index in self.play[: max(first, 0)]
                yield Sooner(index, self.play[first]) if is_earlier else Sooner(index, self._step_at(last), False)

    def _grounds_of_due(self, event: int) -> Iterator[Sooner]:
        while self._is_event(event) and (lit := self._lit_at(event)) != _START:
            yield Sooner(self.play[lit], None)
            for moment in self.rules.steps[event].since:
                yield from self._sooner(self.came[moment], lit)
            event = self.play[lit]

    def _grounds_of_looming(self, event: int, position: int) -> Iterator[Sooner]:
        rows = defaultdict(list)  # a solution has several, where its early answers are looked at
        for index, step in enumerate(self.rules.steps):
            for done in step.makes("done"):
                rows[done].append(index)
        later = self._step_at(position)
        for _, moment, holds in self.rules.steps[event].when:  # an event's are all about what is done
            if holds:
                yield from self._sooner(self.came[moment], position)
            else:
                yield from (Sooner(row, later, False) for row in rows[moment] if row != later)


def _circle_in(pushed_by: dict[int, _Bound]) -> list[_Bound] | None:
    """Returns a circle of bounds, if there is one, in order: each bound's target is the next one's source."""
    walked_from: dict[int, int] = {}
    for start in pushed_by:
        position = start
        while position in pushed_by and position not in walked_from:
            walked_from[position] = start
            position = pushed_by[position].source
        if walked_from.get(position) == start:
            circle = [pushed_by[position]]
            while circle[-1].source != position:
                circle.append(pushed_by[circle[-1].source])
            return circle[::-1]
    return None
