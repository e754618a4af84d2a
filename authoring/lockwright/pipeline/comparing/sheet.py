"""A PDF that shows each changed card before and after."""

from lockwright.pipeline.comparing.comparison import Comparison
from lockwright.pipeline.comparing.faces import drawn_faces, same_edition
from lockwright.printing.press import Press
from lockwright.printing.sizes import Size


def comparison_pdf(comparison: Comparison, paper: Size) -> bytes:
    """Returns pages with a row for each card that looks different: both its old faces, and then both its new ones."""
    pairs = comparison.edition.faces.pairs
    new = comparison.new.pack
    game = new.edition(comparison.language)
    old = comparison.old.pack if comparison.old else None
    earlier = same_edition(old, new, game) if old else None
    before = drawn_faces(old, earlier, [pair.old for pair in pairs if pair.old]) if old and earlier else []
    after = drawn_faces(new, game, [pair.new for pair in pairs if pair.new])
    pictures = {"old": iter(before), "new": iter(after)}
    with Press(game, new.assets) as press:
        rows = []
        for pair in pairs:
            row: dict[str, object] = {}
            for state, piece in pair._asdict().items():
                faces = next(pictures[state]) if piece else None
                files = [press.scratch.add(face, "png") for face in faces or ()]
                row[state] = {"name": piece["name"], "faces": files} if piece else None
            rows.append(row)
        return press.run("comparison.typ", {"paper": paper, "rows": rows})[0]
