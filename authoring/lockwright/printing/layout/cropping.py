"""Where a whole picture lies behind the window through which it is seen."""

from lockwright.printing.layout.contract import Box
from lockwright.runtime.looks import Look

CLEAR = 6  # millimetres that a crop of our own choosing leaves round a number


def contained(window: Box, aspect: float) -> Box:
    """Returns the largest box of these proportions that fits in the middle of a window."""
    width = min(window.width, window.height * aspect)
    return window.inset((window.width - width) / 2, (window.height - width / aspect) / 2)


def cropped(window: Box, aspect: float, look: Look, numbers: list[list[float]]) -> Box:
    """Returns where a picture lies.

    It fills the window, or a panorama's row of windows. With no `focus` it keeps the numbers in sight if it can.
    """
    row = window._replace(left=window.left - look.panel * window.width, width=look.panels * window.width)
    width = max(row.width, row.height * aspect) * (look.zoom or 1)
    corner = []
    for axis, length in enumerate((width, width / aspect)):
        start = row[axis]
        seen = row[axis + 2]
        cut = (look.focus[axis] if look.focus else 0.5) * length - seen / 2
        if numbers and not look.focus and look.panels == 1:
            places = [at[axis] * length for at in numbers]
            least = max(places) + CLEAR - seen
            most = min(places) - CLEAR
            cut = min(max(cut, least), most) if least <= most else (least + most) / 2
        corner.append(start - min(max(cut, 0), length - seen))
    return Box(corner[0], corner[1], width, width / aspect)
