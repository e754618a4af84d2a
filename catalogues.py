"""Brings the gettext catalogues up to date with the English phrases, and compiles them. Run `python dev.py words`.

Give a language's code, as in `python dev.py words it`, to begin a catalogue for it.
"""

import ast
import io
import json
import re
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent
PACKAGE = ROOT / "authoring/lockwright"
CATALOGUES = PACKAGE / "runtime/words"
# The phrases that are asked for by a key, by the context that they have in a catalogue.
KEYED = {
    "player": CATALOGUES / "en.json",
    "puzzle": PACKAGE / "puzzles/words.json",
    "studio": ROOT / "templates/studio/words.json",
}
HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: Lockwright\n"
"Language: {language}\n"
"Plural-Forms: {plurals}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same words always compile to the same bytes


class English(NamedTuple):
    """One phrase that each catalogue must translate."""

    text: str | tuple[str, str]  # or its singular and its plural
    context: str | None = None


def english_phrases() -> list[English]:
    """Returns every phrase of the product, in the order in which a catalogue lists them."""
    keyed = [
        English(text if isinstance(text, str) else (text[0], text[1]), f"{context}.{key}")
        for context, file in KEYED.items()
        for key, text in json.loads(file.read_bytes()).items()
    ]
    in_code = {phrase for file in PACKAGE.rglob("*.py") for phrase in _phrases_in(file)}
    return keyed + sorted(in_code, key=str)


def _phrases_in(file: Path) -> Iterator[English]:
    for call in ast.walk(ast.parse(file.read_bytes())):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            continue
        if call.func.id in ("Phrase", "Sentence") and call.args:
            texts = _texts_of(call.args[0])
            yield from (English(text) for text in texts if re.search("[a-z]", re.sub(r"\{[^}]*\}", "", text)))
        elif call.func.id == "count" and len(call.args) == 2:
            yield from (English((f"{{number:,}} {noun}", f"{{number:,}} {noun}s")) for noun in _texts_of(call.args[1]))


def _texts_of(argument: ast.expr) -> list[str]:
    if isinstance(argument, ast.IfExp):
        return _texts_of(argument.body) + _texts_of(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) and isinstance(argument.value, str) else []


def read_catalogue(language: str) -> Catalog:
    """Returns a language's catalogue, which is empty if it has no file yet."""
    file = CATALOGUES / f"{language}.po"
    if not file.exists():
        return Catalog(language)
    return read_po(io.BytesIO(file.read_bytes()))


def updated(earlier: Catalog) -> Catalog:
    """Returns a catalogue that has each phrase of today, with the translation that it had."""
    catalogue = Catalog(earlier.locale)
    for text, context in english_phrases():
        known = earlier.get(text if isinstance(text, str) else text[0], context)
        catalogue.add(text, known.string if known else None, context=context)
    return catalogue


def untranslated(catalogue: Catalog) -> list[Message]:
    """Returns the messages that lack their translation, or one of its plural forms."""
    return [
        message
        for message in catalogue
        if not message.string or (isinstance(message.string, tuple | list) and not all(message.string))
    ]


def with_wrong_blanks(catalogue: Catalog) -> list[Message]:
    """Returns the messages whose translation has a blank that the English lacks, or lacks one that it has.

    One form of a plural may leave a blank out, as "a card" does.
    """
    wrong = []
    for message in catalogue:
        english = _blanks(message.id)
        if message.id and any(_forms(message.string)) and _blanks(message.string) != english:
            wrong.append(message)
    return wrong


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text] if isinstance(text, str) else text or []


def _blanks(text: str | Sequence[str] | None) -> set[str]:
    patterns = (form.replace("{{", "").replace("}}", "") for form in _forms(text))
    return {blank for pattern in patterns for blank in re.findall(r"\{(\w+)(?::[^} ]*)?\}", pattern)}


def compiled(catalogue: Catalog) -> bytes:
    """Returns the .mo file, which Python's own gettext reads."""
    catalogue.creation_date = catalogue.revision_date = NO_DATE
    stream = io.BytesIO()
    write_mo(stream, catalogue)
    return stream.getvalue()


def save(catalogue: Catalog, language: str) -> None:
    """Writes a language's .po file and its .mo file."""
    stream = io.BytesIO()
    stream.write(HEADER.format(language=language, plurals=catalogue.plural_forms).encode())
    write_po(stream, catalogue, width=120, no_location=True, omit_header=True)
    (CATALOGUES / f"{language}.po").write_bytes(stream.getvalue())
    (CATALOGUES / f"{language}.mo").write_bytes(compiled(read_catalogue(language)))


def main(new_languages: list[str]) -> int:
    """Updates and compiles each catalogue that has no wrong blank. Returns 1 if any has one."""
    status = 0
    for language in sorted({*new_languages, *(file.stem for file in CATALOGUES.glob("*.po"))}):
        catalogue = updated(read_catalogue(language))
        if wrong := with_wrong_blanks(catalogue):
            status = 1
            for message in wrong:
                print(f"{language}.po: {message.string!r} must have the blanks of {message.id!r}")
            continue
        save(catalogue, language)
        print(f"{language}.po: {len(untranslated(catalogue))} to translate")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
