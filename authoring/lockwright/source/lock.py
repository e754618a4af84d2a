"""The lock file: the numbers that were assigned and the puzzles that were dealt, so that printed cards stay good."""

import contextlib
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NotRequired, TypedDict

from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span, has_errors
from lockwright.runtime.files import shown_path, spelled, write_atomically
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.journal import one_writer
from lockwright.source.disk.paths import is_inside, keep_inside
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.disk.yaml_files import read_yaml_file
from lockwright.source.model.values import ValueFault, whole
from lockwright.source.yaml.nodes import Mapping, Node, Scalar
from lockwright.source.yaml.writing import plain_data

FORMAT = 2  # which added the `mark` of a deal. A file that has none is still written as format 1
SECTIONS = ("numbers", "keypads", "puzzles")
_HEAD = "# The numbers that Lockwright assigned. Keep this file with the source, so that printed cards stay good.\n"
_REMEDY = Phrase(
    "restore it from a copy or from version control; `lockwright number --fresh` starts over with new numbers"
)


class Deal(TypedDict):
    """One puzzle as it was dealt."""

    of: str  # a digest of what was asked for
    salt: str  # from which it is dealt again when that changes
    answer: str
    pieces: list[KeyedData]
    mark: NotRequired[str]  # which tells its pieces from those of another puzzle


@dataclass
class LockFile:
    """What a lock file holds."""

    numbers: dict[str, int] = field(default_factory=dict)  # cards and modifiers, by name
    keypads: dict[str, int] = field(default_factory=dict)
    puzzles: dict[str, list[Deal]] = field(default_factory=dict)  # by the card that they open

    def take(self, section: str, entries: Mapping, findings: Findings) -> None:
        """Takes in the entries of one section of the file. Raises ValueFault."""
        for name, written in entries.items():
            node = Scalar("", name.span) if written is None else written
            getattr(self, section)[str(name)] = _deals(node) if section == "puzzles" else whole(0)(node, findings)

    def folded(self) -> "LockFile":
        return LockFile(*({fold(name): n for name, n in getattr(self, section).items()} for section in SECTIONS))


def _is_deal(deal: object) -> bool:
    if not isinstance(deal, dict) or not re.fullmatch("[1-9][0-9]{0,2}", str(deal.get("mark", "1"))):
        return False
    kinds = {key: type(value) for key, value in deal.items() if key != "mark"}
    return kinds == {"of": str, "salt": str, "answer": str, "pieces": list}


def _deals(node: Node) -> list[Deal]:
    deals = plain_data(node)
    if not isinstance(deals, list) or not all(map(_is_deal, deals)):
        raise ValueFault(node, Phrase("this is not a puzzle as it was dealt"), _REMEDY)
    return deals


def lock_path(source: Path) -> Path:
    """Returns the path of a source's lock file, which need not exist."""
    return keep_inside(source.with_suffix(".lock"), source.parent)


def read_lock(snapshot: Snapshot, source: Path) -> LockFile:
    """Returns the recorded numbers; none if there is no lock file. Raises Refused for a damaged one."""
    return _read(snapshot, lock_path(source)) if snapshot.exists(lock_path(source)) else LockFile()


