"""Decks made from a seed: small tangled ones for the property tests, long ones for the benchmarks."""

import random


def tangled(seed, numbered=True):
    """A small deck with stray discards, cycles, second routes, riddles, events and chance sums."""
    rng = random.Random(seed)
    names = [f"c{n}" for n in range(rng.randint(4, 12))]
    cards = {
        name: {"type": rng.choice(["red", "blue"] * 3 + ["other", "other", "machine", "code", "penalty"])}
        for name in names
    }
    cards["c0"]["type"] = "place"
    deck = {"title": f"Tangle {seed}", "start": "c0", "cards": cards}
    values, numbers, solutions = [], {}, []  # (name, colour), name: number, "card.1"
    answers = iter(rng.sample(range(1000, 9999), 40))

    def free():
        return rng.choice([n for n in range(1, 40) if n not in numbers.values()][:14])

    def modifier():
        name, colour = f"m{len(values)}", rng.choice(["red", "blue"])
        values.append((name, colour))
        numbers[name] = rng.randint(1, 9)
        return {name: f"{colour} +{numbers[name]}" if numbered else colour}

    def outcome(part):
        if rng.random() < 0.3:
            part["gives"] = modifier()
        if rng.random() < 0.25:
            part["discards"] = rng.sample(names, 1)
        return part

    def solution(owner, part, earlier):
        solved = {}
        if part.get("type", "machine") in ("code", "machine"):
            solved = outcome({"answer": str(next(answers))})
        if rng.random() < 0.4:
            solved["needs"] = rng.sample(earlier if rng.random() < 0.8 else names, 1)
        if rng.random() < 0.35:
            solved["after"] = [rng.choice(solutions if solutions and rng.random() < 0.6 else earlier)]
        part.setdefault("solutions", []).append(solved)
        solutions.append(f"{owner}.{len(part['solutions'])}")
        return solved

    def link(name, earlier):
        card, way = cards[name], rng.random()
        parent = rng.choice([other for other in earlier if cards[other]["type"] != "penalty"] or earlier)
        pairs = [(r, b) for r, rc in values for b, bc in values if (rc, bc) == ("red", "blue") and name not in (r, b)]
        taken = {numbers[other] for other in names if other in numbers}
        pairs = [
            (r, b) for r, b in pairs
            if (numbers[r] + numbers[b] == numbers[name] if name in numbers else numbers[r] + numbers[b] not in taken)
        ]  # fmt: skip
        if way < 0.5 and pairs and name != "c0":
            pair = rng.choice(pairs)
            numbers[name] = numbers[pair[0]] + numbers[pair[1]]
            card.setdefault("from", []).append(" + ".join(rng.sample(pair, 2)))
            card.setdefault("discards", []).extend(side for side in pair if side in cards and rng.random() < 0.5)
        elif way < 0.65:
            cards[parent].setdefault("shows", []).append(name)
        elif way < 0.8:
            cards[parent].setdefault("hides", []).append(name)
        elif way < 0.95:
            solution(parent, cards[parent], earlier)["reveals"] = [name]
        elif way < 0.98:
            deck.setdefault("events", {})[f"e{name}{len(earlier)}"] = outcome(
                {"at": 3 * rng.randint(1, 3), "reveals": [name]}
            )
        else:
            button = deck.setdefault("buttons", {}).setdefault("bell", {})
            solution("bell", button, earlier)["reveals"] = [name]

    for position, name in enumerate(names):
        if position:
            link(name, names[:position])
            numbers.setdefault(name, free())
        if cards[name]["type"] in ("red", "blue"):
            values.append((name, cards[name]["type"]))
        if rng.random() < 0.12:
            cards[name]["modifiers"] = modifier()
    for _ in range(rng.randint(0, 4)):
        link(rng.choice(names), names)
    for _ in range(rng.randint(0, 3)):
        cards[rng.choice(names[1:])].setdefault("discards", []).append(rng.choice(names))
    for _ in range(rng.choice([0, 1, 1, 1, 1, 1, 1, 1, 2, 2])):
        name = rng.choice(names[-3:])
        if cards[name]["type"] in ("code", "machine"):
            solution(name, cards[name], names)["wins"] = True
        else:
            cards[name]["wins"] = True
    for name in names[1:] if numbered else ():
        cards[name]["number"] = numbers[name]
    return deck


def tempting(seed):
    """A tangled deck whose last card lies behind a code, which may be worked out before its card is found."""
    rng, deck = random.Random(-seed), tangled(seed)
    cards, names = deck["cards"], list(deck["cards"])
    for card in cards.values():
        card.pop("wins", None)
    holder, clue = rng.choice(names), rng.choice(names)
    cards[holder].setdefault("hides", []).append("safe")
    solution = {"answer": "0001", "needs": [clue], "reveals": ["hall"]}
    cards["safe"] = {"type": "code", "number": 91, "shows": ["lift"], "solutions": [solution]}
    cards["hall"] = {"number": 92, "discards": rng.sample(names, rng.randint(0, 2))}
    cards["lift"] = {"number": 93, "solutions": [{"after": ["hall", "guard"], "reveals": ["exit"]}]}
    cards |= {"guard": {"number": 94}, "exit": {"number": 95, "wins": True}}
    deck.setdefault("events", {})["round"] = {"at": rng.choice([1, 1, 1, 600]), "reveals": ["guard"]}
    return deck


