"""Places to press on a picture."""

from collections.abc import Iterator

from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.widgets.kind import Fault
from lockwright.runtime.widgets.panel import Panel

MOST_SPOTS = 99


class Picture(Panel):
    """The controls of `kind: picture`."""

    @property
    def is_ordered(self) -> bool:
        return self.widget.order

    @property
    def across(self) -> int:
        return min(self.widget.columns, 4)

    @property
    def prompt(self) -> str:
        return "enter_sequence" if self.widget.order else "enter_picture"

    def complete(self) -> Iterator[Fault]:
        places = self.widget.places
        self.widget.columns = len(places)
        if not 2 <= len(places) <= MOST_SPOTS:
            hint = Phrase("write `spots: [{at: [0.2, 0.4], label: Lever}, {at: [0.7, 0.5], label: Wheel}]`")
            yield Fault(
                "spots" if places else "kind",
                Phrase("a `picture` widget needs 2 to {most_spots} `spots`", most_spots=MOST_SPOTS),
                hint,
            )
