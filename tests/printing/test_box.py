import math
from itertools import combinations

import pypdfium2
import pytest

from lockwright.printing.paper.nets import nets_for
from lockwright.printing.sizes import CARD_SIZES, PAPER_SIZES
from tests.support import ROOT, run


def folded(net):
    """The corners of each panel in space, after a right angle at every fold."""

    def in_space(panel, point):
        while panel.parent:
            (ax, ay), (bx, by) = net.panels[panel.parent].edges()[panel.side]
            x, y, z = point
            sign = 1 if panel.side in (1, 2) else -1
            if math.isclose(ax, bx):
                point = (ax - sign * z, y, sign * (x - ax))
            else:
                assert math.isclose(ay, by)
                point = (x, ay - sign * z, sign * (y - ay))
            panel = net.panels[panel.parent]
        return tuple(round(each, 6) + 0.0 for each in point)

    return {name: {in_space(panel, (*start, 0)) for start, _ in panel.edges()} for name, panel in net.panels.items()}


def sides(corners):
    return [max(axis) - min(axis) for axis in zip(*corners, strict=True)]


@pytest.mark.parametrize("card", CARD_SIZES.values(), ids=CARD_SIZES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("thickness", [2, 19, 34, 60])
def test_the_net_folds_into_a_box_that_holds_the_deck(card, paper, thickness):
    nets = nets_for(card, thickness, PAPER_SIZES[paper])
    insides = []
    for net in nets:
        assert all(side <= room - 10 for side, room in zip(net.bounds[2:], net.page(PAPER_SIZES[paper]), strict=True))
        for a, b in combinations(net.panels.values(), 2):
            across = min(a.left + a.width, b.left + b.width) - max(a.left, b.left)
            down = min(a.top + a.height, b.top + b.height) - max(a.top, b.top)
            assert across < 1e-6 or down < 1e-6, (a.name, b.name)
        ends = [tuple(round(each, 6) for each in end) for line in net.cuts for end in line]
        assert all(ends.count(end) % 2 == 0 for end in ends)  # the cut is a closed line
        space = folded(net)
        walls = [corners for name, corners in space.items() if " " not in name and name != "glue"]
        box = set().union(*walls)
        assert len(box) == 8
        assert len(set(map(frozenset, walls))) == (6 if len(nets) == 1 else 5)
        assert sides(set().union(*space.values())) == sides(box)  # no flap sticks out
        insides.append(sides(box))
    assert all(0.5 < inside - deck < 7 for inside, deck in zip(insides[-1], (*card, thickness), strict=True))
    if len(nets) == 2:
        assert all(0.5 < lid - tray < 2 for lid, tray in zip(insides[0][:2], insides[1][:2], strict=True))


def words_of(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def test_a_thick_deck_gets_two_parts_and_a_thicker_is_refused():
    command = ("print", ROOT / "packs/lighthouse", "--part", "box", "-o", "box.pdf")
    assert run(*command).exit_code == 0
    [page] = words_of("box.pdf")
    assert "minutes" in page and "players" in page and "glue" in page
    assert run(*command, "--thickness", 0.8, "--card", "tarot", "--paper", "letter").exit_code == 0
    assert len(words_of("box.pdf")) == 2
    assert "Use larger paper" in run(*command, "--thickness", 3, "--card", "120x180").output
