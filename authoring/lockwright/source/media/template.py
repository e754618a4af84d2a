"""The pictures that a card template names. They go into the pack, since Typst may not read the designer's disk."""

import contextlib
import posixpath
import re

from lockwright.findings import Document, Refused, Span
from lockwright.runtime.files import shown_path, spelled
from lockwright.runtime.stored.integrity import is_inner_path
from lockwright.source.disk import paths
from lockwright.source.media.assets import Assets
from lockwright.source.media.images import PICTURE_SUFFIXES
from lockwright.source.yaml.nodes import Scalar

_STRING_OR_COMMENT = re.compile(r'//.*|(image\(\s*)?"([^"\n]+)"')


def pictures_of_template(written: Scalar, asset: str, assets: Assets) -> dict[str, str]:
    """Returns the assets that a template uses, by path.

    A string that names a folder, as in `"art/" + card.name + ".png"`, brings all its pictures.
    """
    document = Document(
        shown_path(paths.resolve(assets.snapshot, assets.folder, written)), assets.files[asset].decode()
    )
    own_folder = posixpath.dirname(written.replace("\\", "/"))
    pictures: dict[str, str] = {}
    for number, line in enumerate(document.lines, 1):
        for string in _STRING_OR_COMMENT.finditer(line):
            if not string[2]:
                continue
            span = Span(document, number, string.start(2) + 1, len(string[2]))
            # Typst starts from the template's folder, and a source from its own. Either will do.
            places = [posixpath.join(own_folder, string[2]), string[2]]
            found = next(filter(None, (_pictures(string[2], Scalar(p.lstrip("/"), span), assets) for p in places)), {})
            pictures |= found
            is_whole_path = string[1] and re.match(r"\s*[,)]", line[string.end() :])
            if is_whole_path and not found:
                assets.image(Scalar(string[2].lstrip("/"), span))  # reports why it cannot be used
    return {path: name for path, name in pictures.items() if name and is_inner_path(path)}


def _pictures(string: str, place: Scalar, assets: Assets) -> dict[str, str]:
    """Returns the pictures that one string of a template names, by path.

    The press puts the template at the top of its folder, and so leaves out any `../`.
    """
    path = re.sub(r"^(\.{0,2}/)+", "", string)
    with contextlib.suppress(Refused):
        if path.casefold().endswith(PICTURE_SUFFIXES):
            return {path: assets.add(paths.resolve(assets.snapshot, assets.folder, place), place, "image")}
        if "/" in path:
            folder = paths.resolve(assets.snapshot, assets.folder, Scalar(posixpath.dirname(place), place.span))
            files = [file for file in assets.snapshot.visible_in(folder) if file.suffix.casefold() in PICTURE_SUFFIXES]
            named = {posixpath.join(posixpath.dirname(path), spelled(file.name)): file for file in files}
            return {
                name: assets.add(file, Scalar(name, place.span), "image")
                for name, file in named.items()
                if name.startswith(path)
            }
    return {}
