"""A YAML file as located nodes. The same bytes are parsed only once."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span
from lockwright.memory import Memory, digest_of
from lockwright.runtime.files import shown_path
from lockwright.source.disk.files import document_of
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.yaml.nodes import Node
from lockwright.source.yaml.reading import read_yaml

_MOST_CHARACTERS = 3_000_000  # of the files whose nodes are remembered


class YamlTree(NamedTuple):
    """A parsed file. Other checks share its nodes, so they must not be changed."""

    document: Document
    root: Node | None  # None if the file is empty
    findings: tuple[Finding, ...]  # the slips that did not stop the reading
    digest: str  # of the file's path and bytes


_TREES: Memory[YamlTree] = Memory(_MOST_CHARACTERS, weight=lambda tree: len(tree.document.text) + 1000)


def read_yaml_file(snapshot: Snapshot, path: Path) -> YamlTree:
    """Reads and parses a file. Raises Refused if it is not text, or not YAML."""
    data = snapshot.read_bytes(path)
    digest = digest_of(shown_path(path), hashlib.sha256(data).hexdigest())

    def parse() -> YamlTree:
        findings = Findings()
        document = document_of(path, data, findings)
        _refuse_conflict(document)
        try:
            root = read_yaml(document, findings)
        except Refused as refused:
            raise Refused(*refused.findings, *findings) from None
        return YamlTree(document, root, tuple(findings), digest)

    return _TREES.recall(digest, parse)


def _refuse_conflict(document: Document) -> None:
    marker = re.search(r"^(<{7}|>{7})(?: .*)?$", document.text, re.MULTILINE)
    if marker:
        span = Span(document, document.text.count("\n", 0, marker.start()) + 1, 1, len(marker[0]))
        message = Phrase("git could not merge this file, and has left both versions in it")
        hint = Phrase("keep what you want of each, and delete the lines that begin with <<<<<<<, ======= and >>>>>>>")
        raise Refused(Finding("merge-conflict", message, span, hint))
