"""The games that both runtimes must report alike: conformance.json, and what a report holds.

Each case names a deck under tests/, and lists moves as `KIND TARGET = ANSWER`. To add one, add its moves with `{}` for
each report, run `python -m tests.conformance`, and read what it has filled in.
"""

import json
from pathlib import Path

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.escape.facts import bits
from lockwright.runtime.escape.session import Session
from lockwright.runtime.record import Move, Refusal
from lockwright.runtime.shape import to_data

FILE = Path(__file__).with_suffix(".json")
CASES = json.loads(FILE.read_text("utf-8"))

# The twin of `reports`, for `in_javascript`.
IN_JAVASCRIPT = """
return data.map(([adventure, lines]) => {
  const game = new Session(adventure);
  const names = (cards) => cards.map((card) => adventure.cards[card].name);
  const told = (news) => ({ ...news, turned: names(news.turned), discarded: names(news.discarded),
    painted: names(news.painted), gained: news.gained.map(({ name }) => name) });
  return lines.map((line) => {
    const [, kind, target = "", answer = ""] = /^(\\S+) ?([^=\\s]+)? ?(?:= (.*))?$/.exec(line);
    let report = {};
    try {
      if (kind !== "tick") report = { ...told(game.play({ kind, target, answer })), move: game.moves.at(-1) };
    } catch (refusal) { return { refused: refusal.phrase ?? String(refusal), values: refusal.values }; }
    const events = game.tick(kind === "tick" ? Number(answer) : 0).map(told);
    return { ...report, events, table: names(ascending(game.state.table)), left: game.timer.left,
      held: game.held().map(({ name, colour }) => `${colour} ${name}`), hidden: game.hidden().map(({ name }) => name),
      lost: { ...game.timer.lost }, mistakes: { ...game.timer.mistakes }, stars: game.stars(), ending: game.ending,
      reached: game.reached?.name };
  });
});
"""


def adventure_of(case):
    return check(FILE.parent / case["deck"], Options(prove=False)).pack.editions[0]


def report(session, line):
    def names(cards):
        return [session.cards[card].name for card in cards]

    def told(news):
        changed = {kind: names(getattr(news, kind)) for kind in ("turned", "discarded", "painted")}
        return to_data(news) | changed | {"gained": [modifier.name for modifier in news.gained]}

    head, _, answer = line.partition(" = ")
    kind, _, target = head.partition(" ")
    said = {}
    try:
        if kind != "tick":
            said = told(session.play(Move(kind, target, answer))) | {"move": to_data(session.moves[-1])}
    except Refusal as refusal:
        return brief({"refused": refusal.phrase, "values": refusal.values})
    said["events"] = [told(news) for news in session.tick(int(answer) if kind == "tick" else 0)]
    said |= {"table": names(bits(session.state.table)), "left": session.timer.left}
    said["held"] = [f"{value.colour} {value.name}" for value in session.held()]
    said["hidden"] = [hidden.name for hidden in session.hidden()]
    said |= {"lost": session.timer.lost, "mistakes": session.timer.mistakes, "stars": session.stars}
    return brief(said | {"ending": session.ending, "reached": session.reached and session.reached.name})


def reports(adventure, lines):
    session = Session(adventure)
    return [report(session, line) for line in lines]


def brief(data):
    """Without the fields that say nothing. A `clock` of 0 does say something."""
    if isinstance(data, dict):
        return {key: brief(value) for key, value in data.items() if brief(value) or (key, value) == ("clock", 0)}
    return [brief(item) for item in data] if isinstance(data, list) else data


if __name__ == "__main__":
    written = []
    for case in CASES:
        lines = [line for line, _ in case["moves"]]
        pairs = zip(lines, reports(adventure_of(case), lines), strict=True)
        moves = ",\n  ".join(json.dumps(pair, ensure_ascii=False) for pair in pairs)
        written.append(f'{{"deck": "{case["deck"]}", "moves": [\n  {moves}\n]}}')
    FILE.write_text("[" + ",\n".join(written) + "]\n", "utf-8")
