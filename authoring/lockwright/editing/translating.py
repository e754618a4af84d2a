"""A game's translations, as rows to fill in."""

from typing import Any

from lockwright.editing import CannotEdit
from lockwright.editing.manuscript import Manuscript, Place, key_like
from lockwright.editing.spelling import Lines
from lockwright.source.files import tidy
from lockwright.source.search import translations
from lockwright.source.translation import Original, refreshed
from lockwright.source.values import language_code


def rows_of(manuscript: Manuscript, originals: dict[str, Original], language: str) -> list[dict[str, Any]]:
    texts, rows = _texts(manuscript, language), []
    for path, (value, required) in originals.items():
        entry = _entry(texts, path)
        is_stale = bool(entry.get("to")) and (entry.get("from") != _as_stored(value) or bool(entry.get("was")))
        rows.append({"path": path, "from": value, "to": entry.get("to"), "required": required, "stale": is_stale})
    return rows


def begin_translation(manuscript: Manuscript, originals: dict[str, Original], language: str) -> str:
    code, source = language_code(language), manuscript.file
    if code is None or code == language_code(manuscript.get(["language"]) or "en"):
        raise CannotEdit("Give a language code, such as fr or pt-BR, other than the game's own.")
    if code not in translations(source):
        file = source.with_name(f"{source.stem}.{code}{source.suffix}")
        manuscript.also.add(file, None, refreshed(originals, file)[0].encode())
    return code


def translate(manuscript: Manuscript, originals: dict[str, Original], language: str, path: str, text: Any) -> None:
    if path not in originals:
        raise CannotEdit("That text is no longer in the game.")
    texts = _texts(manuscript, language)
    texts[key_like(texts, path)] = {"from": _as_stored(originals[path].value), "to": _as_stored(text) or None}


def forget_blanks(manuscript: Manuscript, place: Place) -> None:
    """The entry for a text that has gone, unless somebody has translated it."""
    for _, texts in manuscript.translations.values():
        path = key_like(texts, ".".join(str(step + 1 if isinstance(step, int) else step) for step in place))
        if path in texts and len(texts) > 1 and not _entry(texts, path).get("to"):
            del texts[path]


def _texts(manuscript: Manuscript, language: str) -> dict[str, Any]:
    if language not in manuscript.translations:
        raise CannotEdit(f"The translation `{language}` has no `texts`. Mend it in the text.")
    return manuscript.translations[language][1]


def _entry(texts: dict[str, Any], path: str) -> dict[str, Any]:
    entry = texts.get(key_like(texts, path))
    return {key.casefold(): value for key, value in entry.items()} if isinstance(entry, dict) else {}


def _as_stored(value: Any) -> Any:
    if isinstance(value, list):
        items = list(map(_as_stored, value))
        return Lines(items) if any(items) else None
    return tidy(value).rstrip() if isinstance(value, str) else None
