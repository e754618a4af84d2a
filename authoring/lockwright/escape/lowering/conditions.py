"""When a solution, a reply or an event applies: `needs`, `recalls`, and the moments of `after` and `before`."""

import re

from lockwright.escape.lowering.draft import Draft
from lockwright.findings import Phrase, count
from lockwright.runtime.escape.adventure import Modifier, Step, joining
from lockwright.runtime.escape.facts import TALK, Condition, on_table
from lockwright.source.model import escape as source
from lockwright.source.yaml.nodes import Scalar


def of_solution(
    draft: Draft, step: Step, solution: source.Solution, terms: list[int | Modifier], laid_together: list[int]
) -> None:
    """Gives a solution's step its conditions.

    `terms` are what its `equals` names. Teams must meet to use the cards that are `laid_together`.
    """
    owner = step.names[0]
    step.recalls = draft.names.cards(solution.recalls, owner)
    summed = [term if isinstance(term, int) else term.card for term in terms]
    givers = [term.step for term in terms if isinstance(term, Modifier) and term.step is not None]
    needs = ([] if step.card is None else [step.card]) + draft.names.cards(solution.needs, owner)
    needs += [card for card in summed if card is not None and card not in step.recalls]
    step.when = [condition for card in needs for condition in on_table(card)]
    step.when += [Condition("done", giver) for giver in givers]
    step.when += [Condition("turned", card) for card in step.recalls]
    step.backs = draft.names.cards(solution.backs, owner)
    step.when += [Condition("discarded", card, False) for card in step.backs]
    for index in step.backs:
        card = draft.cards[index]
        if not card.look.back_panels and not draft.written[index].has("back"):
            message = Phrase("`{name}` has no picture of its own on its back", name=card.name)
            draft.fault(
                solution.where("backs"),
                message,
                Phrase("give it a `back`, or put it in a panorama with `side: back`"),
                owner,
            )
    timing = moments(draft, solution, owner)
    remembered = [moment.about for moment in timing if moment.holds and moment.kind == "turned"]
    step.when += joining((draft.cards[card] for card in (*needs, *step.recalls, *step.backs, *remembered)), TALK)
    step.when += joining(draft.cards[card] for card in laid_together)
    step.when += timing
    step.enforced = [moment for moment in timing if not moment.holds or _is_event(draft, moment)]


def moments(draft: Draft, part: source.Response, owner: str) -> list[Condition]:
    """Returns the conditions of a part's `after` and `before`, and reports those that the app could not check."""
    found: list[Condition] = []
    for holds, entries in ((True, part.after), (False, part.before)):
        for entry in entries:
            if (moment := _moment(draft, entry, owner)) is None:
                continue
            if not holds and moment in found:
                draft.fault(
                    entry.span,
                    Phrase("nothing is both `after` and `before` `{entry}`", entry=entry),
                    Phrase("remove one of them"),
                    owner,
                )
                continue
            found.append(moment._replace(holds=holds))
            is_loose = isinstance(part, source.Solution) and (holds or not part.answer)
            if not is_loose and not _app_knows(draft, moment):
                _cannot_know(draft, entry, moment, owner)
    return list(dict.fromkeys(found))


def _moment(draft: Draft, entry: Scalar, owner: str) -> Condition | None:
    reference = re.fullmatch(r"(.+)\.([0-9]{1,6})", entry)
    if not reference:
        named = draft.names.find(entry, owner, "card", "event")
        if named and named.kind == "event":
            return Condition("done", draft.events[named.name])
        return Condition("turned", named.position) if named else None
    named = draft.names.find(entry.part(0, reference.end(1)), owner, "card", "button")
    if named is None:
        return None
    solutions = (draft.cards if named.kind == "card" else draft.buttons)[named.position].solutions
    if 1 <= int(reference[2]) <= len(solutions):
        return Condition("done", solutions[int(reference[2]) - 1])
    message = Phrase(
        "there is no `{entry}`: `{named}` has {solutions}",
        entry=entry,
        named=named.name,
        solutions=count(len(solutions), "solution"),
    )
    draft.findings.add("unknown-name", entry.span, message, Phrase("solutions count from 1"), [owner, entry])
    return None


def _is_event(draft: Draft, moment: Condition) -> bool:
    return moment.kind == "done" and draft.steps[moment.about].kind == "wait"


def _app_knows(draft: Draft, moment: Condition) -> bool:
    """Whether the app knows of this moment.

    Beside printed cards it knows only events, and solutions that have an answer.
    """
    if moment.kind != "done":
        return False
    outcome = draft.outcomes[moment.about]
    return not isinstance(outcome, source.Solution) or bool(outcome.answer) or outcome.has_fault("answer")


def _cannot_know(draft: Draft, entry: Scalar, moment: Condition, owner: str) -> None:
    hint = Phrase("name an event, or a solution that has an answer, such as `safe.1`")
    if moment.kind == "turned":
        message = Phrase(
            "beside printed cards, the app never learns whether `{entry}` has been turned over", entry=entry
        )
        for step, outcome in draft.outcomes.items():
            if entry.casefold() in map(str.casefold, outcome.reveals) and _app_knows(draft, Condition("done", step)):
                hint = Phrase("write `{list}`, which reveals that card", list=".".join(draft.steps[step].names))
    else:
        message = Phrase(
            "`{entry}` is a riddle, and beside printed cards the app never learns whether it has been solved",
            entry=entry,
        )
    draft.findings.add("app-cannot-know", entry.span, message, hint, [owner, entry])
