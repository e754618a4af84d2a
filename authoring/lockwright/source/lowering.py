"""Lowering the keys that both games share."""

from collections.abc import Callable
from typing import Any

from lockwright.findings import Findings, Phrase, Span, nearest
from lockwright.findings.catalogue import catalogue
from lockwright.runtime.game import Insert, Theme
from lockwright.runtime.text.plain import fold
from lockwright.source.looks.colours import READABLE, USUAL_COLOURS, contrast
from lockwright.source.looks.themes import named_theme
from lockwright.source.media.assets import Assets
from lockwright.source.media.template import pictures_of_template
from lockwright.source.model import common
from lockwright.source.model.common import Scenario
from lockwright.source.texts import warn_of_stray_stars
from lockwright.source.yaml.nodes import Scalar

WHOLE_GAME = ""  # stands for the owner of the `allow` at the top of a source

ReadText = Callable[[Scalar | None, str], str]


def as_written(text: Scalar | None) -> str:
    """Returns an optional text as a plain string, which is empty if it was left out."""
    return str(text or "")


def shared_fields(scenario: Scenario, assets: Assets, text: ReadText) -> dict[str, Any]:
    """Returns the fields of `runtime.game.Game`, but for `text_pictures`, which are known only when
    all texts are read.
    """
    if scenario.title:
        warn_of_stray_stars(scenario.title, "title", assets.findings)
    inserts = [
        Insert(
            title=text(i.title, "inserts"),
            text=text(i.text, "inserts"),
            art=assets.image(i.art),
            alt=as_written(i.alt),
            landscape=i.landscape,
        )
        for i in scenario.inserts
    ]
    return {
        **{name: as_written(getattr(scenario, name)) for name in ("title", "author", "players", "age", "address")},
        "cover_alt": as_written(scenario.cover_alt),
        "language": scenario.language,
        "difficulty": scenario.difficulty,
        "cover": assets.image(scenario.cover),
        "music": assets.sound(scenario.music),
        "fonts": assets.fonts(scenario.fonts),
        "theme": _theme(scenario.theme, assets) if scenario.theme else Theme(),
        "inserts": inserts,
    }


def _theme(written: common.Theme, assets: Assets) -> Theme:
    theme = named_theme(written.name)
    if colours := written.colours:
        theme.colours |= {name: colours.value(name) for name in colours.shape.keys if colours.value(name)}
    theme.font = str(written.font or theme.font)
    theme.heading = str(written.heading or theme.heading)
    theme.shown = written.shown or theme.shown
    theme.back = assets.image(written.back)
    theme.template = assets.template(written.template)
    if written.template and theme.template:
        theme.pictures = pictures_of_template(written.template, theme.template, assets)
    _check_contrast(written.colours, (USUAL_COLOURS | theme.colours)["paper"], assets.findings)
    return theme


def _check_contrast(colours: common.Colours | None, paper: str, findings: Findings) -> None:
    """Reports a chosen ink that cannot be read on the paper.

    Ink that the designer did not choose is changed to suit the paper without a word.
    """
    if colours and colours.ink and (ratio := contrast(colours.ink, paper)) < READABLE:
        message = Phrase(
            "this ink has a contrast of only {ratio:.1f} to 1 with the paper, so it could not be read",
            ratio=ratio,
        )
        hint = Phrase("choose an `ink` and a `paper` with a contrast of {readable} to 1 or more", readable=READABLE)
        findings.add("low-contrast", colours.where("ink"), message, hint)


def allowed_rules(allow: list[Scalar], owner: str, findings: Findings) -> set[str]:
    """Returns the rules that an `allow` silences, and reports those that it cannot."""
    rules = set()
    for written in allow:
        rule = catalogue().get(fold(written))
        if rule is None:
            close = nearest(written, catalogue())
            hint = (
                Phrase("did you mean `{close}`?", close=close)
                if close
                else Phrase("`lockwright explain` lists the rules")
            )
            findings.add("schema", written.span, Phrase("there is no rule `{written}`", written=written), hint, [owner])
        elif not rule.can_be_allowed and (fold(written) != "unreachable-card" or owner == WHOLE_GAME):
            message = Phrase("`{written}` is an error, which `allow` cannot silence", written=written)
            findings.add("useless-allow", written.span, message, Phrase("remove it from `allow`"), [owner])
        else:
            rules.add(fold(written))
    return rules


def defined_twice(name: Scalar, first: Span, findings: Findings) -> None:
    """Reports a name that something else, which is written at `first`, already has."""
    place = (
        Phrase("line {line}", line=first.line)
        if first.document is name.span.document
        else f"{first.document.path}:{first.line}"
    )
    hint = Phrase("rename one of the two; names ignore letter case, and no two things of any kind may share one")
    findings.add(
        "schema",
        name.span,
        Phrase("the name `{name}` is already used, at {place}", name=name, place=place),
        hint,
        [name],
    )


def report_duplicate_numbers(numbers: list[tuple[int | str, str, Span]], findings: Findings) -> None:
    """Reports numbers that two cards have. Each entry is a typed number, its card's name and its place."""
    owners: dict[int | str, str] = {}
    for number, name, span in numbers:
        if number in owners:
            message = Phrase(
                "`{name}` and `{owner}` both have the number {number}", name=name, owner=owners[number], number=number
            )
            hint = Phrase("give one of them another number, or leave it out to have one assigned")
            findings.add("duplicate-number", span, message, hint, [owners[number], name])
        owners.setdefault(number, name)
