"""Each rule of the clue game, in both runtimes. In a script, K is the Key and O some other card on the table."""

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.deduction.links import COLOURS, Links
from lockwright.runtime.deduction.round import Round, deal
from lockwright.runtime.record import Move, Refusal
from lockwright.runtime.shape import to_data
from tests.browser.phone import in_javascript
from tests.support import ATTIC

TURN_1 = "rate red; remove O; rate green yellow red"
TURN_2 = f"{TURN_1}; next; pick 1; remove O O; rate red red red"
TURN_4 = f"{TURN_2}; next; pick 1; remove O O O; rate green green green; next; pick 1"
RULES = {
    "eleven cards are laid out, and the first turn has one clue": ("", {"explore": 11, "drawn": 1, "clues": []}),
    "the first clue is shown at once": ("rate yellow", {"clues": ["yellow"], "phase": "work", "drawn": 3}),
    "nothing is removed before the clue": ("remove O", {"refused": "not_now"}),
    "each prepared card needs a token": ("rate red; rate red", {"refused": "rate_each"}),
    "the turn waits for the Leader": ("rate red; remove O", {"phase": "work"}),
    "the turn waits for the Travelers": ("rate red; rate red red red", {"phase": "work"}),
    "tokens stay hidden until picked": (f"{TURN_1}; next", {"phase": "pick", "clues": ["red"]}),
    "one of three is picked": (f"{TURN_1}; next; pick 2", {"clues": ["red", "yellow"], "bonus": 1}),
    "the bonus shows two": (f"{TURN_1}; next; pick 3 1", {"clues": ["red", "red", "green"], "bonus": 0}),
    "both picks are named first": (f"{TURN_1}; next; pick 1; pick 2", {"refused": "not_now"}),
    "the two picks differ": (f"{TURN_1}; next; pick 1 1", {"refused": "pick_one"}),
    "the bonus is used once": (
        f"{TURN_1}; next; pick 1 2; remove O O; rate red red red; next; pick 1 2",
        {"refused": "no_bonus"},
    ),
    "sorting changes nothing else": (
        "rate red; sort K O red; sort K green",
        {"zones": ["green", "red"], "explore": 11},
    ),
    "the schedule sets the count": (f"{TURN_1}; next; pick 1; remove O", {"refused": "remove_count"}),
    "cards are removed once a turn": ("rate red; remove O; remove O", {"refused": "not_now"}),
    "a removed Key is told at the turn's end": ("rate red; remove K", {"outcome": ""}),
    "a removed Key loses": ("rate red; remove K; rate red red red", {"outcome": "key"}),
    "a turn lasts three minutes": ("rate red; tick 179", {"outcome": ""}),
    "time out loses": ("rate red; remove O; tick 180", {"outcome": "time"}),
    "the pause lasts twenty seconds": (f"{TURN_1}; tick 19", {"turn": 1}),
    "then the next turn has its full time": (f"tick 100; {TURN_1}; tick 199", {"turn": 2, "outcome": ""}),
    "the last turn needs no new clues": (TURN_4, {"turn": 4, "drawn": 0}),
    "the Key alone wins": (f"{TURN_4}; remove O O O O", {"outcome": "won", "explore": 1}),
}
JAVASCRIPT = """
const game = new Round(data.deck, 7);
let refused = "";
try {
  for (const move of data.moves) move.kind === "tick" ? game.tick(Number(move.answer)) : game.play(move);
} catch (refusal) { refused = refusal.phrase; }
const { key, turn, phase, bonus, outcome } = game;
return { refused, key, turn, phase, bonus, outcome, explore: game.explore.length, drawn: game.drawn.length,
  clues: game.clues.map(([, colour]) => colour), zones: [...game.zones.values()] };
"""


@pytest.fixture(scope="module")
def deck():
    return check(ATTIC / "scenario.yaml", Options(prove=False)).pack.editions[0]


@pytest.fixture(scope="module")
def blank(browser):
    page = browser.new_page()
    yield page
    page.close()


@pytest.mark.parametrize("rule", RULES)
def test_rule(rule, deck, blank):
    (script, expected), game, moves, refused = RULES[rule], Round(deck, deal(84, 7)), [], ""
    for kind, *words in (line.split() for line in script.split(";") if line):
        others = [card for card in game.explore if card != game.key]
        words = [str(deck.cards[game.key if w == "K" else others.pop()].number) if w in "KO" else w for w in words]
        moves.append(Move(kind, answer=" ".join(words)))
        try:
            game.tick(int(words[0])) if kind == "tick" else game.play(moves[-1])
        except Refusal as refusal:
            refused = refusal.phrase
    state = {name: getattr(game, name) for name in ("key", "turn", "phase", "bonus", "outcome")}
    state |= {
        "refused": refused,
        "explore": len(game.explore),
        "drawn": len(game.drawn),
        "zones": list(game.zones.values()),
    }
    state["clues"] = [colour for _, colour in game.clues]
    assert state | {"refused": ""} | expected == state
    assert in_javascript(blank, "rules/round", JAVASCRIPT, to_data({"deck": deck, "moves": moves})) == state


def test_the_model_leader_is_the_same(deck, blank):
    links, body = Links(deck.cards), "return data.map((a) => data.map((b) => link(a, b)));"
    assert in_javascript(blank, "rules/round", body, to_data(deck.cards)) == [
        [COLOURS[links.rate(a, b)] for b in range(84)] for a in range(84)
    ]
