"""A game's files, open for editing: one canonical tree, with its includes joined in, and its translations."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from lockwright.editing import CannotEdit
from lockwright.editing.files import MOST_FILES, Change, YamlFile
from lockwright.editing.yaml.canonical import as_written, canonical
from lockwright.findings import Phrase
from lockwright.memory import Memory
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.stored.games import GAMES, USUAL_GAME, GameKind
from lockwright.runtime.text.plain import fold
from lockwright.source import search
from lockwright.source.disk.files import tidy, trimmed
from lockwright.source.disk.journal import finish_edit
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.model.games import model_of
from lockwright.source.model.shapes import Shape

Place = Sequence[str | int]  # such as ["cards", "door", "solutions", 0, "answer"]
_CANONICAL: Memory[Any] = Memory(MOST_FILES)


def key_like(mapping: Any, name: str) -> str:
    """Returns the key as this mapping has it, in whatever letter case; else as given."""
    if not isinstance(mapping, dict) or name in mapping:
        return name
    return str(next((key for key in mapping if fold(key) == fold(name)), name))


class EditableSource:
    """A source as plain data, to be edited and then spliced back into its files.

    Raises Refused if one of them cannot be read.
    """

    def __init__(self, file: Path, snapshot: Snapshot | None = None) -> None:
        if snapshot is None:
            finish_edit(file.parent)
            snapshot = Snapshot()
        self.snapshot = snapshot
        main = YamlFile(snapshot, file)
        self.file = file
        self.game = str(main.data.get(key_like(main.data, "game")) or USUAL_GAME).strip().casefold()
        self.shape = model_of(self.game).shape
        self._translations = search.translations(snapshot, file)
        parts = dict.fromkeys(
            path for path in search.included(snapshot, file) if path not in self._translations.values()
        )
        self.files = [main, *(YamlFile(snapshot, part) for part in parts)]
        self._own = [self._canonical_data(each) for each in self.files]
        self.data: KeyedData = _copied(self._own[0])
        self.homes: dict[str, int] = {}  # the file of each card that is not in the main one
        for position, part in enumerate(self._own[1:], 1):
            if isinstance(self.data.setdefault("cards", {}), dict) and isinstance(part.get("cards"), dict):
                fresh = {name: card for name, card in part["cards"].items() if name not in self.data["cards"]}
                self.data["cards"] |= _copied(fresh)
                self.homes |= dict.fromkeys(fresh, position)
        self._read_from = dict(self.homes)
        self.also = Change()  # to pictures, scripts and the lock file

    def _canonical_data(self, file: YamlFile) -> Any:
        return _CANONICAL.recall(f"{self.game} {file.digest}", lambda: canonical(file.data, self.shape))

    @property
    def kind(self) -> GameKind:
        """What its kind of game can do. A misspelt `game` counts as the usual one until a check reports it."""
        return GAMES.get(self.game, GAMES[USUAL_GAME])

    @cached_property
    def translations(self) -> dict[str, tuple[YamlFile, KeyedData]]:
        """The file of each translation, and its entries to be edited, by language."""
        files = {language: YamlFile(self.snapshot, path) for language, path in self._translations.items()}
        texts = {language: file.data.get(key_like(file.data, "texts")) for language, file in files.items()}
        return {code: (files[code], _copied(each)) for code, each in texts.items() if isinstance(each, dict)}

    def shape_at(self, place: Place) -> Shape:
        shape = self.shape
        for step in place:
            inner = shape.item or shape.keys.get(str(step))
            if inner is None:
                raise CannotEdit(Phrase("`{step}` is not a key here.", step=step))
            shape = inner
        return shape

    def get(self, place: Place) -> Any:
        value: Any = self.data
        for step in place:
            if isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value):
                value = value[step]
            else:
                value = value.get(key_like(value, str(step))) if isinstance(value, dict) else None
        return value

    def holds(self, place: Place, value: Any) -> bool:
        """Whether setting this value would change nothing."""
        wanted = None if value is None else canonical(_as_typed(value), self.shape_at(place))
        return bool((_as_typed(self.get(place)) or None) == (wanted or None))

    def set(self, place: Place, value: Any) -> None:
        """Sets the value at a place, or takes it out if it is None.

        The way to it is made, and a list or a mapping that is left empty goes too.
        """
        if not place:
            raise CannotEdit(Phrase("Say which key is to be set."))
        holder_shape = self.shape_at(place[:-1])
        shape = self.shape_at(place)
        step = place[-1]
        value = None if value is None else canonical(_as_typed(value), shape)
        holder = self.get(place[:-1])
        if holder_shape.kind == "part" and value in ("", [], {}):
            value = None
        if not isinstance(holder, list if holder_shape.kind == "list" else dict):
            if value is not None:
                self.set(place[:-1], [value] if holder_shape.kind == "list" else {str(step): value})
            return
        if isinstance(holder, list):
            if not isinstance(step, int) or step < 0:
                raise CannotEdit(Phrase("`{step}` is not a position in a list.", step=step))
            holder[step : step + 1] = [] if value is None else [value]
        elif value is None:
            holder.pop(key_like(holder, str(step)), None)
        else:
            holder[key_like(holder, str(step))] = value
        if not holder and len(place) > 1 and self.shape_at(place[:-2]).kind == "part":
            self.set(place[:-1], None)

    def change(self) -> Change:
        """Returns what saving would do to the files. Raises CannotEdit."""
        change = Change()
        for position, (file, own) in enumerate(zip(self.files, self._own, strict=True)):
            data = dict(own if position else self.data)
            cards = self.data.get("cards", {})
            if len(self.files) > 1 and isinstance(cards, dict) and isinstance(own.get("cards", {}), dict):
                data["cards"] = {name: card for name, card in cards.items() if self.homes.get(name, 0) == position}
                # A name that is defined twice is an error to report, and no reason to lose a card.
                data["cards"] |= {
                    n: c for n, c in own.get("cards", {}).items() if self._read_from.get(n, 0) != position
                }
                if not data["cards"] and "cards" not in own:
                    del data["cards"]
            if data != own:
                change.add(file.path, file.bytes, file.bytes_holding(as_written(data, file.data, self.shape, own)))
        for file, texts in self.translations.values() if "translations" in vars(self) else ():
            change.add(file.path, file.bytes, file.bytes_holding(file.data | {key_like(file.data, "texts"): texts}))
        return self.also.then(change)


def _copied(data: Any) -> Any:
    """Returns a copy of plain data at every depth, several times as quickly as `copy.deepcopy`."""
    if isinstance(data, dict):
        return {key: _copied(value) for key, value in data.items()}
    return [_copied(item) for item in data] if isinstance(data, list) else data


def _as_typed(value: Any) -> Any:
    """Returns a value as it would be read back. YAML holds only text, and `read_text` strips it."""
    if isinstance(value, dict):
        return {str(key): _as_typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_typed(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else trimmed(tidy(str(value)))
