"""The Python and JavaScript runtimes go through the same seeded games, wrong moves included, and must agree."""

import random

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.answers.quantities import as_text, quantity
from lockwright.runtime.answers.spelling import bare_letters, is_respelling, letters_and_signs
from lockwright.runtime.escape.session import Session
from lockwright.runtime.shape import to_data
from tests.browser.phone import in_javascript
from tests.conformance import CASES, IN_JAVASCRIPT, adventure_of, brief, report
from tests.generate import tangled
from tests.mixing import fused, mixed
from tests.runtime.test_answers import DIFFERENT, SAME, TABLE, machine
from tests.support import DECKS, ROOT, checked


def in_the_app(page, scripts):
    return brief(in_javascript(page, "rules/session rules/facts", IN_JAVASCRIPT, scripts))


def test_conformance_cases(page):
    scripts = [[to_data(adventure_of(case)), [line for line, _ in case["moves"]]] for case in CASES]
    for case, reports in zip(CASES, in_the_app(page, scripts), strict=True):
        for (line, expected), found in zip(case["moves"], reports, strict=True):
            assert found == expected, line


BESIDE_CARDS = """return data.map(([adventure, moves]) => {
  const game = new Companion(adventure);
  return moves.map((move) => {
    const { result, says, clock } = game.play(move);
    return { result, says, clock, match: game.moves.at(-1).match };
  });
});"""


def test_beside_cards_the_app_answers_as_the_table_does(page):
    """The companion gets only what a team would type into it, and the events, and never sees a card."""
    scripts, expected = [], []
    for case in CASES:
        adventure, table = adventure_of(case), Session(adventure_of(case))
        for line, _ in case["moves"]:
            report(table, line)
        again, typed, told = Session(adventure), [], []
        for move in table.moves:
            news = again.play(move)
            if move.kind in ("code", "machine", "event") and move.result != "early":
                typed.append({"kind": move.kind, "target": move.target * (move.kind != "code"), "answer": move.answer})
                told.append({"result": news.result, "says": news.says, "clock": news.clock, "match": move.match})
        scripts.append([to_data(adventure), typed])
        expected.append(told)
    assert brief(in_javascript(page, "rules/companion", BESIDE_CARDS, scripts)) == brief(expected)
    assert {"right", "wrong", "reply", "again"} <= {each["result"] for told in expected for each in told}


def some_move(rng, session):
    puzzle = rng.choice(list(session.puzzles.values()))
    answers = [answer for step in puzzle.solutions for answer in session.steps[step].answers]
    answers += [answer for reply in puzzle.replies for answer in reply.answers]
    answers += ["Crème Brûlée!"] if puzzle.widget and puzzle.widget.kind == "text" else []
    answer = rng.choice([*answers, "1", "1111"])
    values = [value.number for value in session.held()] + [3]
    moves = [f"take {rng.choice([*session.cards, *session.adventure.modifiers]).name}"]
    moves += [
        f"sum = {rng.choice(values)}+{rng.choice(values)}",
        f"machine {puzzle.name} = {answer}",
        f"code = {answer}",
    ]
    return rng.choice([*moves * 3, f"hint {puzzle.name}", "hidden", "penalty", f"tick = {rng.randrange(400)}"])


def test_random_games(page, tmp_path):
    decks = [make(seed) | {"minutes": 9} for seed in range(70) for make in (tangled, mixed, fused)]
    games = [pack.editions[0] for deck in decks if (pack := checked(tmp_path, deck, prove=False).pack)]
    paths = (DECKS / "workshop.yaml", DECKS / "mechanics/scenario.yaml", ROOT / "packs/lighthouse/scenario.yaml")
    games += [check(path, Options(prove=False)).pack.editions[0] for path in paths] * 8
    scripts, expected = [], []
    for seed, game in enumerate(games):
        rng, session, lines, reports = random.Random(seed), Session(game), [], []
        for _ in range(10 * len(game.cards)):
            lines.append(some_move(rng, session))
            reports.append(report(session, lines[-1]))
        scripts.append([to_data(game), lines])
        expected.append(reports)
    for (_, lines), reports, twin in zip(scripts, expected, in_the_app(page, scripts), strict=True):
        assert list(zip(lines, twin, strict=True)) == list(zip(lines, reports, strict=True))
    reports = [report for reports in expected for report in reports]
    seen = {report.get(key) for report in reports for key in ("result", "refused", "ending", "stars")}
    assert {"right", "wrong", "reply", "again", "hint", "help", "golden_rule", "other_team", "won", "lost", 3} <= seen
    assert {"painted", "joined", "clock", "events", "gained", "reached"} <= {
        key for report in reports for key in report
    }


def test_the_table_of_answers(page, tmp_path):
    rows = [(kind, *row) for kind in ("number", "text") for row in TABLE[kind]]
    data = [
        [to_data(machine(kind, language, answer, tmp_path).pack.editions[0]), [answer, *right, *wrong]]
        for kind, language, answer, right, wrong in rows
    ]
    script = """return data.map(([game, tries]) => tries.filter((answer) => {
        try { return new Session(game).play({kind: "machine", target: "lock", answer}).result === "right"; }
        catch (error) { if (!error.phrase) throw error; }
    }));"""
    assert in_javascript(page, "rules/session", script, data) == [[answer, *right] for _, _, answer, right, _ in rows]
    script = "return data.filter((text) => quantity(text, ','));"
    assert in_javascript(page, "answers/quantities", script, TABLE["no number"]) == []


def test_any_typing_is_read_alike(page):
    rng, pieces = random.Random(1), [*"0011235.,,.:/- e&°x", "000", "10^", "30", "ab"]
    words = [word for group in SAME + DIFFERENT for word in group]
    words += ["".join(rng.choices(pieces, k=rng.randint(1, 7))) for _ in range(3000)]
    typed = [(word, rng.choice(",. ")) for word in words]
    expected = []
    for word, mark in typed:
        number, spelt = quantity(word, mark), letters_and_signs(word, mark)
        expected.append([None if number is None else as_text(number), spelt, is_respelling(spelt, bare_letters(word))])
    script = """return data.map(([word, mark]) => {
        const [number, spelt] = [quantity(word, mark), lettersAndSigns(word, mark)];
        return [number && asText(number), spelt, isRespelling(spelt, bareLetters(word))];
    });"""
    assert in_javascript(page, "answers/quantities answers/spelling", script, typed) == expected
