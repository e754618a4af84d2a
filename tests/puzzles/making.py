"""Games with puzzles, and damage to them."""

import copy
import random

from lockwright.source.model.puzzle import ALPHABETS, DEALT_KINDS

WORDS = {
    "Mars": "The red planet",
    "comet": "It has a tail, and comes back",
    "Venus": "The hottest planet",
    "orbit": "The path of a moon",
    "Saturn": "Known for its rings",
    "lunar": "To do with the Moon",
}
QUESTIONS = [
    {"text": "Which metal is a liquid in a warm room?", "right": "Mercury", "wrong": ["Lead", "Tin"]},
    {"text": "Which gas do plants give off?", "right": "Oxygen", "wrong": ["Helium", "Methane"]},
    {"text": "What is {$\\sqrt{81}$}?", "right": "Nine", "wrong": ["Eight", "Three", "Twelve"]},
    {"text": "A whale is a fish.", "right": "False", "wrong": ["True"]},
]


def lock_of(kind, pieces, **more):
    material = {"words": {"words": WORDS}, "quiz": {"questions": QUESTIONS}}.get(kind, {})
    solution = {"puzzle": {"kind": kind, "pieces": pieces, **material, **more}}
    if kind == "words":
        return {"type": "machine", "widget": "text", "solutions": [solution | {"answer": "star"}]}
    return {"type": "code", "solutions": [solution]}


def one_puzzle(kind, seed):
    """Seeds run through every level, and one to four pieces. Every other answer is typed."""
    pieces = [f"piece{n}" for n in range(max(1 + seed % 4, 1 + (kind == "overlay")))]
    alphabet = {"alphabet": ALPHABETS[seed // 12 % 6]} if kind == "cipher" else {}
    lock = lock_of(kind, pieces, level=1 + seed % 3, seed=seed, **alphabet)
    lock["solutions"][0]["wins"] = True
    if seed // 4 % 2 and kind != "words":
        lock["solutions"][0]["answer"] = "".join(map(str, [*random.Random(seed).sample(range(10), 3), seed % 10]))
    cards = {"room": {"shows": [*pieces, "lock"]}, "lock": lock} | {name: {} for name in pieces}
    return {"title": "One", "start": "room", "cards": cards}


def given(deck, pieces):
    deck = copy.deepcopy(deck)
    [solution] = deck["cards"]["lock"]["solutions"]
    solution["puzzle"] = {"kind": solution["puzzle"]["kind"], "given": pieces}
    solution.pop("answer", None)
    return deck


def nine(theme="classic", level=2, kinds=DEALT_KINDS, **more):
    cards = {"room": {"type": "place", "shows": []}}
    for number, kind in enumerate(kinds):
        pieces = [f"{kind}-{number}-a", f"{kind}-{number}-b"]
        cards |= {name: {"title": kind.capitalize(), **more} for name in pieces}
        cards[f"{kind}-{number}"] = lock_of(kind, pieces, level=level)
        cards["room"]["shows"] += [*pieces, f"{kind}-{number}"]
    cards[f"{kind}-{number}"]["solutions"][0]["wins"] = True
    return {"title": "Nine puzzles", "start": "room", "theme": theme, "cards": cards}


def damaged(kind, pieces, chance):
    """Still well formed, with a clue lost or changed."""
    pieces = copy.deepcopy(pieces)
    key = {"cipher": "key", "maze": "rows", "count": "things", "overlay": "holes", "logic": "facts"}.get(kind)
    key = key or {"equations": "lines", "quiz": "questions"}.get(kind, kind)
    clues = chance.choice([piece[key] for piece in pieces.values() if piece.get(key)])
    at = chance.choice(list(clues) if isinstance(clues, dict) else range(len(clues)))
    if kind == "maze":
        for _ in range(9):
            at, column = chance.randrange(len(clues)), chance.randrange(len(clues[0]))
            if clues[at][column] not in "<>":
                clues[at] = clues[at][:column] + chance.choice("#....7") + clues[at][column + 1 :]
    elif chance.random() < 0.5 and len(clues) > 1:
        del clues[at]
    elif kind in ("cipher", "count"):
        clues[at] = str(chance.randrange(10)) if kind == "cipher" else chance.randrange(10)
    elif kind == "tries":
        clues[at] |= {"placed": chance.randrange(3), "misplaced": chance.randrange(3)}
    elif kind == "logic":
        clues[at] = {chance.choice(["same", "differ", "before", "beside"]): next(iter(clues[at].values()))[::-1]}
    elif kind == "equations":
        clues[at] = f"{clues[at].partition('=')[0]}= {chance.randrange(20)}"
    elif kind == "quiz":
        chance.choice(clues[at]["choices"])["right"] ^= True
    else:
        clues[at] = [1, 1] if kind == "overlay" else clues[at] | {"at": 1}
    return pieces


KNOWN = {clue: word for word, clue in WORDS.items()} | {
    "Which metal is a liquid": "Mercury",
    "Which gas": "Oxygen",
    "What is": "Nine",
    "A whale": "False",
}


def crowded(seed):
    """Two to four puzzles, often of one kind, whose pieces share cards wherever that is allowed."""
    chance = random.Random(seed)
    kinds = [DEALT_KINDS[seed % len(DEALT_KINDS)]]
    while len(kinds) < 2 + seed // len(DEALT_KINDS) % 3:
        kinds.append(chance.choice(kinds if chance.random() < 0.6 else DEALT_KINDS))
    locks, cards, spare = {}, [], []
    for number, kind in enumerate(kinds):
        pieces = [f"card{len(cards) + n}" for n in range(chance.choice([2, 2, 3]))]
        cards += pieces
        if kind not in ("maze", "overlay"):
            # The first piece has what is asked, and wants a card to itself.
            if spare:
                pieces[-1] = spare.pop()
                cards.pop()
            else:
                spare.append(pieces[-1])
        more = {"alphabet": chance.choice(ALPHABETS if chance.random() < 0.5 else ["signs", ALPHABETS[seed % 6]])}
        locks[f"lock{number}"] = lock_of(kind, pieces, seed=seed, **more if kind == "cipher" else {})
        puzzle = locks[f"lock{number}"]["solutions"][0]["puzzle"]
        puzzle |= {"level": chance.choice([1, 2, 3] if kind in ("maze", "overlay", "cipher") else [1, 2])}
    locks["lock0"]["solutions"][0] |= {"wins": True}
    room = {"room": {"shows": [*cards, *locks]}}
    return {"title": f"Crowded {seed}", "start": "room", "cards": room | locks | {name: {} for name in cards}}
