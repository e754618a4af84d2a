"""A machine's controls. Each kind is one module here, its twin in templates/app/widgets/, and a line in this table."""

from lockwright.runtime.widgets.dials import Dials
from lockwright.runtime.widgets.jugs import Jugs
from lockwright.runtime.widgets.keypad import Keypad
from lockwright.runtime.widgets.kind import WidgetKind
from lockwright.runtime.widgets.lights import Lights
from lockwright.runtime.widgets.number import Number
from lockwright.runtime.widgets.panel import Sequence, Toggles
from lockwright.runtime.widgets.picture import Picture
from lockwright.runtime.widgets.questions import Questions
from lockwright.runtime.widgets.rings import Rings
from lockwright.runtime.widgets.states import States
from lockwright.runtime.widgets.text import Text
from lockwright.runtime.widgets.widget import Widget

WIDGETS: dict[str, type[WidgetKind]] = {
    "keypad": Keypad,
    "toggles": Toggles,
    "sequence": Sequence,
    "dials": Dials,
    "text": Text,
    "number": Number,
    "picture": Picture,
    "questions": Questions,
    "lights": Lights,
    "jugs": Jugs,
    "rings": Rings,
    "states": States,
}


def controls_of(widget: Widget | None) -> WidgetKind:
    """Returns the controls of a widget. A code card has no widget, and is typed on a keypad."""
    widget = widget or Widget()
    return WIDGETS[widget.kind](widget)
