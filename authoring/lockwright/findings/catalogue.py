"""The rules that findings belong to. `explain`, SARIF and docs/findings.md all read catalogue.toml."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Rule(NamedTuple):
    """A kind of finding: how grave it is, why it matters, and an example with its mend."""

    severity: str
    summary: str
    why: str
    remedy: str
    faulty: str = ""  # a source with this finding
    fault: str = ""  # the part of it to change
    fix: str = ""  # what to put there
    shown_by: str = "check"  # the command that reports the example; "" if it is not a whole source
    error_when: str = ""  # for a warning: the case in which it is an error, which `allow` can still silence
    allowable: bool = False  # for an error: the designer may know better, and can silence it with `allow`

    @property
    def can_be_allowed(self) -> bool:
        return self.severity == "warning" or self.allowable

    @property
    def fixed(self) -> str:
        return self.faulty.replace(self.fault, self.fix)


@cache
def catalogue() -> dict[str, Rule]:
    """Returns every rule, by its name."""
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return {name: Rule(**rule) for name, rule in tomllib.loads(text).items()}
