"""Every answer that fits a puzzle's data, by trying everything. It shares no code with the solvers."""

import re
from collections import Counter
from itertools import permutations, product


def answers(kind, pieces):
    """`pieces` is a list of data, as `check --format json` gives them."""

    def every(key):
        return [item for piece in pieces for item in piece.get(key, ())]

    return {answer.upper() for answer in JUDGES[kind](pieces, every) if answer}


def cipher(pieces, every):
    signs = sorted(set(every("message")))
    said = {sign: {piece["key"][sign] for piece in pieces if sign in piece.get("key", ())} for sign in signs}
    if all(len(each) < 2 for each in said.values()):
        for meanings in product(*(said[sign] or "?!" for sign in signs)):
            yield "".join(meanings[signs.index(sign)] for sign in every("message"))


def maze(pieces, every):
    floor = {
        (piece.get("top", 1) + r, piece.get("left", 1) + c): tile
        for piece in pieces
        for r, row in enumerate(piece["rows"])
        for c, tile in enumerate(row)
        if tile != "#"
    }
    ways = [[place] for place in floor if floor[place] == ">"]
    while ways and not any(floor[way[-1]] == "<" for way in ways):
        steps = ((way, (way[-1][0] + r, way[-1][1] + c)) for way in ways for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        ways = [[*way, place] for way, place in steps if place in floor and place not in way]
    return [re.sub("[.<>]", "", "".join(map(floor.get, way))) for way in ways if floor[way[-1]] == "<"]


def count(pieces, every):
    totals = sum((Counter(piece.get("things", {})) for piece in pieces), Counter())
    return ["".join(str(totals[thing]) for thing in every("ask"))]


def overlay(pieces, every):
    masks = [piece["holes"] for piece in pieces if "holes" in piece]
    cells = (([r, c], each) for r, row in enumerate(every("rows"), 1) for c, each in enumerate(row, 1))
    return ["".join(each for place, each in cells if masks and all(place in mask for mask in masks))]


def tries(pieces, every):
    def score(digits, code):
        left = [(a, b) for a, b in zip(digits, code, strict=True) if a != b]
        unused = [b for _, b in left]
        for digit, _ in left:
            if digit in unused:
                unused.remove(digit)
        return len(code) - len(left), len(left) - len(unused)

    codes = list(map("".join, product("0123456789", repeat=len(every("tries")[0]["digits"])))) if every("tries") else []
    for each in every("tries"):
        codes = [code for code in codes if score(each["digits"], code) == (each["placed"], each["misplaced"])]
    return codes


def logic(pieces, every):
    groups = [values for piece in pieces for values in piece.get("groups", {}).values()]
    facts = [(how, *pair) for fact in every("facts") for how, pair in fact.items()]

    def holds(how, a, b):
        return {"same": a == b, "differ": a != b, "before": a < b, "beside": a - b in (1, -1)}[how]

    ways = [{}] if groups else []
    for group in groups:
        orders = [group] if group is groups[0] else list(permutations(group))
        ways = [way | {value: n for n, value in enumerate(order)} for way in ways for order in orders]
        ways = [way for way in ways if all(holds(how, way[a], way[b]) for how, a, b in facts if a in way and b in way)]
    return ["".join(groups[0][way[value]] for value in every("ask")) for way in ways]


def equations(pieces, every):
    ways, waiting = [{}], [compile(line.replace("=", "=="), "", "eval") for line in every("lines")]
    for name in dict.fromkeys([*(name for line in waiting for name in line.co_names), *every("ask")]):
        ways = [way | {name: digit} for way in ways for digit in range(10)]
        ready = [line for line in waiting if ways and set(line.co_names) <= set(ways[0])]
        ways = [way for way in ways if all(eval(line, {}, way) for line in ready)]
        waiting = [line for line in waiting if line not in ready]
    return ["".join(str(way[name]) for name in every("ask")) for way in ways]


def words(pieces, every):
    return ["".join(re.sub(r"\W", "", each["word"])[each["at"] - 1] for each in every("words"))]


def quiz(pieces, every):
    marks = ["".join(c["mark"] for c in question["choices"] if c["right"]) for question in every("questions")]
    return ["".join(marks)] if all(marks) else []


JUDGES = {judge.__name__: judge for judge in (cipher, maze, count, overlay, tries, logic, equations, words, quiz)}
