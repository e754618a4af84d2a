"""A card template may know cards by their names, so a new name must not leave it behind."""

import posixpath
import re

from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource
from lockwright.findings import Phrase
from lockwright.pipeline.checked import Checked
from lockwright.runtime.files import file_name, portable, spelled
from lockwright.source.disk.journal import bytes_of


def follow_in_template(editable: EditableSource, checked: Checked, old: str, new: str) -> None:
    """Lets the card template follow a renamed card.

    Pictures that are named after the card get a copy under its new name: others may use them too.
    """
    theme = checked.pack.editions[0].theme if checked.pack else None
    if not (checked.pack and checked.assets and theme and theme.template):
        return
    text = re.sub(r"(?m)^\s*//.*", "", checked.pack.assets[theme.template].decode())
    if not re.search(r'\.name\b|"name"|[(,]\s*name\s*[,:)]', text):
        return
    if re.search(rf'"{re.escape(old)}"|[(,]\s*{re.escape(old)}\s*:', text):
        raise CannotEdit(
            Phrase(
                "The card template picks out `{old}` by its name, and would no longer find it. Take the name "
                "out of the template, rename the card, and put the new name in.",
                old=old,
            )
        )
    name = re.compile(rf"(?<![^\W_]){re.escape(old)}(?![^\W_])")
    used = {(posixpath.basename(path), asset) for path, asset in theme.pictures.items()}
    others = [card.name for card in checked.pack.editions[0].cards if card.name != old and old in card.name]
    for file, asset in checked.assets.found():
        stem = spelled(file.stem)
        if (spelled(file.name), asset) not in used or not name.search(stem) or any(other in stem for other in others):
            continue
        wanted = name.sub(new, stem, count=1) + file.suffix
        copy = file.with_name(file_name(wanted))
        data = file.read_bytes()
        if portable(wanted) != copy.name or bytes_of(copy) not in (None, data):
            raise CannotEdit(
                Phrase(
                    "The card template would look for the picture `{wanted}`, and that name is taken. Choose "
                    "another name.",
                    wanted=wanted,
                )
            )
        editable.also.add(copy, bytes_of(copy), data)
