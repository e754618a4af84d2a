"""The catalogue as reading matter: `explain`'s examples, and docs/findings.md."""

from difflib import ndiff

from lockwright.findings.catalogue import Rule, catalogue

_HEAD = """# Findings

<!-- Made by `lockwright explain --markdown` from authoring/lockwright/findings/catalogue.toml. -->

An error fails `check`, and stops whatever makes cards or an app. A warning fails only `check --strict`.
`allow: [RULE]` silences a warning, or an error that says below that it can be allowed. Put it on the first card that
the finding names, or at the top of the source for the whole game. If you allow a play that gets stuck, the verdict
names that exception.

Faults in the source itself keep the proof from running; a missing file does not. What goes wrong on the page, such as
`text-overflow`, is found when the cards are typeset: by `check --cards`, `print`, `export` and `build`.

In each example, `-` marks the fault and `+` its fix."""


def example(rule: Rule) -> list[str]:
    """Returns a rule's faulty example and its mend, as the lines of a diff."""
    return [line for line in ndiff(rule.faulty.splitlines(), rule.fixed.splitlines()) if line[0] != "?"]


def explanation(rule: Rule) -> str:
    """Returns why a rule matters, with when it is an error and whether it can be allowed."""
    if rule.error_when:
        return f"{rule.why} It is an error, which can be allowed, if {rule.error_when}."
    return f"{rule.why} This error can be allowed." if rule.allowable else rule.why


def _severity(rule: Rule) -> str:
    return "warning or error" if rule.error_when else rule.severity


def as_markdown() -> str:
    """Returns the text of docs/findings.md."""
    rules = catalogue()
    parts = [
        _HEAD,
        "\n".join(
            ["| Rule | Severity | When |", "|---|---|---|"]
            + [f"| [`{n}`](#{n}) | {_severity(r)} | {r.summary} |" for n, r in rules.items()]
        ),
    ]
    for name, rule in rules.items():
        parts += [f"## {name}", f"{explanation(rule)} {rule.remedy}", "\n".join(["```diff", *example(rule), "```"])]
    return "\n\n".join(parts)