def warn_of_stray_locks(snapshot: Snapshot, source: Path, numbers: dict[str, int], findings: Findings) -> None:
    """Warns of a lock file that seems to be this source's.

    A renamed or copied source leaves its lock file behind, and would be numbered anew.
    """
    now = {fold(name): number for name, number in numbers.items()}
    files = snapshot.visible_in(source.parent) if now else []
    sources = [source, *(file for file in files if file.suffix.casefold() in (".yaml", ".yml"))]
    in_use = {file.with_suffix(".lock") for file in sources}
    for file in files:
        is_stray = ".lock" in file.name.casefold() and file not in in_use
        if not (is_stray and is_inside(file, source.parent) and _opens_like_a_lock(snapshot, file)):
            continue
        try:
            recorded = _read(snapshot, file).folded().numbers
        except Refused:
            continue
        shared = recorded.keys() & now.keys()
        differing = sorted(name for name in shared if recorded[name] != now[name])
        if differing and 2 * len(shared) >= len(recorded):
            name = differing[0]
            stray = spelled(file.name)
            own = spelled(lock_path(source).name)
            message = Phrase("`{stray}` belongs to no source, and has other numbers for this game: ", stray=stray)
            message += Phrase(
                "`{name}` was {recorded}, and is now {now}", name=name, recorded=recorded[name], now=now[name]
            )
            hint = Phrase("to keep the printed cards good, rename it `{own}`; otherwise delete it", own=own)
            findings.add("stray-lock", Span(Document(shown_path(file))), message, hint)


def _opens_like_a_lock(snapshot: Snapshot, file: Path) -> bool:
    """Whether a file begins as our lock files do. Other tools' lock files can be long."""
    with contextlib.suppress(Refused):
        return b"format" in snapshot.read_bytes(file)[:500].replace(b"\0", b"")
    return False


def _read(snapshot: Snapshot, path: Path) -> LockFile:
    try:
        document, tree, slips, _ = read_yaml_file(snapshot, path)
    except Refused as refused:
        raise _damaged(refused.findings[0].span, refused.findings[0].message) from None
    findings = Findings(slips)
    if has_errors(findings):
        first = findings.in_order()[0]
        raise _damaged(first.span, first.message)
    entries = {str(name): node for name, node in tree.items()} if isinstance(tree, Mapping) else {}
    version = entries.pop("format", None)
    if not isinstance(version, Scalar):
        raise _damaged(Span(document), Phrase("it has no `format` line"))
    if version not in ("1", str(FORMAT)):
        message = Phrase(
            "this lock file has format {version}, and this Lockwright reads format {format}",
            version=version,
            format=FORMAT,
        )
        raise Refused(Finding("bad-lock", message, version.span, Phrase("upgrade Lockwright")))
    lock = LockFile()
    for section, node in entries.items():
        if section not in SECTIONS or not isinstance(node, Mapping):
            raise _damaged(
                node.span if node else Span(document),
                Phrase("`{section}` is not a list of numbers that it keeps", section=section),
            )
        try:
            lock.take(section, node, findings)
        except ValueFault as fault:
            raise _damaged(fault.span, fault.message) from None
    return lock


def lock_bytes(lock: LockFile) -> bytes:
    """Returns the text of a lock file."""
    has_marks = any("mark" in deal for deals in lock.puzzles.values() for deal in deals)
    lines = [_HEAD, f"format: {FORMAT if has_marks else 1}\n"]
    for section in SECTIONS:
        entries = sorted(getattr(lock, section).items(), key=lambda entry: fold(entry[0]))
        if entries:
            lines += [f"{section}:\n"] + [
                f"  {_key(name)}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in entries
            ]
    return "".join(lines).encode()


def write_lock(source: Path, lock: LockFile) -> bool:
    """Records the numbers, and returns whether the file changed. A deck with none to record gets no lock file."""
    path = lock_path(source)
    data = lock_bytes(lock)
    if path.read_bytes().replace(b"\r\n", b"\n") == data if path.exists() else lock == LockFile():
        return False
    with one_writer(source.parent):
        write_atomically(path, data)
    return True


def _key(name: str) -> str:
    return name if name[0] != "-" and name.replace("-", "_").isidentifier() else json.dumps(name, ensure_ascii=False)


def _damaged(span: Span, cause: str) -> Refused:
    if any(line.startswith("<<<<<<<") for line in span.document.lines):
        cause = Phrase("it has the marks of an unfinished merge")
    return Refused(Finding("bad-lock", Phrase("the lock file is damaged: {cause}", cause=cause), span, _REMEDY))
