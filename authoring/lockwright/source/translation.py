"""Translations: `STEM.fr.yaml` beside a source holds its texts, art and answers in another language."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from lockwright.findings import Finding, Findings, Phrase, Refused, Span, count, listing
from lockwright.runtime.text.plain import fold, plain_digits
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.following import follow_texts, moved_paths, says_the_same
from lockwright.source.model.games import model_of
from lockwright.source.model.part import Part
from lockwright.source.model.shapes import Shape
from lockwright.source.reader import Source, read_mapping
from lockwright.source.texts import FORMULA_OR_PICTURE
from lockwright.source.yaml.nodes import Items, Mapping, Node, Scalar, lookup, mapping_at, nodes_of
from lockwright.source.yaml.writing import as_yaml, plain_data

_HEAD = """\
# Write each translation after `to:`, and keep every {name}. Pictures, sounds and numbers may be left empty.
# `lockwright translate` refreshes this file. Where the original has changed it adds `was:`; delete that when done.
"""
Entries = dict[str, tuple[Scalar, Mapping]]  # the path as it is written, and its entry, by the folded path


class Original(NamedTuple):
    """Something that can be translated, and whether a translation is incomplete without it."""

    value: Any
    required: bool
    is_in_source: bool = True  # otherwise it is one of Lockwright's own phrases


def glossary(entries: dict[Any, Any]) -> list[str]:
    """Returns a mapping of words as a translation has it."""
    return [f"{name}: {text}" for name, text in entries.items()]


def originals(part: Part, prefix: str = "") -> Iterator[tuple[str, Original]]:
    """Yields everything in a source that can be translated, by its path, such as `cards.key.title`."""
    for key, shape in part.shape.keys.items():
        value = part.value(key)
        if part.has(key) and shape.translation:
            written = plain_data(part.origin.nodes[key])
            if shape.kind == "map":
                written = glossary(value)
            # Answers by label follow their labels; by number, they need no translating.
            has_words = any(c.isalpha() for c in re.sub(r"\{=[^{}]*\}", "", str(written)))
            yield prefix + key, Original(written, shape.translation == "wanted" and has_words)
            continue
        children = value.items() if shape.kind == "map" else enumerate(value, 1) if shape.item else [("", value)]
        for label, child in children:
            if isinstance(child, Part):
                yield from originals(child, f"{prefix}{key}.{label}." if label else f"{prefix}{key}.")


def read_entries(snapshot: Snapshot, file: Path, findings: Findings) -> tuple[Span, Entries]:
    """Returns where the file starts, and its entries by folded path."""
    hint = Phrase("each entry under `texts:` has `from:` and `to:`; `lockwright translate` writes them")
    tree = read_mapping(snapshot, file, findings, hint)
    texts = lookup(tree, "texts")
    entries = {}
    strangers = [key for key in tree if key.casefold() not in ("format", "texts")]
    if strangers or not isinstance(texts, Mapping):
        raise Refused(
            Finding(
                "schema",
                Phrase("a translation holds only `format` and `texts`"),
                strangers[0].span if strangers else tree.span,
                hint,
            )
        )
    for path, entry in texts.items():
        if not isinstance(entry, Mapping) or not {key.casefold() for key in entry} <= {"from", "to", "was"}:
            raise Refused(
                Finding("schema", Phrase("`{path}` takes only `from`, `to` and `was`", path=path), path.span, hint)
            )
        entries[fold(path)] = (path, entry)
    return tree.span, entries


def _in_place(entries: Entries, wanted: dict[str, Original]) -> Entries:
    """Returns the entries, each under the path that its original has now."""
    froms = {str(key): plain_data(lookup(entry, "was") or lookup(entry, "from")) for key, entry in entries.values()}
    moves = moved_paths(froms, {path: original.value for path, original in wanted.items()})
    paths = ((Scalar(moves.get(key, key), key.span), entry) for key, entry in entries.values())
    return {fold(path): (path, entry) for path, entry in paths}


def translated(
    snapshot: Snapshot, source: Source, wanted: dict[str, Original], file: Path, language: str, findings: Findings
) -> Mapping:
    """Returns a copy of the source's tree in the other language. What is missing stays in the original."""
    start, entries = read_entries(snapshot, file, findings)
    entries = _in_place(entries, wanted)
    refresh = Phrase("`lockwright translate --language {language}`", language=language)
    copy = _copy(source.tree)
    missing = []
    assert isinstance(copy, Mapping)
    put = partial(_put, copy, model_of(source.game).shape)
    put(["language"], Scalar(language, start))
    for path, original in wanted.items():
        key, entry = entries.pop(fold(path), (None, None))
        entry = _following(entry, original.value)
        text = lookup(entry, "to") or None
        if key is None or text is None:
            if original.required:
                missing.append((path, key.span if key else start))
        else:
            if _has_gaps(plain_data(text), original.value):
                missing.append((path, key.span))
                text = _filled(text, original.value)
            if not says_the_same(plain_data(lookup(entry, "from")), original.value) or lookup(entry, "was"):
                message = Phrase("the original of `{path}` has changed since it was translated", path=path)
                hint = Phrase("run {refresh}, bring `to:` up to date, and delete the `was:` line", refresh=refresh)
                findings.add("stale-translation", key.span, message, hint)
            if original.is_in_source and (change := _change_of_clue(path, original.value, plain_data(text))):
                findings.add("changed-clue", key.span, *change)
        if original.is_in_source:
            put(path.split("."), text)
    for key, _ in entries.values():
        findings.add(
            "stale-translation",
            key.span,
            Phrase("`{key}` is no longer in the source", key=key),
            Phrase("delete this entry, or rename it"),
        )
    if missing:
        some = listing((path for path, _ in missing), most=3)
        message = Phrase(
            "{texts} not translated into `{language}`: {some}",
            texts=count(len(missing), "text"),
            language=language,
            some=some,
        )
        findings.add(
            "missing-translation",
            missing[0][1],
            message,
            Phrase("fill in each empty `to:`; {refresh} adds entries that are absent", refresh=refresh),
        )
    return copy


