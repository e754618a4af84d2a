"""Findings as programs read them: JSON, SARIF 2.1.0 and GitHub annotations."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from lockwright.findings.catalogue import catalogue
from lockwright.findings.finding import Finding
from lockwright.findings.text import tell_play
from lockwright.runtime.shape import KeyedData


def as_json(finding: Finding) -> KeyedData:
    """Returns a finding as `check --format json` gives it."""
    fields = ("rule", "severity", "message", "hint", "names", "file", "line", "column", "play", "repairs")
    values = {name: getattr(finding, name) for name in fields}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}


def as_annotation(finding: Finding) -> str:
    """Returns a finding as the line that makes GitHub Actions show it on its file."""

    def escape(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    properties = {
        "file": _in_repository(finding.file),
        "line": finding.line,
        "col": finding.column,
        "endColumn": finding.column + finding.span.width,
        "title": finding.rule,
    }
    head = ",".join(f"{k}={escape(str(v)).replace(':', '%3A').replace(',', '%2C')}" for k, v in properties.items())
    # GitHub shows ten of each severity on their lines. Of the rest it logs only the message.
    place = f"at: {properties['file']}:{finding.line}:{finding.column} ({finding.rule})"
    return f"::{finding.severity} {head}::{escape(_in_full(finding))}%0A{escape(place)}"


def as_sarif(findings: Sequence[Finding], version: str) -> dict[str, object]:
    """Returns a SARIF log of these findings. `version` is Lockwright's."""
    rules = [
        {
            "id": name,
            "shortDescription": _message(rule.summary),
            "fullDescription": _message(rule.why),
            "help": _message(rule.remedy),
            "defaultConfiguration": {"level": rule.severity},
        }
        for name, rule in catalogue().items()
    ]
    run = {
        "tool": {"driver": {"name": "Lockwright", "version": version, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(finding) for finding in findings],
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _message(text: str) -> dict[str, str]:
    """Returns a message for SARIF, with its signs escaped.

    SARIF reads `{0}` as a placeholder and `[text](target)` as a link.
    """
    return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def _result(finding: Finding) -> dict[str, object]:
    region = {"startLine": finding.line, "startColumn": finding.column, "endLine": finding.line}
    place = {
        "physicalLocation": {
            "artifactLocation": {"uri": quote(os.fsencode(_in_repository(finding.file)))},
            "region": region | {"endColumn": finding.column + finding.span.width},
        }
    }
    result: dict[str, object] = {
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": _message(_in_full(finding)),
    }
    if finding.play is None:
        return result | {"locations": [place]}
    steps = [{"location": place | {"message": _message(step)}} for step in (*finding.story, finding.ending)]
    return result | {"locations": [place], "codeFlows": [{"threadFlows": [{"locations": steps}]}]}


def _in_full(finding: Finding) -> str:
    parts = (("", finding.message), ("play: ", tell_play(finding)), ("hint: ", finding.hint))
    return "\n".join(title + text for title, text in parts if text)


def repository_of(path: Path) -> Path | None:
    """Returns the top folder of the git repository that a path lies in, if it lies in one."""
    path = path.resolve()
    return next((folder for folder in (path, *path.parents) if (folder / ".git").exists()), None)


def _in_repository(file: str) -> str:
    """Returns a file's path in its repository.

    GitHub places a finding by its path from the repository's root, wherever the command ran.
    """
    path = Path(file).resolve()
    root = repository_of(path) or Path.cwd()
    return (path.relative_to(root) if path.is_relative_to(root) else Path(file)).as_posix()
