"""A source's tree as rows of text."""

import json
import re
from typing import Any

from lockwright.source.locks.lock_file import SECTIONS, LockFile
from lockwright.source.sheets.rows import COLUMNS, COLUMNS_OF_LISTS, COLUMNS_OF_YAML, LISTS, SETTINGS
from lockwright.source.sheets.saving import Rows
from lockwright.source.yaml.nodes import Mapping
from lockwright.source.yaml.writing import as_yaml, plain_data

_FIRST = ["name", "number", "type", "title", "text"]


def as_rows(tree: Mapping, lock: LockFile) -> Rows:
    """Returns a well-formed source's cards as the rows of a sheet."""
    source = {key.casefold(): value for key, value in plain_data(tree).items() if value and key.casefold() != "include"}
    cards = [
        {"name": name} | {k.casefold(): _cell(k.casefold(), v) for k, v in (card or {}).items() if v}
        for name, card in source.pop("cards", {}).items()
    ]
    settings = [{key: value} for key, value in ({"game": "escape"} | source).items()]
    for section in SECTIONS:
        entries = list(lock.section(section).items())
        to_a_cell = 1 if section == "puzzles" else 200
        starts = range(0, len(entries), to_a_cell)
        settings += [{f"assigned {section}": dict(entries[start : start + to_a_cell])} for start in starts]
    cards += [{"name": SETTINGS, "settings": as_yaml(setting).strip()} for setting in settings]
    columns = [key for key in dict.fromkeys(_FIRST + COLUMNS) if any(key in card for card in cards)]
    return [columns, *([card.get(key, "") for key in columns] for card in cards)]


def _cell(key: str, value: Any) -> str:
    items = [item for item in value if item is not None] if isinstance(value, list) else [value]
    texts = all(isinstance(item, str) for item in items)
    if (
        key in LISTS
        and texts
        and not any(
            re.search(r"[,;:\n]|^[\[{-]" if isinstance(value, list) else r"[;:\n]|^[\[{-]", item) for item in items
        )
    ):
        return ", ".join(items)
    if key in COLUMNS_OF_LISTS and texts and not any("\n" in item.strip() or item.startswith("- ") for item in items):
        return "\n".join(item.strip() for item in items)
    if key in COLUMNS_OF_LISTS:
        return "\n".join(f"- {json.dumps(item, ensure_ascii=False)}" for item in items)
    return as_yaml(items if key in LISTS and texts else value).strip() if key in COLUMNS_OF_YAML + LISTS else str(value)
