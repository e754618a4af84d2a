"""Every play that a clock of whole minutes allows, one by one. It reads the source, and shares no code with the tool.

Each event that is on its way has a countdown. A team may wait a minute, or take a step, unless one has run out.
"""

from functools import cached_property

from tests.model import Model


class Timed:
    def __init__(self, deck):
        self.deck, self.model = deck, Model(deck)
        self.events = self.model.events
        self.queue = sorted(self.events, key=lambda name: self.events[name]["at"])
        start = self.model.start
        countdowns = {name: event["at"] for name, event in self.events.items() if not event.get("after")}
        self.start = self.settled(start, countdowns, self.pressed(start.turned))

    def pressed(self, cards):
        presses = sum(self.model.cards[c].get("presses", self.model.cards[c]["type"] == "penalty") for c in cards)
        return presses * self.deck.get("penalties", {}).get("card", 3)

    def settled(self, at, countdowns, lost):
        over = at.solved.union(n for n, event in self.events.items() if at.solved & set(event.get("before", ())))
        return at, frozenset((name, left - lost) for name, left in countdowns.items() if name not in over)

    def moves(self, now):
        """Waiting a minute is the step None."""
        at, countdowns = now[0], dict(now[1])
        due = min(countdowns, key=lambda name: (countdowns[name], self.queue.index(name)), default=None)
        if due and countdowns[due] <= 0:
            steps = {step: after for step, after in self.model.moves(at).items() if step == ("wait", due)}
            return {step: self.taken(now, after, countdowns[due]) for step, after in steps.items()}
        moves = {step: self.taken(now, after, 0) for step, after in self.model.moves(at).items() if step[0] != "wait"}
        return moves | ({None: self.settled(at, countdowns, 1)} if countdowns and not at.endings else {})

    def taken(self, now, after, overdue):
        at, outcomes = now[0], {moment: s for moment, (_, s) in self.model.solutions.items()} | self.events
        gained = sum(outcomes[moment].get("minutes", 0) for moment in after.solved - at.solved)
        countdowns = {name: left + gained for name, left in now[1]}
        for name, event in self.events.items():
            if set(event.get("after", ())) <= after.solved and not set(event.get("after", ())) <= at.solved:
                countdowns[name] = event["at"] + overdue
        return self.settled(after, countdowns, self.pressed(after.turned - at.turned))

    @cached_property
    def graph(self):
        graph, waiting = {}, [self.start]
        while waiting:
            if (now := waiting.pop()) not in graph:
                graph[now] = self.moves(now)
                waiting += graph[now].values()
        return graph

    @cached_property
    def positions(self):
        return {at for at, _ in self.graph}

    @cached_property
    def endings(self):
        return {self.model.ending(at) for at in self.positions} - {None}

    @property
    def solvable(self):
        return any(not loses for _, loses in self.endings)

    def unreachable(self):
        return set(self.model.cards).difference(*(at.turned for at in self.positions))

    def unreachable_endings(self):
        return set(self.deck.get("endings", ())) - {name for name, _ in self.endings}

    def allows(self, play):
        reached = {self.start}
        for kind, *names in map(str.split, play):
            waiting = list(reached)
            for now in waiting:
                if (later := self.graph[now].get(None)) and later not in reached:
                    reached.add(later)
                    waiting.append(later)
            step = (kind, *(sorted(names) if kind == "combine" else names))
            reached = {self.graph[now][step] for now in reached if step in self.graph[now]}
        return bool(reached)
