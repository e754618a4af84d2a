"""The keys of each kind of `widget`. The class of the same name in runtime/widgets/ says how that kind is played."""

from typing import Annotated, ClassVar

from lockwright.findings import Phrase
from lockwright.runtime.widgets import WIDGETS
from lockwright.runtime.widgets import widget as compiled
from lockwright.source.model import types as t
from lockwright.source.model.kinds import OfKind
from lockwright.source.model.part import Part, key

Counts = t.WithCommas[Annotated[int, t.integer(0, 999)]]
Side = Annotated[int, t.integer(1, 12)]


class Widget(Part, shorthand="kind"):
    """A machine's controls. This class has what every kind of widget has."""

    noun = Phrase("a widget")
    usual_kind = "keypad"
    starting_keys: ClassVar[dict[str, object]] = {}  # what the studio gives a new widget of this kind
    kind: Annotated[str, t.choice(*WIDGETS)] = key("The controls.", "keypad")

    @classmethod
    def has_no_key(cls, name: str) -> tuple[Phrase, Phrase]:
        message = Phrase("a widget of kind `{kind}` has no `{key}`", kind=cls.__name__.lower(), key=name)
        return message, Phrase("remove it, or change the widget's `kind`")

    def lowered(self) -> compiled.Widget:
        """Returns the widget as a pack holds it, but without its picture or what follows from the game's language."""
        return compiled.Widget(kind=self.kind)


class Keypad(Widget):
    """Digits to type."""


class InGrid(Widget):
    """The keys of controls that lie in rows and columns."""

    rows: Side | None = key("Rows of toggles.")
    columns: Side | None = key("Columns of toggles.")


class Labelled(Widget):
    """The keys of controls that can have labels."""

    by: Annotated[str, t.choice("label", "position")] | None = key(
        "Where labels are numbers: whether an answer is what the controls show, or counts them from 1."
    )


class Lenient(Widget):
    """The keys of controls that take words."""

    near: t.Flag = key("For words: whether a small slip of spelling is let through.", False)

    def lowered(self) -> compiled.Widget:
        return compiled.Widget(kind=self.kind, near=self.near)


class Seeded(Widget):
    """The keys of controls of which Lockwright makes up a part."""

    seed: t.Text | None = key("For a machine that moves, or for questions: another seed deals it anew.")


class Moving(Seeded):
    """The keys of a machine that moves. Those of its own keys that are left out are dealt."""

    level: t.Level = key("For a machine that moves: how hard the keys that are left out are dealt.", 2)


class Panel(Labelled, InGrid):
    """The keys of buttons that lie in a grid."""

    labels: t.Labels = key("What is written on each toggle, or on each button of a sequence.", [])

    def lowered(self) -> compiled.Widget:
        # A side of 0 is worked out from the other side and the labels.
        labels = list(map(str, self.labels))
        return compiled.Widget(kind=self.kind, rows=self.rows or 0, columns=self.columns or 0, labels=labels)


class Toggles(Panel):
    """Switches, of which some must be on."""

    starting_keys: ClassVar[dict[str, object]] = {"rows": 2, "columns": 3}


class Sequence(Panel):
    """Buttons to press in order."""

    starting_keys: ClassVar[dict[str, object]] = {"labels": list("ABC")}


class Dials(Labelled):
    """Wheels, each of which must be turned to one of its labels."""

    starting_keys: ClassVar[dict[str, object]] = {"dials": [list("ABC"), list("ABC")]}
    dials: t.OneOrMore[t.Labels] = key("For each dial, the labels that it turns through.", [])
    names: t.Labels = key("A name for each dial.", [])

    def lowered(self) -> compiled.Widget:
        dials = [list(map(str, dial)) for dial in self.dials]
        return compiled.Widget(kind=self.kind, dials=dials, names=list(map(str, self.names)))


class Text(Lenient):
    """Words to type."""

    def lowered(self) -> compiled.Widget:
        return compiled.Widget(kind=self.kind, near=self.near, signs=True)


class Number(Widget):
    """An amount to type."""

    unit: t.Label | None = key("What is shown beside a number, such as `cm`.")

    def lowered(self) -> compiled.Widget:
        return compiled.Widget(kind=self.kind, unit=str(self.unit or ""))


class Place(Part, required="at", one_line=True):
    """The keys of a place that can be pressed on a picture."""

    noun = Phrase("a place on a picture")

    at: t.Point = key("Where on the picture: `[across, down]`, each a fraction from 0 to 1.", [])
    label: t.Label | None = key("What it is called, in answers and for screen readers.")


class Picture(Labelled):
    """Places to press on a picture."""

    art: t.Art | None = key("The picture that players press.")
    alt: t.Label | None = key("What that picture shows.")
    spots: t.OneOrMore[Place] = key("The places on it that can be pressed.", [])
    order: t.Flag = key("Whether those must be pressed in order.", False)

    def lowered(self) -> compiled.Widget:
        return compiled.Widget(
            kind=self.kind,
            labels=[str(spot.label or number) for number, spot in enumerate(self.spots, 1)],
            alt=str(self.alt or ""),
            places=[spot.at for spot in self.spots],
            order=self.order,
        )


class Questions(Seeded, Lenient):
    """A form that takes the answers to the questions on some cards."""


class Lights(Moving, InGrid):
    """Lamps that must all be put out, though each press also switches the neighbours."""

    lit: Counts = key("For lights: the positions of those that are on.", [])

    def lowered(self) -> compiled.Widget:
        return compiled.Widget(kind=self.kind, rows=self.rows or 1, columns=self.columns or 1)


class Jugs(Moving):
    """Jugs to pour into each other, until one holds the goal."""

    sizes: Counts = key("For jugs: how much each holds.", [])
    filled: Counts = key("For jugs: how much is in each at first.", [])
    goal: t.Count | None = key("For jugs: how much one of them must come to hold.")


class Rings(Moving):
    """Rings that must be lined up, by handles that each turn several."""

    notches: Annotated[int, t.integer(2, 24)] | None = key("For rings: the notches in a whole turn.")
    offsets: Counts = key("For rings: how many notches each is out at first.", [])
    turns: t.OneOrMore[t.WithCommas[Annotated[int, t.integer(-24, 24)]]] = key(
        "For rings: for each handle, how far it moves each ring.", []
    )


WIDGET_MODELS: dict[str, type[Widget]] = {
    model.__name__.lower(): model
    for model in (Keypad, Toggles, Sequence, Dials, Text, Number, Picture, Questions, Lights, Jugs, Rings)
}
AnyWidget = Annotated[Widget, OfKind(Widget, WIDGET_MODELS)]