def _has_moved_a_number(original: Any, text: Any) -> bool:
    """Whether a label that is a number has become another number. Both have the same shape."""
    if isinstance(original, list) and isinstance(text, list):
        return any(map(_has_moved_a_number, original, text))
    before, after = (re.findall(r"[^,\s]+", plain_digits(str(each))) for each in (original, text))
    return any(one != other and (one + other).isdecimal() for one, other in zip(before, after, strict=False))


def _change_of_clue(path: str, original: Any, text: Any) -> tuple[Phrase, Phrase] | None:
    """Returns what is wrong, and the remedy, if the translation says something else about numbers or controls."""
    if _mentions(original) != _mentions(text):
        hint = Phrase("keep every `{name}` of the original, and add none: a number in sight gives its card away")
        return Phrase("`{path}` prints other numbers than its original", path=path), hint
    if re.search(r"\.widget\.(labels|names|dials)$", path) and _sizes(original, path) != _sizes(text, path):
        hint = Phrase("give one for each of the original's, in its order, even if some stay as they are")
        return Phrase("`{path}` has another number of labels than its original", path=path), hint
    if re.search(r"\.widget\.(labels|dials)$", path) and _has_moved_a_number(original, text):
        hint = Phrase("give one for each of the original's, in its order, even if some stay as they are")
        return Phrase("`{path}` prints other numbers than its original", path=path), hint
    if re.search(r"\.widget\.(labels|dials)$", path) and _distinct(text, path) < _distinct(original, path):
        message = Phrase("`{path}` has one label for two controls that differ in its original", path=path)
        return message, Phrase("give each a word of its own")
    if re.search(r"(\.puzzle\.labels|\.widget\.titles|^teams\.titles)$", path) and _glossed(original) - _glossed(text):
        hint = Phrase("keep each name before its colon, and translate what follows it")
        name = min(_glossed(original) - _glossed(text))
        return Phrase("`{path}` has no word for `{name}`", path=path, name=name), hint
    return None


def _rows(labels: Any, path: str) -> list[list[str]]:
    """Returns the labels in each row. A row may be written as one text with commas."""
    rows = labels if path.endswith(".dials") and isinstance(labels, list) else [labels]
    return [[str(label).strip() for label in (row if isinstance(row, list) else str(row).split(","))] for row in rows]


def _sizes(labels: Any, path: str) -> list[int]:
    return [len(row) for row in _rows(labels, path)]


def _distinct(labels: Any, path: str) -> int:
    return sum(len(set(row)) for row in _rows(labels, path))


def _glossed(entries: Any) -> set[str]:
    """Returns the names in a glossary."""
    items = entries if isinstance(entries, list) else [entries]
    names = [name for item in items for name in (item if isinstance(item, dict) else [str(item).partition(": ")[0]])]
    return {fold(name.strip()) for name in names}


def _has_gaps(text: Any, original: Any) -> bool:
    """Whether some items of a list are translated and others not yet."""
    return isinstance(text, list) and isinstance(original, list) and len(text) == len(original) and not all(text)


def _filled(text: Node, original: list[Any]) -> Items:
    assert isinstance(text, Items)
    spelt = (", ".join(each) if isinstance(each, list) else each for each in original)
    items = Items(item or Scalar(each, text.span, plain=False) for item, each in zip(text, spelt, strict=True))
    items.span = text.span
    items.bracketed = False
    return items


