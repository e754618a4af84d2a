"""Rules that the table on screen enforces, and that printed cards cannot."""

from dataclasses import replace

from lockwright.escape.advice.stranding import graded, with_card_taken
from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline, span_for
from lockwright.escape.proof.proof import Proof
from lockwright.findings import Finding, Findings, Phrase
from lockwright.runtime.escape.facts import Condition


def report_spent_modifiers(outline: Outline, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Reports sums with a modifier whose card has gone.

    The app cannot see a card go, so it may still show that modifier.
    """
    prover = proof.prover
    adventure = narrator.adventure
    if prover.spent_strays is None:
        return
    values = adventure.values()
    modifiers = {modifier.name: n for n, modifier in enumerate(adventure.modifiers)}
    for stray in prover.spent_strays.under(adventure.numbers()):
        if stray in proof.strays or stray.card in prover.harmless:
            continue
        facts = prover.spent_strays.conditions(stray)
        spent, other = next(
            (one, other)
            for one, other in ((values[stray.red], values[stray.blue]), (values[stray.blue], values[stray.red]))
            if one.name in modifiers and prover.can_go_on_with([*facts, Condition("discarded", one.card or 0)])
            if one.card is not None
        )
        holder = spent.card or 0
        card = narrator.name(stray.card)
        notation, story = narrator.play(prover.witness([*facts, Condition("discarded", holder)]))
        finding = Finding(
            "spent-modifier",
            Phrase(
                "the app can still show {value} after {card} has gone, and with {value2} it adds up to {card2}",
                value=narrator.value(spent),
                card=narrator.card(holder),
                value2=narrator.value(other),
                card2=narrator.card(stray.card),
            ),
            span_for("modifier", modifiers[spent.name]),
            Phrase(
                "change the number of `{spent}`, `{other}` or `{card}`; an assigned one is chosen anew if you take "
                "its line out of the lock file",
                spent=spent.name,
                other=other.name,
                card=card,
            ),
            names=(narrator.name(holder), spent.name, other.name, card),
            label=f"{spent.number} + {other.number}",
            play=notation,
            story=story,
            ending=Phrase("Players who add the two take {card} too soon.", card=narrator.card(stray.card)),
        )
        findings.append(graded(finding, with_card_taken(adventure, stray.card, facts), proof))


def report_unenforced_befores(outline: Outline, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Reports riddles that can be settled after their `before`.

    Players just take the card, and only a discard stops that.
    """
    for index, step in enumerate(narrator.adventure.steps):
        for moment in step.before if step.is_riddle else ():
            facts = [
                *(condition for condition in step.when if condition not in step.before),
                moment._replace(holds=True),
            ]
            # The app stops a game that it has ended itself, but it does not know of a card that ends one.
            is_ended_by_app = moment.kind == "done" and narrator.adventure.steps[moment.about].endings
            if is_ended_by_app or not proof.prover.solver.can(facts):
                continue
            owner = step.names[0]
            name = narrator.moment_name(moment)
            finding = Finding(
                "unenforced-before",
                Phrase(
                    "beside printed cards nothing closes this riddle after {moment}, and players can still take {card}",
                    moment=narrator.moment(moment),
                    card=narrator.card(step.reveals[0]),
                ),
                outline.step_span(index, "before"),
                Phrase(
                    "let `{name}` discard `{owner}` or `{name2}`; or make the card a code or a machine, whose answer "
                    "the app can refuse",
                    name=name,
                    owner=owner,
                    name2=narrator.name(step.reveals[0]),
                ),
                (owner, name),
            )
            steps = list(narrator.adventure.steps)
            steps[index] = replace(step, when=[each for each in step.when if each not in step.before])
            findings.append(graded(finding, replace(narrator.adventure, steps=steps), proof))
