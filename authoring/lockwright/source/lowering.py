"""Lowering the keys that both games share."""

import re
from collections.abc import Callable
from typing import Any

from lockwright.findings import Findings, Span, nearest
from lockwright.findings.catalogue import catalogue
from lockwright.runtime.emphasis import runs
from lockwright.runtime.game import Insert, Theme
from lockwright.runtime.text import fold
from lockwright.source import common
from lockwright.source.assets import Assets
from lockwright.source.colours import READABLE, USUAL_COLOURS, contrast
from lockwright.source.common import Scenario
from lockwright.source.nodes import Scalar
from lockwright.source.template import pictures_of_template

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
        if written.template and theme.template:
            theme.pictures = pictures_of_template(written.template, theme.template, assets)
        _check_contrast(written, assets.findings)
    if scenario.title:
        warn_of_stray_stars(scenario.title, "title", assets.findings)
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


def _check_contrast(theme: common.Theme, findings: Findings) -> None:
    """Ink that the designer did not choose is changed to suit the paper without a word."""
    colours = theme.colours
    if colours and colours.ink and (ratio := contrast(colours.ink, colours.paper or USUAL_COLOURS["paper"])) < READABLE:
        message = f"this ink has a contrast of only {ratio:.1f} to 1 with the paper, so black or white is used instead"
        hint = f"choose an `ink` and a `paper` with a contrast of {READABLE} to 1 or more"
        findings.add("low-contrast", colours.where("ink"), message, hint)


def warn_of_stray_stars(text: Scalar, owner: str, findings: Findings) -> None:
    """`a*b*c` prints as abc, which spoils a formula. `**b**old` is meant, but `2**3 + 4**2` may not be."""
    parts = runs(re.sub(r"\{[^{}]+\}", "0", text)) if "*" in text else []
    for position, (words, style) in enumerate(parts):
        before = parts[position - 1].text[-1] if position else " "
        after = parts[position + 1].text[0] if position + 1 < len(parts) else " "
        if style == "italic":
            stray = bool(re.match(r"[\w)\]#]", before) or re.match(r"[\w(\[]", after))
        else:
            stray = style == "bold" and not words.isalnum() and before.isalnum() and after.isalnum()
        if stray:
            message = f"the stars round “{words[:30]}” touch a word; they make it {style}, and are not printed"
            hint = "to print a star, write `\\*`; if the emphasis is meant, add `allow: [stray-star]` to the card"
            findings.add("stray-star", text.span, message, hint, [owner])
            return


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