def open_entries(snapshot: Snapshot, wanted: dict[str, Original], file: Path) -> list[str]:
    """Returns the paths whose translation is missing, or older than its original."""
    entries = _in_place(read_entries(snapshot, file, Findings())[1], wanted)
    paths = []
    for path, (value, required, _) in wanted.items():
        entry = _following(entries.get(fold(path), (None, None))[1], value)
        before, text, was = (plain_data(lookup(entry, key)) for key in ("from", "to", "was"))
        if (was or not says_the_same(before, value) or _has_gaps(text, value)) if text else required:
            paths.append(path)
    return paths


def refreshed(snapshot: Snapshot, wanted: dict[str, Original], file: Path) -> tuple[str, int]:
    """Returns the file's new text, and how many entries need work. No translation is ever dropped."""
    findings = Findings()
    entries = _in_place(read_entries(snapshot, file, findings)[1], wanted) if snapshot.exists(file) else {}
    if findings:
        raise Refused(*findings)  # rewriting a file that was misread would lose some of it
    open_paths = open_entries(snapshot, wanted, file) if entries else []
    texts = {}
    waiting = 0
    for path, original in wanted.items():
        entry = entries.pop(fold(path), (None, None))[1]
        before, text, was = (plain_data(lookup(entry, key)) for key in ("from", "to", "was"))
        if not was and _following(entry, original.value) is not entry and path not in open_paths:
            texts[path] = {"from": before, "to": text}  # items have only been moved or deleted
            continue
        was = was or (None if says_the_same(before, original.value) else before)
        texts[path] = {"from": original.value, **({"was": was} if was and text else {}), "to": text}
        waiting += bool((was or _has_gaps(text, original.value)) if text else original.required)
    texts |= {str(key): plain_data(entry) for key, entry in entries.values() if lookup(entry, "to")}
    return _HEAD + as_yaml({"format": 1, "texts": texts}), waiting


def _following(entry: Mapping | None, original: object) -> Mapping | None:
    """Returns the entry for a list of texts with each translation where its own original now stands.

    The translation of a deleted hint is left out, and a new hint has none yet.
    """
    earlier = lookup(entry, "was") or lookup(entry, "from")
    text = lookup(entry, "to")
    if entry is None or not (isinstance(original, list) and earlier and text):
        return entry
    olds, texts = (each if isinstance(each, Items) else [each] for each in (earlier, text))
    pairs = follow_texts(list(map(plain_data, olds)), original)
    if len(olds) != len(texts) or (len(olds) == len(original) and pairs == {n: n for n in range(len(olds))}):
        return entry
    froms = [plain_data(olds[pairs[n]]) if n in pairs else item for n, item in enumerate(original)]
    moved = Items(texts[pairs[n]] if n in pairs else None for n in range(len(original)))
    moved.span = text.span
    return mapping_at(
        entry.span, {Scalar("from", entry.span): nodes_of(froms, entry.span), Scalar("to", entry.span): moved}
    )


def _mentions(value: Any) -> set[str]:
    items = value if isinstance(value, list) else [value]
    texts = [text for item in items for text in (item.values() if isinstance(item, dict) else [item])]
    words = [re.sub(rf"\{{\{{|{FORMULA_OR_PICTURE}", "", str(text)) for text in texts]
    return {fold(name.strip()) for text in words for name in re.findall(r"\{#?([^{}]+)\}", text)}


def _copy(node: Node | None) -> Node | None:
    """Copies a tree. Aliases become copies too, so that each place can be translated on its own."""
    if not isinstance(node, Mapping | Items):
        return node
    copy = (
        Mapping({key: _copy(value) for key, value in node.items()})
        if isinstance(node, Mapping)
        else Items(map(_copy, node))
    )
    copy.span = node.span
    copy.bracketed = node.bracketed
    return copy


def _put(node: Node | None, shape: Shape, path: list[str], value: Node | None) -> None:
    """Makes the way to a key, and sets it unless `value` is None. Making the way keeps a gallery in order."""
    step, *rest = path
    inner = shape.inner(step)
    assert inner
    if isinstance(node, Items):
        items = [item for item in node if item is not None]
        if shape.mentions:
            _put(next(item for item in items if lookup(item, step) is not None), shape, path, value)
        else:
            _put(items[int(step) - 1], inner, rest, value)
    elif shape.kind == "list":
        _put(node, inner, rest, value)  # one item alone stands for a list
    elif isinstance(node, Mapping):
        key = next((key for key in node if fold(key) == fold(step)), Scalar(step, node.span))
        if not rest:
            node.update({key: value} if value is not None else {})
            return
        child = node.get(key) or mapping_at(node.span)
        if isinstance(child, Scalar) and inner.single.shorthand:
            child = mapping_at(child.span, {Scalar(inner.single.shorthand, child.span): child})
        node[key] = child
        _put(child, inner, rest, value)
