"""One form for each value, and the way back to the form in which the designer wrote it.

`Shows: key, box`, `shows: [key, box]` and a mapping of the two are all `{"shows": {"key": {}, "box": {}}}`. Edits
know only that. A value that is malformed stays as it is, for `check` to report.
"""

from collections import Counter
from typing import Any

from lockwright.editing import CannotEdit
from lockwright.editing.yaml.formatting import Lines, OneLine
from lockwright.editing.yaml.pairing import pair_items, pair_keys
from lockwright.findings import Phrase
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.part import SPELLINGS
from lockwright.source.model.shapes import Shape


def _key(written: str) -> str:
    return SPELLINGS.get(written.casefold(), written.casefold())


def _items(raw: Any, commas: bool) -> list[Any]:
    if isinstance(raw, list):
        return [item for item in raw if item is not None]
    return [part.strip() for part in raw.split(",") if part.strip()] if commas and isinstance(raw, str) else [raw]


def _mapping(raw: Any, shape: Shape) -> KeyedData | None:
    """Returns a part or a map as a mapping, or None if it is malformed."""
    if raw is None or isinstance(raw, dict):
        return raw or {}
    if isinstance(raw, str) and shape.shorthand:
        return {shape.shorthand: raw}
    items = _items(raw, commas=True)
    if shape.mentions and not any(isinstance(item, list) for item in items):
        return {
            key: value for item in items for key, value in (item if isinstance(item, dict) else {item: None}).items()
        }
    return None


def canonical(raw: Any, shape: Shape) -> Any:
    """Returns a value in the one form that edits work on, whichever of the allowed forms it was written in."""
    if shape.kind == "point":
        return _items(raw, commas=True)
    if shape.kind == "list" and shape.item:
        return [canonical(item, shape.item) for item in _items(raw, shape.commas)]
    if shape.kind not in ("part", "map") or (mapping := _mapping(raw, shape)) is None:
        return raw
    if shape.item:
        return {name: canonical(value, shape.item) for name, value in mapping.items()}
    known = (
        (_key(key), value) for key, value in mapping.items() if _key(key) in shape.keys and value not in (None, "")
    )
    return {key: canonical(value, shape.keys[key]) for key, value in known}


def as_written(new: Any, raw: Any, shape: Shape, was: Any = None) -> Any:
    """Returns the canonical value `new`, written as like `raw` as it can be.

    With no `raw`, it is as a tidy person would write it. `was` is the canonical form of `raw`, if that is at hand.
    """
    if was is None:
        was = canonical(raw, shape)
    if raw is not None and was == new:
        return raw
    if shape.kind == "point" and isinstance(raw, str):
        return ", ".join(new)
    if shape.kind == "list" and isinstance(new, list) and shape.item:
        return _list(new, raw, shape, shape.item)
    if shape.kind not in ("part", "map") or not isinstance(new, dict):
        return new
    old = _mapping(raw, shape) or {}
    known = was if isinstance(was, dict) else {}
    written = _map(new, old, known, shape.item) if shape.item else _part(new, old, known, shape)
    if shape.mentions and not isinstance(raw, dict):
        return _mentions(written, raw)
    if list(written) == [shape.shorthand] and isinstance(written[shape.shorthand], str) and not isinstance(raw, dict):
        return written[shape.shorthand] if not shape.one_line else OneLine(written)
    if not written and not isinstance(raw, dict):
        return None
    is_short = shape.one_line or (shape.item and shape.item.kind not in ("part", "list"))
    return OneLine(written) if is_short else written


def _list(new: list[Any], raw: Any, shape: Shape, item: Shape) -> Any:
    old = [] if raw is None else _items(raw, shape.commas)
    partners = pair_items([canonical(each, item) for each in old], new)
    items = [as_written(each, old[partners[n]] if n in partners else None, item) for n, each in enumerate(new)]
    items = [{} if each is None else each for each in items]
    can_join = all(isinstance(each, str) and not (shape.commas and "," in each) for each in items)
    if isinstance(raw, str) and can_join and (len(items) == 1 or (shape.commas and len(old) > 1)):
        return ", ".join(items)
    if isinstance(raw, dict) and len(items) == 1:
        return items[0]
    if item.kind in ("part", "prose", "list"):
        return Lines(items)
    return items[0] if raw is None and can_join and len(items) == 1 else items


def _map(new: KeyedData, old: KeyedData, was: KeyedData, item: Shape) -> KeyedData:
    partners = pair_keys(old, new)
    written = {}
    for name, value in new.items():
        if name in partners:
            written[name] = as_written(value, old[partners[name]], item, was.get(partners[name]))
        else:
            written[name] = as_written(value, None, item)
    return written


def _mentions(written: KeyedData, raw: Any) -> Any:
    if not any(written.values()):
        keeps_commas = isinstance(raw, str) and (len(written) == 1 or "," in raw)
        return ", ".join(written) if keeps_commas else list(written)
    if isinstance(raw, list) and any(isinstance(item, dict) for item in raw):
        return [{name: body} if body else name for name, body in written.items()]
    return written


def _part(new: KeyedData, old: KeyedData, was: KeyedData, shape: Shape) -> KeyedData:
    def rank(key: str) -> int:
        order = [*(shape.in_order or shape.keys), "*"]
        return order.index(key if key in order else "*")

    if doubled := [key for key, times in Counter(map(_key, old)).items() if times > 1]:
        raise CannotEdit(Phrase("`{doubled}` is written twice here. Remove one of the two first.", doubled=doubled[0]))
    pairs = []
    for written, value in old.items():
        key = _key(written)
        if key in new:
            pairs.append((written, as_written(new[key], value, shape.keys[key], was.get(key))))
        elif key not in shape.keys or value in (None, ""):
            pairs.append((written, value))
    for key in [key for key in new if key not in map(_key, old)]:
        place = max((n + 1 for n, (other, _) in enumerate(pairs) if rank(_key(other)) <= rank(key)), default=0)
        pairs.insert(place, (key, as_written(new[key], None, shape.keys[key])))
    return dict(pairs)
