"""A game's translations, as rows to fill in."""

from typing import Any, NamedTuple

from pydantic import Field

from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource, Place, key_like
from lockwright.editing.gallery import BIN
from lockwright.editing.yaml.formatting import Lines
from lockwright.findings import Phrase
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.words import has_words_for
from lockwright.source.disk.files import tidy
from lockwright.source.disk.journal import bytes_of
from lockwright.source.disk.paths import keep_inside
from lockwright.source.disk.records import JsonRecord
from lockwright.source.following import follow_texts, moved_paths, says_the_same
from lockwright.source.model.values import language_code
from lockwright.source.search import translations
from lockwright.source.translation import Original, refreshed


class Item(NamedTuple):
    """One text. Hints and labels are lists of them."""

    original: Any
    translated_from: Any
    text: Any


def _items(entry: KeyedData, original: Any) -> list[Item]:
    """Returns each text of an entry with its translation.

    A translation follows its own original, even when others have been put before it.
    """
    earlier = entry.get("was") or entry.get("from")
    text = entry.get("to")
    if not isinstance(original, list):
        return [Item(original, earlier, text)]
    olds, texts = (each if isinstance(each, list) else [each] for each in (earlier, text))
    pairs = follow_texts(olds, list(map(_as_stored, original)))
    return [
        Item(item, olds[pairs[n]], texts[pairs[n]]) if pairs.get(n, len(texts)) < len(texts) else Item(item, None, None)
        for n, item in enumerate(original)
    ]


class TranslationRow(JsonRecord):
    """One text to translate, as the studio shows it."""

    path: str
    item: int  # its position, if the path holds a list
    original: Any = Field(serialization_alias="from")
    to: Any
    required: bool
    stale: bool  # its original has changed since it was translated


def rows_of(editable: EditableSource, originals: dict[str, Original], language: str) -> list[TranslationRow]:
    """Returns a row for each text that the file of this language can translate."""
    texts = _texts(editable, originals, language)
    rows = []
    for path, (value, required, _) in originals.items():
        for position, item in enumerate(_items(_entry(texts, path), value)):
            stale = bool(item.text) and not says_the_same(item.translated_from, _as_stored(item.original))
            rows.append(
                TranslationRow(
                    path=path, item=position, original=item.original, to=item.text, required=required, stale=stale
                )
            )
    return rows


def translation_of(
    editable: EditableSource, originals: dict[str, Original], language: str, path: str, item: int
) -> Any:
    """Returns the translation that one text has now. Raises CannotEdit if the game no longer has that text."""
    texts = _texts(editable, originals, language)
    items = _items(_entry(texts, path), originals[path].value) if path in originals else []
    if item not in range(len(items)):
        raise CannotEdit(Phrase("That text is no longer in the game."))
    return items[item].text


def begin_translation(editable: EditableSource, originals: dict[str, Original], language: str) -> str:
    """Adds the file for a language, or brings back one that was removed, and returns the language's code."""
    code = language_code(language)
    source = editable.file
    if code is None or (code == language_code(editable.get(["language"]) or "en") and has_words_for(code)):
        raise CannotEdit(Phrase("Give a language code, such as fr or pt-BR, other than the game's own."))
    if code not in translations(editable.snapshot, source):
        file = source.with_name(f"{source.stem}.{code}{source.suffix}")
        if removed := bytes_of(binned := keep_inside(file.parent / BIN / file.name, file.parent)):
            editable.also.add(binned, removed, None)
        editable.also.add(file, None, removed or refreshed(editable.snapshot, originals, file)[0].encode())
    return code


def remove_translation(editable: EditableSource, language: str) -> None:
    """Removes a translation. It comes back, whole, if the language is added again."""
    if file := translations(editable.snapshot, editable.file).get(language):
        binned = keep_inside(file.parent / BIN / file.name, file.parent)
        editable.also.add(binned, bytes_of(binned), file.read_bytes())
        editable.also.add(file, file.read_bytes(), None)


def translate(
    editable: EditableSource, originals: dict[str, Original], language: str, path: str, item: int, text: Any
) -> None:
    """Sets the translation of one text, and notes the original that it was made from."""
    translation_of(editable, originals, language, path, item)
    texts = _texts(editable, originals, language)
    original = originals[path].value
    items = _items(_entry(texts, path), original)
    items[item] = Item(items[item].original, items[item].original, text)
    froms = [each.translated_from if each.text else each.original for each in items]
    tos = [each.text for each in items]
    is_list = isinstance(original, list)
    texts[key_like(texts, path)] = {
        "from": _as_stored(froms if is_list else froms[0]),
        "to": _as_stored([each or "" for each in tos] if is_list else tos[0]) or None,
    }


def forget_blanks(editable: EditableSource, place: Place) -> None:
    """Removes the entry for a text that has gone, unless somebody has translated it."""
    for _, texts in editable.translations.values():
        path = key_like(texts, ".".join(str(step + 1 if isinstance(step, int) else step) for step in place))
        if path in texts and len(texts) > 1 and not _entry(texts, path).get("to"):
            del texts[path]


def _texts(editable: EditableSource, originals: dict[str, Original], language: str) -> KeyedData:
    """Returns a translation's entries to be edited, once each has been put under the path of its original."""
    if language not in editable.translations:
        raise CannotEdit(Phrase("The translation `{language}` has no `texts`. Mend it in the text.", language=language))
    texts = editable.translations[language][1]
    entries = {path: _entry(texts, path) for path in texts}
    froms = {path: each.get("was") or each.get("from") for path, each in entries.items()}
    moves = moved_paths(froms, {path: original.value for path, original in originals.items()})
    in_place = {moves.get(path, path): entry for path, entry in texts.items()}
    texts.clear()
    texts |= in_place
    return texts


def _entry(texts: KeyedData, path: str) -> KeyedData:
    entry = texts.get(key_like(texts, path))
    return {key.casefold(): value for key, value in entry.items()} if isinstance(entry, dict) else {}


def _as_stored(value: Any) -> Any:
    if isinstance(value, list):
        items = list(map(_as_stored, value))
        return Lines(items) if any(items) else None
    return tidy(value).rstrip() if isinstance(value, str) else None
