"""Random puzzles of rules and random machines, each with a brute force that shares no code with the product.

Every expression that is made here is also Python, so Python's own `eval` is the judge.
"""

import random
from collections import deque
from itertools import product

FUNCTIONS = {
    "sum": lambda *numbers: sum(numbers),
    "count": lambda *conditions: sum(map(bool, conditions)),
    "different": lambda *values: len(set(values)) == len(values),
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
    "abs": abs,
}
GRID_SEED = 4  # which gives the grid one answer
WORDS = {word: word for word in ("red", "green", "blue")}


def value(text, values):
    return eval(text, {"__builtins__": FUNCTIONS}, WORDS | values)


def is_true(text, values):
    try:
        return bool(value(text, values))
    except ZeroDivisionError:
        return False


def number(chance, names, depth=2, operators=("+", "-", "*", "//", "%", "+", "-")):
    if depth == 0 or chance.random() < 0.35:
        return chance.choice(names) if chance.random() < 0.75 else str(chance.randint(0, 5))
    one, other = (number(chance, names, depth - 1, operators) for _ in range(2))
    test = condition(chance, names, [], 0)
    shapes = [f"({one} {operator} {other})" for operator in operators]
    shapes += [f"abs({one} - {other})", f"min({one}, {other})", f"max({one}, {other})", f"sum({one}, {other})"]
    return chance.choice([*shapes, f"-{one}", f"({one} if {test} else {other})", f"count({test}, {one})"])


def condition(chance, names, coloured, depth=2):
    if coloured and chance.random() < 0.25:
        name = chance.choice(coloured)
        return chance.choice([f"{name} == red", f"{name} != blue", f"{name} in [green, blue]"])
    if depth and chance.random() < 0.3:
        one, other = (condition(chance, names, coloured, depth - 1) for _ in range(2))
        return chance.choice(
            [f"({one} and {other})", f"({one} or {other})", f"(not {one})", f"count({one}, {other}) == 1"]
        )
    one, other, third = (number(chance, names, depth) for _ in range(3))
    sign = chance.choice(["==", "!=", "<", "<=", ">", ">="])
    shapes = [f"{one} {sign} {other}"] * 4 + [f"{one} {sign} {other} <= {third}", f"{one} in [{other}, {third}]"]
    return chance.choice([*shapes, f"{one} not in [1, 2]", f"different({one}, {other}, {third})"])


def rules_deck(seed):
    """Returns a deck, every arrangement that its unknowns allow, its rules and what it asks."""
    chance = random.Random(f"rules {seed}")
    names = ["a", "b", "c", "d"][: chance.randint(2, 4)]
    low = chance.choice([1, 1, 0, -2])
    numbers = range(low, low + (70 if len(names) == 2 and chance.random() < 0.3 else chance.randint(len(names), 5)))
    is_different = chance.random() < 0.5
    coloured = ["hat"] if chance.random() < 0.3 else []
    unknowns = [{"names": names, "values": f"{numbers[0]} to {numbers[-1]}", "different": is_different}]
    unknowns += [{"names": coloured, "values": list(WORDS)}] if coloured else []
    ways = product(*[numbers] * len(names), *[WORDS] * len(coloured))
    every = [dict(zip(names + coloured, way, strict=True)) for way in ways]
    every = [way for way in every if not is_different or len({way[name] for name in names}) == len(names)]
    planted = chance.choice(every)
    tried = (condition(chance, names, coloured) for _ in range(200))
    rules = [rule for rule in tried if is_true(rule, planted) or chance.random() < 0.06][: chance.randint(1, 14)]
    ask = [f"abs({name})" for name in chance.sample(names, chance.randint(1, len(names)))]
    puzzle = {
        "kind": "rules",
        "unknowns": unknowns,
        "ask": ask,
        "given": {"lock": {"clues": [{"rule": each} for each in rules]}},
    }
    lock = {"type": "machine", "text": "The clues.", "solutions": {"wins": True, "puzzle": puzzle}}
    return {"title": "T", "start": "lock", "cards": {"lock": lock}}, every, rules, ask


