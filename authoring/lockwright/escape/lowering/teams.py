"""Where play begins, and in whose pile each card lies."""

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.lowering.names import Names
from lockwright.findings import Phrase, Span
from lockwright.runtime.escape.adventure import MOST_TEAMS, Card, Team, joining
from lockwright.runtime.escape.facts import MEET, TALK, Effect
from lockwright.runtime.text.plain import fold


def deal(draft: Draft) -> list[Team]:
    """Sets the draft's starts, and each card's team."""
    scenario = draft.scenario
    teams = list[Team]()
    names = Names(draft.names.texts)
    if scenario.start and scenario.cards:
        draft.starts = draft.names.cards([scenario.start], "start")
    if scenario.teams:
        starts = scenario.teams.starts
        if scenario.start:
            draft.fault(
                scenario.where("start"), Phrase("`teams` takes the place of `start`"), Phrase("remove `start`"), "start"
            )
        if not 2 <= len(starts) <= MOST_TEAMS and not scenario.teams.has_fault("starts"):
            hint = Phrase("write `starts: {north: north-cell, south: south-cell}`; one team needs only `start`")
            draft.fault(
                scenario.teams.where("starts"),
                Phrase("there must be 2 to {most_teams} teams", most_teams=MOST_TEAMS),
                hint,
                "teams",
            )
        for name, start in starts.items():
            names.define(name, "team", len(teams))
            for card in draft.names.cards([start], "teams"):
                if draft.cards[card].team:
                    draft.fault(
                        start.span,
                        Phrase("`{start}` is another team's start", start=start),
                        Phrase("give each team its own"),
                        "teams",
                    )
                draft.cards[card].team = str(name)
                teams.append(Team(name=str(name), start=card))
        draft.starts = [team.start for team in teams]
    if not scenario.has_fault("teams") and not (scenario.teams and scenario.teams.has_fault("starts")):
        _sort_into_piles(draft, names)
    return teams


def _sort_into_piles(draft: Draft, names: Names) -> None:
    for card, written in zip(draft.cards, draft.written, strict=True):
        if written.team is None:
            continue
        if draft.scenario.teams is None:
            hint = Phrase("replace `start` with `teams: {starts: {north: north-cell, south: south-cell}}`")
            draft.fault(written.where("team"), Phrase("this adventure has no `teams`"), hint, card.name)
        elif named := names.find(written.team, card.name, "team"):
            if card.team not in ("", named.name):
                message = Phrase(
                    "`{card}` is the start of `{team}`, so it lies in that team's pile", card=card.name, team=card.team
                )
                draft.fault(written.where("team"), message, Phrase("remove `team`"), card.name)
            card.team = card.team or str(named.name)


def join(draft: Draft) -> None:
    """Adds the effects that join teams.

    Turning the `talk` card lets teams talk. Turning the `meet` card does that too.
    """
    if teams := draft.scenario.teams:
        for name, how in ((teams.talk, [TALK]), (teams.meet, [TALK, MEET])):
            for card in draft.names.cards([name] if name else [], "teams"):
                draft.cards[card].effects += [Effect("joined", each) for each in how]


def check_pile(draft: Draft, host: Card, shown: Card, span: Span) -> None:
    """Reports a card that shows a card from the pile of another team."""
    if joining([host, shown]):
        message = Phrase(
            "`{host}` of {team} shows `{shown}`, which lies in the pile of {team2}",
            host=host.name,
            team=host.team,
            shown=shown.name,
            team2=shown.team,
        )
        hint = Phrase("give both one `team`, or neither; to hand a card across, let a solution reveal it")
        draft.findings.add("wrong-pile", span, message, hint, [host.name, shown.name])


def entitle(draft: Draft, teams: list[Team]) -> None:
    """Puts what each team is called in the place of its name, once nothing refers to that any more."""
    written = draft.scenario.teams.titles if draft.scenario.teams else {}
    by_name = {fold(name): str(title) for name, title in written.items()}
    titles = {team.name: by_name.pop(fold(team.name), team.name) for team in teams}
    for name in (name for name in written if fold(name) in by_name):
        draft.fault(
            name.span, Phrase("there is no team `{name}`", name=name), Phrase("name one of the `starts`"), "teams"
        )
    if len(set(map(fold, titles.values()))) < len(titles):
        span = draft.scenario.teams.where("titles") if draft.scenario.teams else draft.scenario.origin.span
        draft.fault(span, Phrase("two teams have the same title"), Phrase("change one of them"), "teams")
    for team in teams:
        team.name = titles[team.name]
    for card in draft.cards:
        card.team = titles.get(card.team, card.team)
