"""A source's files as one tree, and that tree as a validated model."""

from dataclasses import dataclass
from pathlib import Path

from lockwright.findings import Finding, Findings, Phrase, Refused, Span
from lockwright.source import search
from lockwright.source.disk import paths
from lockwright.source.disk.files import MAX_BYTES, read_document
from lockwright.source.model.common import FORMAT, GAMES
from lockwright.source.model.values import ValueFault, listed, one_of
from lockwright.source.yaml.nodes import Mapping, Scalar, lookup, mapping_at
from lockwright.source.yaml.reading import MAX_CARDS, read_yaml, too_many_cards


@dataclass
class Source:
    file: Path
    tree: Mapping  # with the included files' cards joined in
    game: str
    translated: bool = True  # whether to look for translations beside it


def read_mapping(file: Path, findings: Findings, start_with: Phrase, newest: int = FORMAT) -> Mapping:
    document = read_document(file, findings)
    try:
        tree = read_yaml(document, findings)
    except Refused as refused:
        from lockwright.source.mending import traced

        raise Refused(*traced(list(refused.findings))) from None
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


def read_source(file: Path, findings: Findings) -> Source:
    if search.is_scenario(file):
        paths.keep_inside(file, file.parent)
    tree = read_mapping(
        file, findings, Phrase("a source starts with `title:`; `lockwright new` writes one to begin from")
    )
    game = lookup(tree, "game")
    try:
        source = Source(file, tree, one_of(*GAMES)(game, findings) if game else "escape")
    except ValueFault as fault:
        raise Refused(Finding("schema", fault.message, fault.span, fault.hint)) from None
    _include(source, findings)
    return source


def _include(source: Source, findings: Findings) -> None:
    patterns = lookup(source.tree, "include")
    seen = {path.resolve() for path in (source.file, *search.translations(source.file).values())} if patterns else set()
    size = len(source.tree.span.document.text)
    failures: list[Finding] = []
    for written in listed(patterns) if patterns else ():
        if not isinstance(written, Scalar):
            continue  # the model reports it
        try:
            files = paths.expand(source.file.parent, written)
        except Refused as refused:
            failures += refused.findings
            continue
        for file in files:
            if file.resolve() in seen:
                continue
            seen.add(file.resolve())
            try:
                part = read_mapping(file, findings, Phrase("an included file holds `cards:` and nothing else"))
            except Refused as refused:
                failures += refused.findings
                continue
            size += len(part.span.document.text)
            if size > MAX_BYTES:
                raise paths.refuse(
                    written, Phrase("the source's files add up to more than 8 MB"), Phrase("split the game"), "limit"
                )
            _join(source.tree, part, findings)
    if failures:
        # With cards missing, every mention of them would be a false alarm.
        raise Refused(*failures)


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
