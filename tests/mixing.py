"""Small random decks that mix every mechanic."""

import random

from tests.generate import tangled
from tests.model import Model

ENDS = [{"ends": "near"}, {"ends": "wrong"}, {"ends": "wrong"}, {"loses": True}]


def mixed(seed, numbered=True):
    """A tangled deck with some of: moments, fuses, endings, conditional discards, paint, worked sums and teams."""
    rng, deck = random.Random(f"mixed {seed}"), tangled(seed)
    for mechanic in (
        _paint,
        _worked_sums,
        _fuses,
        _moments,
        _endings,
        _conditional_discards,
        _placed_modifiers,
        _teams,
    ):
        if rng.random() < 0.45:
            mechanic(rng, deck)
    if rng.random() < 0.75:
        _far_goal(rng, deck)
    if not numbered:
        for part in _parts(deck):
            part.pop("number", None)
            for key in {"modifiers", "gives"} & set(part):
                part[key] = {name: text.split()[0] for name, text in part[key].items()}
    return deck


def fused(seed):
    """A mixed deck in which the clock decides: events that race, chains of them, and steps that cost or gain time.

    Times are multiples of three minutes. A clock of whole minutes then has room between them, as one of seconds has.
    """
    rng, deck = random.Random(f"fused {seed}"), mixed(seed)
    cards, events = deck["cards"], deck.setdefault("events", {})
    for n in range(rng.randint(2, 4)):
        moments, event = list(_outcomes(deck)), {"at": rng.choice([0, 3, 3, 3, 6, 6, 9])}
        for moment in rng.sample(moments, min(len(moments), rng.choice([0, 1, 1, 2, 2, 3]))):
            event.setdefault(rng.choice(["after", "after", "before"]), []).append(moment)
        card = [rng.choice(list(cards))]
        new = {"reveals": [_give(rng, deck, 80 + n)]} if rng.random() < 0.4 else None
        events[f"timer{n}"] = event | (new or rng.choice([{"loses": True}, {"loses": True}, {"discards": card}, {}]))
        if (solutions := list(_solutions(deck).values())) and rng.random() < 0.4:
            rng.choice(solutions).setdefault(rng.choice(["after", "after", "before"]), []).append(f"timer{n}")
    for outcome in _outcomes(deck).values():
        if "clock" not in outcome and rng.random() < 0.25:
            outcome["minutes"] = rng.choice([-6, -3, -3, 3, 6])
    if rng.random() < 0.3:
        rng.choice(list(cards.values()))["presses"] = rng.randint(1, 2)
    return deck


def counted(seed):
    """A mixed deck, now and then with fuses, in which answers cost and earn. A win may need goods from its shop."""
    rng = random.Random(f"counted {seed}")
    deck = (fused if seed % 6 == 5 else mixed)(seed)
    if teams := deck.pop("teams", None):
        deck["start"] = "c0"
        deck["cards"]["c0"].setdefault("shows", []).append(teams["starts"]["south"])
        for card in deck["cards"].values():
            card.pop("team", None)
    deck["counters"] = {name: rng.randint(0, 4) for name in ("coins", "matches")[: rng.choice([1, 1, 2])]}
    goods = [{"answer": str(700 + n)} for n in range(rng.randint(1, 4))]
    for n, good in enumerate(goods):
        good |= {"reveals": [_give(rng, deck, 70 + n)]} if rng.random() < 0.5 else {}
    deck.setdefault("buttons", {})["shop"] = {"solutions": goods}
    if "exit" in deck["buttons"]:
        deck["buttons"]["exit"]["solutions"][0]["after"] += [f"shop.{rng.randint(1, len(goods))}"]
    can_earn = rng.random() < 0.75
    for moment, outcome in _outcomes(deck).items():
        for counter in deck["counters"]:
            if "answer" in outcome and rng.random() < (0.7 if moment.startswith("shop") else 0.25):
                outcome.setdefault("costs", {})[counter] = rng.choice([1, 1, 2, 3])
            if can_earn and rng.random() < 0.3:
                outcome.setdefault("earns", {})[counter] = rng.choice([1, 1, 2, 3])
    return deck


def _solutions(deck):
    puzzles = deck["cards"] | deck.get("buttons", {})
    return {f"{name}.{n}": s for name, part in puzzles.items() for n, s in enumerate(part.get("solutions", ()), 1)}


def _outcomes(deck):
    """Those that the app knows of, by moment."""
    return {moment: s for moment, s in _solutions(deck).items() if "answer" in s} | deck.get("events", {})


def _parts(deck):
    """All that can have effects."""
    return [*list(deck["cards"].values())[1:], *_outcomes(deck).values(), deck["cards"]["c0"]]


def _numbers(deck):
    numbers = {name: card["number"] for name, card in deck["cards"].items() if "number" in card}
    for part in _parts(deck):
        numbers |= {m: int(text.split()[1]) for m, text in (part.get("modifiers", {}) | part.get("gives", {})).items()}
    return numbers


def _give(rng, deck, number):
    """The card with this number: a new one if need be, which a winning solution may then wait for."""
    cards = deck["cards"]
    name = next((name for name, card in cards.items() if card.get("number") == number), f"c{len(cards)}")
    if name not in cards:
        cards[name] = {"type": rng.choice(["other", "red", "blue"]), "number": number}
        if rng.random() < 0.3:
            cards[name]["wins"] = True
        elif solutions := list(_solutions(deck).values()):
            rng.choice(solutions).setdefault("after", []).append(name)
    return name


