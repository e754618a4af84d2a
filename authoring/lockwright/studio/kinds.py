"""A picture of each kind of puzzle: a real card's face."""

import tempfile
import threading
from functools import cache
from pathlib import Path

from lockwright.editing.puzzles import lock_for
from lockwright.findings import Document, Span
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.puzzle import DEALT_KINDS, KINDS
from lockwright.source.reader import Source
from lockwright.source.yaml.nodes import Mapping, nodes_of
from lockwright.studio.faces import typeset, wanted_of

_drawing = threading.Lock()


def picture_of(kind: str, language: str) -> bytes | None:
    """Returns the SVG of a card with this kind of puzzle, or None if there is no such kind."""
    with _drawing:
        return _pictures(language).get(kind)


@cache
def _pictures(language: str) -> dict[str, bytes]:
    cards: KeyedData = {"room": {}, "mask": {}}
    for kind in KINDS:
        lock = lock_for(kind, [kind, "mask"] if kind == "overlay" else [kind], language)
        lock["solutions"][0]["puzzle"] |= {"level": 1} if kind in DEALT_KINDS else {}
        cards |= {kind: {}, f"{kind}-lock": lock}
    tree = nodes_of({"title": "Kinds", "language": language, "start": "room", "cards": cards}, Span(Document("")))
    assert isinstance(tree, Mapping)
    with tempfile.TemporaryDirectory(prefix="lockwright-") as scratch:
        file = Path(scratch, "kinds.yaml")
        pack = check(file, Options(prove=False), source=Source(file, tree, "escape", has_translations=False)).pack
    assert pack
    wanted = [each for each in wanted_of(pack) if each.piece["name"] in KINDS]
    faces = {key: face for batch in typeset(pack, wanted) for key, face in batch.items()}
    return {each.piece["name"]: faces[each.key].svg for each in wanted}
