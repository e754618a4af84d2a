"""Checks that a game read from a pack hangs together, so that playing or printing it cannot fail on an index."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.escape.adventure import MOST_TEAMS, Adventure, Puzzle, Spot
from lockwright.runtime.escape.facts import Condition, Effect, Kind, in_deck
from lockwright.runtime.looks import BOX_NAMES, MOST_PANELS, MOST_ZOOM, SMALLEST_BOX, Look
from lockwright.runtime.shape import Damaged
from lockwright.runtime.widgets import WIDGETS, controls_of
from lockwright.runtime.widgets.moving import Moving
from lockwright.runtime.words import can_stand_for, phrasebook


def _check_shared_keys(game: Adventure | ClueDeck) -> None:
    """Raises Damaged for a fault in what every kind of game has."""
    _require(re.fullmatch(r"[a-z]{2,3}(-[A-Z0-9]{2,4})?", game.language), "language")
    _require(all(map(_is_colour, game.theme.colours.values())), "theme")
    _require(all(map(is_inner_path, game.theme.pictures)), "theme")
    _require(all(_can_be_drawn(card.look) for card in game.cards), "cards")
    english = phrasebook("en")
    _require(all(key in english and can_stand_for(own, english[key]) for key, own in game.words.items()), "words")
    _require(game.difficulty in (None, 1, 2, 3), "difficulty")


def check_clue_deck(game: ClueDeck) -> None:
    """Raises Damaged for a clue deck that could not be played."""
    _check_shared_keys(game)
    rules = game.rules
    counts = [rules.offer, rules.tokens, *rules.remove]
    _require(rules.remove and all(0 < n < 100 for n in counts) and 0 <= rules.bonus < 100, "rules")
    _require(rules.explore - sum(rules.remove) == 1 and rules.tokens >= rules.offer and rules.seconds > 0, "rules")
    _require(len({card.number for card in game.cards}) == len(game.cards) >= rules.cards_needed, "cards")


def check_adventure(game: Adventure) -> None:
    """Raises Damaged for an adventure that could not be played."""
    _check_shared_keys(game)
    cards = range(len(game.cards))
    steps = range(len(game.steps))
    endings = range(len(game.endings))
    indices: dict[Kind, range] = {"turned": cards, "discarded": cards, "done": steps, "painted": cards}
    indices |= {"joined": range(2), "win": endings, "loss": endings}

    def exist(facts: Sequence[Condition | Effect]) -> bool:
        waited_for = [card for fact in facts if isinstance(fact, Effect) for card in fact.after]
        return all(fact.about in indices[fact.kind] for fact in facts) and all(card in cards for card in waited_for)

    _require(all(start in cards for start in (game.start, *game.starts)) and game.seconds > 0, "start")
    _require(len(endings) >= 2 and all(0 <= ending.stars <= 5 for ending in game.endings), "endings")
    teams = {"", *(team.name for team in game.teams)}
    _require(len(game.teams) <= MOST_TEAMS, "teams")
    _require(all(card.paint in ("", "red", "blue") and card.team in teams for card in game.cards), "cards")
    for card in game.cards:
        spots = card.shows + card.hides
        _require(0 <= card.presses < 100 and exist(card.effects), "cards")
        _require(
            all(spot.card in cards and (spot.across or 0) in cards and _is_placed(spot) for spot in spots), "cards"
        )
        places = [piece.place for piece in card.pieces if piece.place]
        _require(all(len(place.at) == 2 and place.width > 0 for place in places), "cards")
        _require(all(_is_colour(place.ground) for place in places if place.ground), "cards")
    for step in game.steps:
        _require(len(step.names) == (1 if step.kind in ("find", "wait") else 2), "steps")
        _require(exist([*step.when, *step.enforced, *step.effects]), "steps")
        _require(all(card in cards for card in step.reveals + step.recalls + step.backs), "steps")
        _require(set(step.since) <= set(step.requires("done")) and all(term.over > 0 for term in step.terms), "steps")
        happens_once = any(done in step.forbids("done") for done in step.makes("done"))
        waits_for_steps = all(condition.kind == "done" for condition in step.when)
        _require((happens_once and waits_for_steps) or step.kind != "wait", "steps")
        _require(step.card is None or step.card in cards, "steps")
        _require(all(counter in range(len(game.counters)) for counter in step.changes), "steps")
        if step.kind in ("find", "combine") or step.is_riddle:
            _require(len(step.reveals) == 1 and set(in_deck(step.reveals[0])) <= set(step.when), "steps")
            _require(step.card is not None or step.kind == "combine", "steps")
    for modifier in game.modifiers:
        _require(modifier.colour in ("red", "blue") and modifier.value is not None, "modifiers")
        _require(modifier.card is None or modifier.card in cards, "modifiers")
        _require(modifier.step is None or modifier.step in steps, "modifiers")
        _require(_is_placed(modifier.spot) if modifier.spot else not modifier.hidden, "modifiers")
    widgets = [puzzle.widget for puzzle in game.puzzles if puzzle.widget]
    _require(all(bool(widget.boxes) == controls_of(widget).asks_questions for widget in widgets), "widget")
    _require(all(box.right for widget in widgets for box in widget.boxes), "widget")
    _require(all(button.widget for button in game.buttons), "buttons")
    _require(all(card.widget for card in game.cards if card.type == "machine"), "cards")
    for puzzle in game.puzzles:
        _require(all(exist(reply.when) and reply.ending in (None, *endings) for reply in puzzle.replies), "replies")
        _require(all(step in steps for step in puzzle.solutions) and _answers_fit(game, puzzle), "solutions")


def _answers_fit(game: Adventure, puzzle: Puzzle) -> bool:
    if widget := puzzle.widget:
        if widget.kind not in WIDGETS or not (0 < widget.rows < 1000 and 0 < widget.columns < 1000):
            return False
        if any(len(place) != 2 for place in widget.places) or len(widget.places) not in (0, len(widget.labels)):
            return False
        if any(controls_of(replace(widget)).complete()):
            return False
        if isinstance(controls := controls_of(widget), Moving):
            return bool(controls.is_whole() and puzzle.solutions)
    return all(controls_of(widget).is_canonical(a) for step in puzzle.solutions for a in game.steps[step].answers)


def _can_be_drawn(look: Look) -> bool:
    boxes = look.layout.boxes
    return (
        all(name in BOX_NAMES and len(box) == 4 and 0 <= min(box) <= max(box) <= 1 for name, box in boxes.items())
        and all(min(box[2:]) >= SMALLEST_BOX for box in boxes.values())
        and (look.focus is None or len(look.focus) == 2)
        and (look.zoom is None or 1 <= look.zoom <= MOST_ZOOM)
        and 0 <= look.panel < look.panels <= MOST_PANELS
        and 0 <= look.back_panel < max(1, look.back_panels) <= MOST_PANELS
    )


def _is_placed(spot: Spot) -> bool:
    return (spot.at is None or len(spot.at) == 2) and (not spot.colour or _is_colour(spot.colour))


def is_inner_path(path: str) -> bool:
    """Whether a path leads out of no folder, on any system."""
    return not re.search(r"[\\:\x00-\x1f]", path) and not {"", ".", ".."} & set(path.split("/"))


def _is_colour(text: str) -> bool:
    return bool(re.fullmatch("#[0-9a-f]{6}", text))


def _require(holds: object, part: str) -> None:
    if not holds:
        raise Damaged(f"its `{part}` cannot be right")
