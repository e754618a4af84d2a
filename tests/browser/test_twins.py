"""The Python and JavaScript runtimes go through the same seeded games, wrong moves included, and must agree."""

import random

from lockwright.pipeline.checking import Options, check
from lockwright.runtime.emphasis import plain
from lockwright.runtime.facts import bits
from lockwright.runtime.format1 import as_format1
from lockwright.runtime.record import Move, Refusal
from lockwright.runtime.session import Session
from lockwright.runtime.shape import to_data
from lockwright.runtime.spelling import letters_and_signs
from tests.browser.phone import in_javascript
from tests.generate import tangled
from tests.runtime.test_answers import DIFFERENT, SAME
from tests.support import DECKS, ROOT, checked

ESCAPE = """
return data.map(([adventure, moves]) => {
  let game = new Session(adventure);
  return moves.map((move) => {
    let result = "";
    try {
      if (move.kind === "undo") game = game.undone();
      else if (move.kind !== "tick") result = game.play(move).result;
      game.tick(move.kind === "tick" ? move.at : 0);
    } catch (refusal) { result = refusal.phrase ?? String(refusal); }
    const { turned, gone, done } = game.table;
    return [result, ...[turned, gone, done].map(ascending), game.played, {...game.lost},
      {...game.mistakes}, game.stars(), game.ending, game.log.length];
  });
});
"""


def some_move(rng, session):
    cards, steps = session.cards, session.steps
    puzzle = rng.choice(list(session.puzzles.values()))
    answers = [a for step in puzzle.solutions for a in steps[step].answers] + [
        a for r in puzzle.replies for a in r.answers
    ]
    answer = rng.choice(
        [*answers, "1", "1111", "Crème Brûlée!"[: 13 * bool(puzzle.widget and puzzle.widget.kind == "text")]]
    )
    values = [value.number for value in session.held()] + [3]
    moves = [Move("take", rng.choice(cards).name), Move("sum", answer=f"{rng.choice(values)}+{rng.choice(values)}")]
    moves += [Move("machine", puzzle.name, answer), Move("code", answer=answer)]
    rare = [
        Move("hint", puzzle.name),
        Move("hidden"),
        Move("penalty"),
        Move("undo"),
        Move("tick", at=rng.randrange(400)),
    ]
    return rng.choice(moves * 3 + rare)


def test_escape_games(page, tmp_path):
    games = [checked(tmp_path, tangled(seed) | {"minutes": 9}, prove=False).pack.editions[0] for seed in range(120)]
    games += [
        check(path, Options(prove=False)).pack.editions[0]
        for path in (DECKS / "workshop.yaml", ROOT / "packs/lighthouse/scenario.yaml")
    ] * 10
    scripts, expected = [], []
    for seed, game in enumerate(games):
        rng, session, moves, states = random.Random(seed), Session(game), [], []
        for _ in range(8 * len(game.cards)):
            move, result = some_move(rng, session), ""
            moves.append(to_data(move))
            try:
                if move.kind == "undo":
                    session.undo()
                elif move.kind != "tick":
                    result = session.play(move).result
                session.tick(move.at if move.kind == "tick" else 0)
            except Refusal as refusal:
                result = refusal.phrase
            sets = [list(bits(bitset)) for bitset in session.state[:3]]
            states.append(
                [
                    result,
                    *sets,
                    session.played,
                    dict(session.lost),
                    dict(session.mistakes),
                    session.stars,
                    session.ending,
                    len(session.log),
                ]
            )
        scripts.append([as_format1(game), moves])
        expected.append(states)
    actual = in_javascript(page, "rules/session rules/table", ESCAPE, scripts)
    for seed, (states, twin) in enumerate(zip(expected, actual, strict=True)):
        for step, (state, other) in enumerate(zip(states, twin, strict=True)):
            assert state == other, (seed, scripts[seed][1][step])
    seen = {value for states in expected for state in states for value in (state[0], state[-2], state[-3])}
    assert {"right", "wrong", "reply", "again", "hint", "help", "golden_rule", "won", "lost", 1, 3, 5} <= seen


def test_spellings(page):
    words = [word for group in SAME + DIFFERENT for word in group]
    assert in_javascript(page, "rules/spelling", "return data.map(lettersAndSigns);", words) == list(
        map(letters_and_signs, words)
    )


def test_emphasis(page):
    texts = ["2*3*4", r"\*a\* *b* **c**", "a*b*c", "*2*3*", "*31# then *21#", "1**2**3"]
    assert in_javascript(page, "page/dom", "return data.map(plain);", texts) == list(map(plain, texts))
