"""Reading a lock file, and knowing when it is not whole."""

import re
from dataclasses import replace
from pathlib import Path

from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span, has_errors
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.disk.yaml_files import read_yaml_file
from lockwright.source.locks.lock_file import FORMAT, GONE_SECTIONS, SECTIONS, Deal, LockFile, lock_path
from lockwright.source.model.values import ValueFault, whole
from lockwright.source.yaml.nodes import Mapping, Node, Scalar, lookup
from lockwright.source.yaml.writing import plain_data

_REMEDY = Phrase(
    "restore it from a copy or from version control; `lockwright number --fresh` starts over with new numbers"
)


class DamagedLock(Refused):
    """A lock file cannot be read, or has been cut short."""


class ConflictedLock(Refused):
    """A lock file has both sides of a merge in it."""


def read_lock(snapshot: Snapshot, source: Path) -> LockFile:
    """Returns what a source's lock file has, which is nothing if there is none. Raises Refused."""
    path = lock_path(source)
    return read_lock_file(snapshot, path) if snapshot.exists(path) else LockFile()


def read_lock_file(snapshot: Snapshot, path: Path) -> LockFile:
    """Reads a lock file. Raises DamagedLock, ConflictedLock, or Refused for one that is newer."""
    document, sections = _sections_of(snapshot, path)
    if format_of(snapshot, path) >= 3 and sections.pop("end", None) != "true":
        raise _damaged(Span(document, max(1, len(document.lines) - 1)), Phrase("it has been cut short"))
    lock = LockFile()
    del sections["format"]
    for section, node in sections.items():
        if section in (*SECTIONS, *GONE_SECTIONS) and node is None and format_of(snapshot, path) >= 3:
            continue
        if section not in (*SECTIONS, *GONE_SECTIONS) or not isinstance(node, Mapping):
            cause = Phrase("`{section}` is no section of a lock file", section=section)
            raise _damaged(node.span if node else Span(document), cause)
        try:
            read_section(lock, section, node, Findings())
        except ValueFault as fault:
            raise _damaged(fault.span, fault.message) from None
    return lock


def format_of(snapshot: Snapshot, path: Path) -> int:
    """Returns the format of a lock file. Raises as `read_lock_file` does."""
    document, sections = _sections_of(snapshot, path)
    version = sections.get("format")
    if not isinstance(version, Scalar):
        raise _damaged(Span(document), Phrase("it has no `format` line"))
    if version not in map(str, range(1, FORMAT + 1)):
        message = Phrase(
            "this lock file has format {version}, and this Lockwright reads format {format}",
            version=version,
            format=FORMAT,
        )
        raise Refused(Finding("bad-lock", message, version.span, Phrase("upgrade Lockwright")))
    return int(version)


def position_of(snapshot: Snapshot, path: Path, name: str) -> Span:
    """Returns where a lock file, which must be readable, has the number of this name."""
    document, sections = _sections_of(snapshot, path)
    node = lookup(sections.get("numbers"), name)
    return node.span if node else Span(document)


def read_section(lock: LockFile, section: str, entries: Mapping, findings: Findings) -> None:
    """Adds the entries of one section to a lock. Raises ValueFault."""
    for name, written in entries.items():
        node = Scalar("", name.span) if written is None else written
        lock.section(section)[str(name)] = _deals(node) if section.endswith("puzzles") else whole(0)(node, findings)


def _sections_of(snapshot: Snapshot, path: Path) -> tuple[Document, dict[str, Node | None]]:
    try:
        document, tree, slips, _ = read_yaml_file(snapshot, path)
    except Refused as refused:
        fault = refused.findings[0]
        if fault.rule == "merge-conflict":
            hint = Phrase("once the source is merged, run `lockwright number`, which joins both sides")
            raise ConflictedLock(replace(fault, rule="bad-lock", hint=hint)) from None
        raise _damaged(fault.span, fault.message) from None
    if has_errors(slips):
        fault = Findings(slips).in_order()[0]
        raise _damaged(fault.span, fault.message)
    return document, {str(name): node for name, node in tree.items()} if isinstance(tree, Mapping) else {}


def _is_deal(deal: object) -> bool:
    if not isinstance(deal, dict) or not re.fullmatch("[1-9][0-9]{0,2}", str(deal.get("mark", "1"))):
        return False
    kinds = {key: type(value) for key, value in deal.items() if key != "mark"}
    return kinds == {"of": str, "salt": str, "answer": str, "pieces": list}


def _deals(node: Node) -> list[Deal]:
    deals = plain_data(node)
    if not isinstance(deals, list) or not all(map(_is_deal, deals)):
        raise ValueFault(node, Phrase("this is not the record of a dealt puzzle"), _REMEDY)
    return deals


def _damaged(span: Span, cause: str) -> DamagedLock:
    return DamagedLock(Finding("bad-lock", Phrase("the lock file is damaged: {cause}", cause=cause), span, _REMEDY))
