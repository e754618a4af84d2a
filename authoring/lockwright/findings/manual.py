"""The catalogue as reading matter: `explain`'s examples, and docs/findings.md."""

from difflib import ndiff

from lockwright.findings.catalogue import Rule, catalogue

_HEAD = """# Findings

<!-- Made by `lockwright explain --markdown` from authoring/lockwright/findings/catalogue.toml. -->

An error fails `check` and `build`. A warning fails only `check --strict`. `allow: [RULE]` on the first card that a
finding names silences a warning, or that one card's being unreachable. Faults in the source itself keep the proof from
running; a missing file does not. What goes wrong on the page, such as `text-overflow`, is found when the cards are
typeset: by `check --cards`, `print`, `export` and `build`.

In each example, `-` marks the fault and `+` its fix."""


def example(rule: Rule) -> list[str]:
    return [line for line in ndiff(rule.faulty.splitlines(), rule.fixed.splitlines()) if line[0] != "?"]


def as_markdown() -> str:
    rules = catalogue()
    parts = [
        _HEAD,
        "\n".join(
            ["| Rule | Severity | When |", "|---|---|---|"]
            + [f"| [`{n}`](#{n}) | {r.severity} | {r.summary} |" for n, r in rules.items()]
        ),
    ]
    for name, rule in rules.items():
        parts += [f"## {name}", f"{rule.why} {rule.remedy}", "\n".join(["```diff", *example(rule), "```"])]
    return "\n\n".join(parts)
