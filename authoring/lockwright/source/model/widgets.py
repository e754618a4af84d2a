"""The keys of each kind of `widget`. The class of the same name in runtime/widgets/ says how that kind is played."""

from typing import Annotated, ClassVar

from lockwright.findings import Phrase
from lockwright.runtime.widgets import WIDGETS
from lockwright.runtime.widgets import widget as compiled
from lockwright.source.model import types as t
from lockwright.source.model import values
from lockwright.source.model.kinds import OfKind
from lockwright.source.model.part import Part, key
from lockwright.source.model.puzzle import Glossary
from lockwright.source.model.validators import PartsByName, ValuesByName
from lockwright.source.yaml.nodes import Scalar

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

    art: t.Art | None = key("The machine's picture.")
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


class Press(Part, in_order="if set says"):
    """The keys of one button of a designer's own machine."""

    noun = Phrase("a machine's button")

    condition: t.Expression | None = key("When it can be pressed. Left out, always.", alias="if")
    changes: Annotated[dict[Scalar, t.Expression], ValuesByName("{floor: floor + 1}", first="0")] = key(
        "The new values, all worked out from the state before the press.", {}, alias="set"
    )
    says: t.Prose | None = key("What the app says.")


class Forbidden(Part, required="if", shorthand="if"):
    """The keys of some states that send a designer's own machine back to its start."""

    noun = Phrase("a forbidden state")

    condition: t.Expression = key("What must never be true.", "", alias="if")
    says: t.Prose | None = key("What the app says.")


class Shown(Part, in_view="picture label places"):
    """The keys that say how one part of a machine's state is shown."""

    noun = Phrase("a shown part of a machine")

    picture: t.Image | None = key("Its picture.")
    pictures: Annotated[dict[Scalar, t.Image], ValuesByName("{1: art/lit.png}", values.read_text, first="")] = key(
        "Its picture for each value, if that changes.", {}
    )
    label: t.Label | None = key("What is written in place of a picture. By default its value.")
    size: Annotated[float, t.decimal(0.01, 1)] = key("The width of its picture, as a fraction of the machine's.", 0.15)
    at: t.Point | None = key("Its place on the machine's picture, if it stays there: `[across, down]`.")
    places: Annotated[dict[Scalar, t.Point], ValuesByName("{0: [0.5, 0.9]}", values.read_text, first=[0.5, 0.5])] = key(
        "Its place for each value. It is out of sight while it has a value with no place.", {}
    )


class States(Widget, required="state buttons goal", in_order="kind state buttons never goal *"):
    """A designer's own machine: a state, and buttons that change it."""

    starting_keys: ClassVar[dict[str, object]] = {
        "state": {"x": 0},
        "buttons": {"+3": {"if": "x < 5", "set": {"x": "x + 3"}}, "−2": {"if": "x > 1", "set": {"x": "x - 2"}}},
        "goal": "x == 5",
    }

    state: Annotated[dict[Scalar, t.Text], ValuesByName("{floor: 0}", first="0")] = key(
        "For states: the name of each part of the state, with its first value.", {}
    )
    buttons: Annotated[dict[Scalar, Press], PartsByName("", read_key=values.read_text)] = key(
        "For states: each button, under its label.", {}
    )
    never: t.OneOrMore[Forbidden] = key("For states: what sends the machine back to its start.", [])
    goal: t.Expression = key("For jugs: how much one must come to hold. For states: what must come true.", "")
    art: t.Art | None = key("The machine's picture.")
    alt: t.Label | None = key("What that picture shows.")
    show: Annotated[dict[Scalar, Shown], PartsByName("", mentions=True)] = key(
        "For states: the parts that players see, and how. Left out, all are plain counters.", {}
    )
    titles: Glossary = key("For states: what a button, a part or a value is called, if not by its name.", {}, first="?")

    def lowered(self) -> compiled.Widget:
        return compiled.Widget(kind=self.kind, alt=str(self.alt or ""))


WIDGET_MODELS: dict[str, type[Widget]] = {
    model.__name__.lower(): model
    for model in (Keypad, Toggles, Sequence, Dials, Text, Number, Picture, Questions, States, Lights, Jugs, Rings)
}
AnyWidget = Annotated[Widget, OfKind(Widget, WIDGET_MODELS)]
