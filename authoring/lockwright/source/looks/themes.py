"""The themes that can be chosen by name. templates/print/shapes.typ draws the plates and the back of each."""

from dataclasses import replace

from lockwright.runtime.game import Theme
from lockwright.runtime.looks import ThemeName

_MANOR = {
    "red": "#9e2426", "blue": "#24508f", "machine": "#2c6440", "code": "#d9a62e", "grey": "#4d3b30",
    "paper": "#f3e7cc", "ink": "#2b1d14", "back": "#3a151c",
}  # fmt: skip
_STATION = {
    "red": "#dc3a45", "blue": "#2478e0", "machine": "#14935c", "code": "#f6c945", "grey": "#3b5068",
    "paper": "#101a26", "ink": "#e3f1fa", "back": "#08111b",
}  # fmt: skip
_PLAYGROUND = {
    "red": "#e23b3b", "blue": "#1f7ae0", "machine": "#1c9a4e", "code": "#ffcf33", "grey": "#6f6a86",
    "paper": "#fffdf5", "ink": "#25204a", "back": "#0c8f93",
}  # fmt: skip
_THEMES: dict[ThemeName, Theme] = {
    "classic": Theme(),
    "manor": Theme(name="manor", shown="tag", colours=_MANOR, font="Libertinus Serif"),
    "station": Theme(name="station", shown="tag", colours=_STATION, heading="DejaVu Sans Mono"),
    "playground": Theme(name="playground", shown="tag", colours=_PLAYGROUND),
}


def named_theme(name: ThemeName) -> Theme:
    """Returns a copy of one of Lockwright's finished themes."""
    return replace(_THEMES[name], colours=dict(_THEMES[name].colours), pictures={})