def rooms(count, dead_end=False, seed=1, width=5, depth=3):
    """Rooms in a row, each with `width` chains of `depth` locks: 56 cards a room by default."""
    rng = random.Random(seed)
    cards = {}
    for room in range(count):
        place = cards[f"room{room}"] = {"type": "place", "shows": [f"door{room}"], "hides": []}
        if room:
            place["discards"] = [
                f"room{room - 1}",
                f"door{room - 1}",
                *(f"open{room - 1}-{c}-{depth - 1}" for c in range(width)),
            ]
        for chain in range(width):
            parent = place
            for link in range(depth):
                tool, lock, opened = (f"{kind}{room}-{chain}-{link}" for kind in ("tool", "lock", "open"))
                parent["shows"] = [*parent.get("shows", []), lock]
                parent.setdefault("hides" if rng.random() < 0.4 else "shows", []).append(tool)
                cards[tool], cards[lock] = {"type": "blue"}, {"type": "red"}
                spent = [tool, lock] + [f"open{room}-{chain}-{link - 1}"] * bool(link)
                parent = cards[opened] = {"from": f"{tool} + {lock}", "discards": spent}
            cards[f"lock{room}-{chain}-0"]["hides"] = [f"note{room}-{chain}"]
            cards[f"note{room}-{chain}"] = {}
        for chain in range(width - 1):
            cards[f"oops{room}-{chain}"] = {
                "type": "penalty",
                "from": f"tool{room}-{chain}-0 + lock{room}-{chain + 1}-0",
            }
        solution = {"answer": str(1000 + room), "needs": [f"open{room}-{chain}-{depth - 1}" for chain in range(width)]}
        solution |= {"reveals": f"room{room + 1}"} if room + 1 < count else {"wins": True}
        cards[f"door{room}"] = {"type": "code", "solutions": solution, "hints": "Open every lock first."}
    if dead_end:
        tool = f"tool{count - 1}-1-{depth - 1}"
        cards["snapped"] = {"from": f"{tool} + lock{count - 1}-0-{depth - 1}", "discards": [tool]}
    return {
        "title": f"{count} rooms",
        "start": "room0",
        "numbers": f"1-{10 ** len(str(len(cards) * 10)) - 1}",
        "cards": cards,
    }


def with_numbers(deck, numbers):
    """The deck with these numbers typed into it."""
    cards = {
        name: card | ({"number": numbers[name]} if name in numbers else {}) for name, card in deck["cards"].items()
    }
    return deck | {"cards": cards}


def sockets(seed):
    """A few fuses that each fit every slot. Half of these decks have a flaw that spoils the likeness."""
    rng = random.Random(seed)
    fuses, slots = [f"fuse{n}" for n in range(rng.choice([4, 4, 5]))], [f"slot{n}" for n in range(rng.choice([2, 3]))]
    cards = {"room": {"type": "place", "shows": [*slots, "door", *fuses[1:]], "hides": []}}
    cards["room"]["hides" if rng.random() < 0.3 else "shows"].append(fuses[0])
    cards |= {fuse: {} for fuse in fuses}
    for slot in slots:
        burns = rng.choice([[], [], rng.sample(fuses, 2), fuses])
        ways = [
            {"answer": str(n + 1), "needs": [fuse], "reveals": [f"from-{slot}"], "discards": [*{fuse, slot, *burns}]}
            for n, fuse in enumerate(fuses)
        ]
        cards |= {slot: {"type": "machine", "hints": "x", "solutions": ways}, f"from-{slot}": {}}
    door = {"answer": "1234", "needs": [f"from-{slot}" for slot in slots], "wins": True}
    cards["door"] = {"type": "code", "hints": "x", "solutions": [door]}
    flaw, way = rng.randrange(8), rng.choice(cards[slots[0]]["solutions"])
    if flaw == 0:
        door["needs"].append(rng.choice(fuses))
    elif flaw == 1:
        way["discards"] = [*{*way["discards"], slots[1]}]
    elif flaw == 2:
        cards[f"from-{slots[0]}"]["discards"] = [rng.choice(fuses)]
    elif flaw == 3:
        door["after"] = [f"{slots[0]}.{rng.randint(1, 4)}"]
    for number, card in enumerate(list(cards.values())[1:], 10):
        card |= {"number": number, "type": card.get("type", "other")}
        for solution in card.get("solutions", ()):
            solution.get("discards", []).sort()
    return {"title": f"Sockets {seed}", "start": "room", "cards": cards}