def _paint(rng, deck):
    cards, numbers = deck["cards"], _numbers(deck)
    colours = {name: {card["type"]} for name, card in cards.items()}
    added = [
        side for card in cards.values() for pair in card.get("from", ()) for side in pair.split(" + ") if side in cards
    ]
    for name in dict.fromkeys([rng.choice(list(cards)[1:]), rng.choice(added or list(cards)[1:])]):
        colour = {"red": "blue", "blue": "red"}.get(cards[name]["type"]) or rng.choice(["red", "blue"])
        colours[name].add(colour)
        for part in rng.sample(_parts(deck), rng.choice([1, 1, 2])):
            part.setdefault("paints", {})[name] = colour
        others = [other for other in colours if other != name and colours[other] & {"red", "blue"} - {colour}]
        if others and rng.random() < 0.7:
            other = rng.choice(others)
            cards[_give(rng, deck, numbers[name] + numbers[other])].setdefault("from", []).append(f"{name} + {other}")


def _worked_sums(rng, deck):
    cards, numbers = deck["cards"], _numbers(deck)
    first, second = sorted(rng.sample(sorted(numbers), 2), key=numbers.get, reverse=True)
    a, b = numbers[first], numbers[second]
    sums = [(f"{first} - {second}", a - b), (f"2 * {first} - {second} + 1", 2 * a - b + 1)]
    sums += [(f"{first} / 2 + {second}", a // 2 + b)] if a % 2 == 0 else []
    equals, total = rng.choice(sums)
    if total > 0 and total not in (a, b):
        riddle = {"equals": equals, "reveals": [_give(rng, deck, total)]}
        if first in cards and rng.random() < 0.4:
            riddle["recalls"] = [first]
        rng.choice(list(cards.values())[:4]).setdefault("solutions", []).append(riddle)


def _fuses(rng, deck):
    for n in range(rng.randint(1, 2)):
        moments, event = list(_outcomes(deck)), {"at": 3 * rng.randint(0, 3)}
        for key, moment in zip(rng.sample(["after", "before"], 2), rng.sample(moments, min(2, len(moments)))):  # noqa: B905
            if rng.random() < 0.7:
                event[key] = [moment]
        cards = [rng.choice(list(deck["cards"]))]
        event |= rng.choice([{"loses": True}, {"reveals": cards}, {"discards": cards}, {"clock": 5}])
        deck.setdefault("events", {})[f"fuse{n}"] = event


def _moments(rng, deck):
    cards, known = deck["cards"], list(_outcomes(deck))
    for own, solution in _solutions(deck).items():
        moments = known if "answer" in solution else [*_solutions(deck), *known, *cards]
        moments = [moment for moment in moments if moment not in (own, *solution.get("after", ()))]
        if moments and rng.random() < 0.6:
            moment = rng.choice(moments)
            key = "after" if moment in deck.get("events", ()) and rng.random() < 0.4 else "before"
            solution.setdefault(key, []).append(moment)
            if key == "before" and "answer" in solution:
                puzzle = (cards | deck.get("buttons", {}))[own.partition(".")[0]]
                puzzle.setdefault("replies", []).append(
                    {"answer": solution["answer"], "after": [moment], "says": "Late."}
                )


def _endings(rng, deck):
    deck["endings"] = {"near": {"stars": 3}, "wrong": {"loses": True}}
    for part in rng.sample(_parts(deck)[:-1], rng.randint(1, 3)):
        part |= rng.choice(ENDS)
    if rng.random() < 0.5:
        cards = deck["cards"]
        verdict = _give(rng, deck, 90)
        cards[verdict] |= rng.choice(ENDS)
        rng.choice(list(cards.values())[:3]).setdefault("hides", []).append(verdict)


def _conditional_discards(rng, deck):
    names = list(deck["cards"])
    for part in _parts(deck):
        discards = [*part.get("discards", ()), *(rng.sample(names, 1) if rng.random() < 0.15 else ())]
        part["discards"] = {
            card: {"after": rng.sample(names, rng.choice([1, 1, 2]))} if rng.random() < 0.6 else {} for card in discards
        }


def _placed_modifiers(rng, deck):
    for card in deck["cards"].values():
        for modifier in card.get("modifiers", ()):
            card.setdefault(rng.choice(["shows", "hides"]), []).append(modifier)


def _teams(rng, deck):
    cards, names = deck["cards"], list(deck["cards"])
    deck["teams"] = {"starts": {"north": deck.pop("start"), "south": names[1]}}
    deck["teams"] |= {key: rng.choice(names[1:]) for key in ("talk", "meet") if rng.random() < 0.8}
    team = {name: rng.choice(["north", "south", None]) for name in names} | {names[0]: "north", names[1]: "south"}
    for name, card in cards.items():
        if team[name]:
            card["team"] = team[name]
        crossing = [c for c in card.get("shows", ()) if len({team[name], team.get(c)} - {None}) > 1]
        card["shows"] = [shown for shown in card.get("shows", ()) if shown not in crossing]
        card["hides"] = card.get("hides", []) + crossing


def _far_goal(rng, deck):
    """A win that asks for much of one long play. Most other plays then go astray, each in its own way."""
    for part in _parts(deck):
        part.pop("wins", None)
    model, ends = Model(deck), []
    for _ in range(4):
        at = model.start
        while going_on := [after for after in model.moves(at).values() if not after.endings]:
            at = rng.choice(going_on)
        ends.append(sorted((at.turned | at.solved) - model.start.turned))
    moments = max(ends, key=len)
    goal = {"answer": "1", "after": rng.sample(moments, min(len(moments), rng.randint(2, 6))), "wins": True}
    deck.setdefault("buttons", {})["exit"] = {"solutions": [goal]}
