"""A source's files as one tree, and that tree as a validated model."""

from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from lockwright.findings import Finding, Findings, Phrase, Refused, Span
from lockwright.memory import Memory, digest_of
from lockwright.runtime.stored.games import GAMES, USUAL_GAME
from lockwright.source import search
from lockwright.source.disk import paths
from lockwright.source.disk.files import MAX_BYTES
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.disk.yaml_files import read_yaml_file
from lockwright.source.model.common import FORMAT, Scenario
from lockwright.source.model.values import ValueFault, listed, one_of
from lockwright.source.yaml.nodes import Mapping, Scalar, lookup, mapping_at
from lockwright.source.yaml.reading import MAX_CARDS, too_many_cards

Model = TypeVar("Model", bound=Scenario)


@dataclass(frozen=True)
class Source:
    """A game's YAML files, parsed and joined into one tree."""

    file: Path  # the main one
    tree: Mapping  # with the included files' cards joined in
    game: str
    has_translations: bool = True  # False for a sheet, which has no translation files beside it
    digest: str = ""  # of the files that the tree was read from; empty if it was made in another way


_MODELS: Memory[tuple[Scenario, tuple[Finding, ...]]] = Memory(8)


def read_model(model: type[Model], source: Source, findings: Findings) -> Model:
    """Validates a source's tree, and adds its faults to the findings. The result is shared, and must not be changed."""

    def validate() -> tuple[Scenario, tuple[Finding, ...]]:
        faults = Findings()
        return model.read(source.tree, faults), tuple(faults)

    scenario, faults = _MODELS.recall(source.digest, validate) if source.digest else validate()
    findings += faults
    assert isinstance(scenario, model)
    return scenario


def read_mapping(
    snapshot: Snapshot, file: Path, findings: Findings, start_with: Phrase, newest: int = FORMAT
) -> Mapping:
    """Returns the `key: value` lines of a YAML file whose format is `newest` or older. Raises Refused for any other.

    `start_with` is the remedy for a file that is empty, or that holds something else.
    """
    try:
        document, tree, slips, _ = read_yaml_file(snapshot, file)
    except Refused as refused:
        from lockwright.source.mending import traced

        raise Refused(*traced(list(refused.findings))) from None
    findings += slips
    if tree is None:
        raise Refused(Finding("schema", Phrase("this file is empty"), Span(document), start_with))
    if not isinstance(tree, Mapping):
        raise Refused(Finding("schema", Phrase("this file does not hold `key: value` lines"), tree.span, start_with))
    version = lookup(tree, "format")
    if isinstance(version, Scalar) and version.isdecimal() and int(version[:9]) > newest:
        message = Phrase(
            "this file has format {version}, and this Lockwright reads format {format}", version=version, format=newest
        )
        raise Refused(Finding("schema", message, version.span, Phrase("upgrade Lockwright")))
    return tree


def read_source(snapshot: Snapshot, file: Path, findings: Findings) -> Source:
    """Reads a game's main file and the files that it includes. Raises Refused if one cannot be read."""
    if search.is_main_file_of_folder(file):
        paths.keep_inside(file, file.parent)
    remedy = Phrase("a source starts with `title:`; `lockwright new` writes one to begin from")
    main = read_mapping(snapshot, file, findings, remedy)
    written_game = lookup(main, "game")
    try:
        game = one_of(*GAMES)(written_game, findings) if written_game else USUAL_GAME
    except ValueFault as fault:
        raise Refused(Finding("schema", fault.message, fault.span, fault.hint)) from None
    tree = _copy_for_joining(main)
    included = _include(snapshot, file, tree, findings)
    digest = digest_of([read_yaml_file(snapshot, each).digest for each in (file, *included)])
    return Source(file, tree, game, digest=digest)


def _copy_for_joining(main: Mapping) -> Mapping:
    """Returns a copy of the main file's tree to which cards can be added."""
    tree = copy(main)
    for key, value in main.items():
        if key.casefold() == "cards":
            tree[key] = copy(value)
    return tree


def _include(snapshot: Snapshot, main: Path, tree: Mapping, findings: Findings) -> list[Path]:
    """Adds the cards of the included files to the tree, and returns those files."""
    patterns = lookup(tree, "include")
    if not patterns:
        return []
    seen = {path.resolve() for path in (main, *search.translations(snapshot, main).values())}
    size = len(tree.span.document.text)
    included: list[Path] = []
    failures: list[Finding] = []
    for written in listed(patterns):
        if not isinstance(written, Scalar):
            continue  # the model reports it
        try:
            files = paths.expand(snapshot, main.parent, written)
        except Refused as refused:
            failures += refused.findings
            continue
        for file in files:
            if file.resolve() in seen:
                continue
            seen.add(file.resolve())
            try:
                part = read_mapping(
                    snapshot, file, findings, Phrase("an included file holds `cards:` and nothing else")
                )
            except Refused as refused:
                failures += refused.findings
                continue
            size += len(part.span.document.text)
            if size > MAX_BYTES:
                raise paths.refuse(
                    written, Phrase("the source's files add up to more than 8 MB"), Phrase("split the game"), "limit"
                )
            _join(tree, part, findings)
            included.append(file)
    if failures:
        # With cards missing, every mention of them would be a false alarm.
        raise Refused(*failures)
    return included


def _join(tree: Mapping, part: Mapping, findings: Findings) -> None:
    for name, cards in part.items():
        if name.casefold() != "cards":
            hint = Phrase("move it to the main file; cards go under `cards:`")
            findings.add(
                "schema", name.span, Phrase("an included file holds only `cards`, not `{name}`", name=name), hint
            )
        elif isinstance(cards, Mapping):
            own = next((key for key in tree if key.casefold() == "cards"), name)
            deck = tree[own] = tree.get(own) or mapping_at(cards.span)
            if isinstance(deck, Mapping):
                _add_cards(deck, cards, findings)
        elif cards is not None:
            findings.add(
                "schema",
                cards.span,
                Phrase("expected cards here"),
                Phrase("write each as `name:`, with no dash before it"),
            )


def _add_cards(deck: Mapping, cards: Mapping, findings: Findings) -> None:
    for name, card in cards.items():
        if name in deck:
            first = next(other.span for other in deck if other == name)
            message = Phrase(
                "`{name}` is defined twice; it is also at {path}:{line}",
                name=name,
                path=first.document.path,
                line=first.line,
            )
            findings.add("schema", name.span, message, Phrase("rename one of the two"))
        elif len(deck) == MAX_CARDS:
            raise too_many_cards(name.span)
        else:
            deck[name] = card
