"""Lowering the keys that both games share."""

from collections.abc import Callable
from typing import Any

from lockwright.findings import Findings, Span, nearest
from lockwright.findings.catalogue import catalogue
from lockwright.runtime.game import Insert, Theme
from lockwright.runtime.text import fold
from lockwright.source.assets import Assets
from lockwright.source.common import Scenario
from lockwright.source.nodes import Scalar

ReadText = Callable[[Scalar | None, str], str]


def as_written(text: Scalar | None, owner: str = "") -> str:
    return str(text or "")


def shared_fields(scenario: Scenario, assets: Assets, text: ReadText = as_written) -> dict[str, Any]:
    """The fields of `runtime.game.Game`."""
    theme = Theme()
    if written := scenario.theme:
        colours = {name: value for name, value in written.colours or () if isinstance(value, str)}
        theme = Theme(colours=colours, font=as_written(written.font), heading=as_written(written.heading))
        theme.back, theme.template = assets.image(written.back), assets.template(written.template)
    inserts = [
        Insert(
            title=text(i.title, "inserts"), text=text(i.text, "inserts"), art=assets.image(i.art), landscape=i.landscape
        )
        for i in scenario.inserts
    ]
    return {
        **{name: as_written(getattr(scenario, name)) for name in ("title", "author", "players", "age")},
        "language": scenario.language,
        "difficulty": scenario.difficulty,
        "cover": assets.image(scenario.cover),
        "music": assets.sound(scenario.music),
        "fonts": assets.fonts(scenario.fonts),
        "theme": theme,
        "inserts": inserts,
    }


def allowed_rules(allow: list[Scalar], owner: str, findings: Findings) -> set[str]:
    rules = set()
    for written in allow:
        rule = catalogue().get(fold(written))
        if rule is None:
            close = nearest(written, catalogue())
            hint = f"did you mean `{close}`?" if close else "`lockwright explain` lists the rules"
            findings.add("schema", written.span, f"there is no rule `{written}`", hint, [owner])
        elif rule.severity == "error" and fold(written) != "unreachable-card":
            message = f"`{written}` is an error, which `allow` cannot silence"
            findings.add("useless-allow", written.span, message, "remove it from `allow`", [owner])
        else:
            rules.add(fold(written))
    return rules


def defined_twice(name: Scalar, first: Span, findings: Findings) -> None:
    place = f"line {first.line}" if first.document is name.span.document else f"{first.document.path}:{first.line}"
    hint = "rename one of the two; names ignore letter case, and no two things of any kind may share one"
    findings.add("schema", name.span, f"the name `{name}` is already used, at {place}", hint, [name])


def report_duplicate_numbers(numbers: list[tuple[int | str, str, Span]], findings: Findings) -> None:
    """Each entry is a typed number, its card's name and its place."""
    owners: dict[int | str, str] = {}
    for number, name, span in numbers:
        if number in owners:
            message = f"`{name}` and `{owners[number]}` both have the number {number}"
            hint = "give one of them another number, or leave it out to have one assigned"
            findings.add("duplicate-number", span, message, hint, [owners[number], name])
        owners.setdefault(number, name)