def answers_of(every, rules, ask):
    fitting = (way for way in every if all(is_true(rule, way) for rule in rules))
    return {"".join(str(value(each, way)) for each in ask) for way in fitting}


def machine_deck(seed):
    chance = random.Random(f"machine {seed}")
    names = ["x", "y", "z"][: chance.randint(1, 3)]
    buttons = {}
    for label in ("Up", "Down", "Turn over", "Swap")[: chance.randint(2, 4)]:
        parts = chance.sample(names, chance.randint(1, len(names)))
        sums = {name: f"({name} + 1 + {number(chance, names, 1, '+-*')}) % {chance.randint(3, 7)}" for name in parts}
        colour = {"lamp": "blue if lamp == green else green if lamp == red else red"} if label == "Up" else {}
        buttons[label] = {"set": sums | colour} | (
            {"if": condition(chance, names, ["lamp"], 1)} if chance.random() < 0.4 else {}
        )
    state = dict.fromkeys(names, 0) | {"lamp": "red"}
    never = [condition(chance, names, ["lamp"], 1) for _ in range(chance.randint(0, 2))]
    never = [{"if": each} for each in never if not is_true(each, state)]
    goal = " and ".join(f"{name} == {chance.randint(0, 3)}" for name in names)
    widget = {"kind": "states", "state": state, "buttons": buttons, "never": never, "goal": goal}
    return {
        "title": "T",
        "start": "lock",
        "cards": {"lock": {"type": "machine", "widget": widget, "solutions": {"wins": True}}},
    }


def pressed(widget, state, label):
    button = widget["buttons"][label]
    if not is_true(button.get("if", "1"), state):
        return state
    after = state | {name: value(text, state) for name, text in button["set"].items()}
    return widget["state"] if any(is_true(each["if"], after) for each in widget["never"]) else after


def fewest_presses(widget):
    waiting = deque([(widget["state"], 0)])
    seen = [widget["state"]]
    while waiting:
        state, presses = waiting.popleft()
        if is_true(widget["goal"], state):
            return presses
        for after in (pressed(widget, state, label) for label in widget["buttons"]):
            if after not in seen:
                seen.append(after)
                waiting.append((after, presses + 1))
    return None


def grid_deck():
    """A 9 × 9 grid with 32 figures given, in which each row, column and box has every figure once."""
    solved = [[(3 * (row % 3) + row // 3 + column) % 9 + 1 for column in range(9)] for row in range(9)]
    cells = [[f"r{row + 1}c{column + 1}" for column in range(9)] for row in range(9)]
    boxes = [[cells[r + i][c + j] for i in range(3) for j in range(3)] for r in (0, 3, 6) for c in (0, 3, 6)]
    rules = [f"different({', '.join(group)})" for group in (*cells, *zip(*cells, strict=True), *boxes)]
    shown = sorted(random.Random(GRID_SEED).sample(range(81), 32))
    rules += [f"{cells[n // 9][n % 9]} == {solved[n // 9][n % 9]}" for n in shown]
    unknowns = {"names": [cell for row in cells for cell in row], "values": "1-9"}
    return _with_rules(unknowns, ["r1c2", "r5c3", "r7c4", "r9c8"], rules)


def weights_deck():
    """Eight weights, each a figure, of which players know only one weighted sum and their order."""
    names = list("abcdefgh")
    factors = [1009, 9973, 101, 4999, 31, 20011, 7, 70001]
    total = sum(factor * figure for factor, figure in zip(factors, (3, 1, 4, 5, 9, 2, 6, 8), strict=True))
    rule = " + ".join(f"{factor} * {name}" for factor, name in zip(factors, names, strict=True)) + f" == {total}"
    return _with_rules({"names": names, "values": "1-9", "different": True}, names, [rule, "b < f < a < c"])


def _with_rules(unknowns, ask, rules):
    given = {"lock": {"clues": [{"rule": rule} for rule in rules]}}
    puzzle = {"kind": "rules", "unknowns": [unknowns], "ask": ask, "given": given}
    return {
        "title": "T",
        "start": "lock",
        "cards": {"lock": {"type": "machine", "text": "The clues.", "solutions": {"wins": True, "puzzle": puzzle}}},
    }
