"""A designer's own machine. Its rules were worked out into its table when the game was compiled."""

from operator import lt

from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.runtime.widgets.moving import RESET, Moving
from lockwright.runtime.words import Words


def token_of(label: str) -> str:
    """Returns the one word that stands for a button in a saved game."""
    return "-".join(fold(label).replace(",", " ").replace(">", " ").split())


class States(Moving):
    """The controls of `kind: states`. The widget has a label for each press of its table."""

    def canonical(self, typed: str) -> str:
        presses = self.widget.table.presses if self.widget.table else []
        if typed.split() and set(typed.split()) <= {RESET, *presses}:
            return " ".join(typed.split())
        known = {press: press for press in (RESET, *presses)}
        known |= dict(zip(map(token_of, self.widget.labels), presses, strict=False))
        found = []
        for part in typed.split(","):
            words = [token_of(word) for word in part.split()]
            while words:
                length = next((n for n in range(len(words), 0, -1) if "-".join(words[:n]) in known), 0)
                if not length:
                    raise NoAnswer(words[0])
                found.append(known["-".join(words[:length])])
                words = words[length:]
        if not found:
            raise NoAnswer
        return " ".join(found)

    def spoken(self, answer: str) -> str:
        labels = dict(zip(self.widget.table.presses if self.widget.table else (), self.widget.labels, strict=False))
        return ", ".join(labels.get(press, press) for press in answer.split())

    def shown(self, state: list[int], words: Words) -> list[str]:
        gauges = zip(self.widget.gauges, state, strict=True)
        lines = [words("counter", title=gauge.title, left=gauge.looks[look].value) for gauge, look in gauges]
        return [*lines, words("buttons_are", buttons=", ".join(self.widget.labels))]

    def is_whole(self) -> bool:
        widget = self.widget
        table = widget.table
        if table is None or not table.is_whole() or len(widget.labels) != len(table.presses):
            return False
        counts = [len(gauge.looks) for gauge in widget.gauges]
        places = [look.at for gauge in widget.gauges for look in gauge.looks if look.at is not None]
        return (
            len(table.notes) == len(table.closed) == len(table.states)
            and all(
                len(row) == len(table.presses) and 0 <= min(row) <= max(row) < len(widget.texts) for row in table.notes
            )
            and all(len(state) == len(counts) and all(map(lt, state, counts)) for state in table.states)
            and all(len(place) == 2 for place in places)
        )

    @property
    def example(self) -> str:
        return ", ".join([*self.widget.labels[:2], RESET])
