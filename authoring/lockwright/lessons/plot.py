"""The game round the locks.

    first place    up to four strands, each a row of locks that ends in a scrap of the gate's puzzle.
                   The gate gives a thing, and a tool is hidden in the picture. Together they open the way on
    middle place   for a longer lesson: two strands, which end in a second tool and a second thing
    last place     up to four strands again, whose scraps are the finale's puzzle

Each scrap and each object is needed, and so is every lock before it, and so is every question.
"""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Literal

from lockwright.lessons.locks import Lock, locks_for
from lockwright.lessons.story import Story
from lockwright.puzzles.kinds.words import letters_of
from lockwright.puzzles.telling import as_written, puzzle_words
from lockwright.questions import Question
from lockwright.questions.wording import as_read, as_source
from lockwright.runtime.answers.quantities import thousands_in
from lockwright.runtime.answers.spelling import bare_letters, letters_and_signs
from lockwright.source.media.assets import recognise

MOST_USED = 60
Card = dict[str, Any]
_AT_ONCE = 0.7  # of the time that one pupil would take
_FOR_A_PLACE, _FOR_A_PUZZLE = 2.5, {1: 3, 2: 5.5, 3: 9}
_MACHINES: tuple[Literal["lights", "jugs", "rings"], ...] = ("lights", "jugs", "rings")
_FILLING = {"focus": [0.5, 0.5]}
_WITH_A_UNIT = re.compile(
    r"([-−]?(?!0[0-9])[0-9]+(?:[.,][0-9]+)?) ?(°[CF]?|%|[kcm]?[mgsl]|[mk]?[LJNWVA]|Hz|km/h|m/s|[€$£])"
)


@dataclass
class Lesson:
    source: dict[str, Any]
    files: dict[Path, bytes]
    minutes: int  # that it is likely to take


class Plot:
    def __init__(self, questions: list[Question], story: Story, language: str, minutes: int | None, seed: str) -> None:
        self.story, self.telling, self.language = story, story.telling(language), language
        self.words, self.chance, self.seed = puzzle_words(language), Random(seed), seed
        self.locks = locks_for(questions, language, self.chance)
        self.places, self.level = 2 + (len(self.locks) > 7), 1
        self.allowed = minutes or 5 * math.ceil((self.minutes + 9) / 5)
        self._lengthen()
        self.cards: dict[str, Card] = {}
        self.files: dict[Path, bytes] = {}
        self._dressed = 0

    @property
    def minutes(self) -> float:
        locks = _AT_ONCE * sum(lock.minutes for lock in self.locks)
        return locks + self.places * _FOR_A_PLACE + 2 * _FOR_A_PUZZLE[self.level]

    def _lengthen(self) -> None:
        """With machines, harder puzzles and a third place, for as long as the time allows."""
        for machine, level in zip(self.chance.sample(_MACHINES, 3), (2, 2, 3), strict=True):
            if self.minutes + 4 <= self.allowed:
                self.locks.insert(self.chance.randrange(len(self.locks) + 1), Lock(machine))
            if (
                self.minutes + 2 * (_FOR_A_PUZZLE[level] - _FOR_A_PUZZLE[self.level]) + 2 + 8 * (level > 2)
                <= self.allowed
            ):
                self.level = level
            if len(self.locks) > 5 and self.minutes + _FOR_A_PLACE + 2 <= self.allowed:
                self.places = 3

    def lesson(self) -> Lesson:
        telling, number = self.telling, len(self.locks)
        first = max(math.ceil(number / self.places), min(number - 1, 4 if self.places == 2 else 3))
        middle = max(2, (number - first) // 2) if self.places == 3 else 0
        last_place = self._first_place(self.locks[:first])
        if middle:
            last_place = self._middle_place(self.locks[first : first + middle], last_place)
        self._last_place(self.locks[first + middle :], last_place)
        source = {
            "format": 1,
            "title": telling.title,
            "language": self.language,
            "intro": telling.intro,
            "players": "2-4",
            "age": self.story.written.ages,
            "minutes": self.allowed,
            "cover": self._art("cover"),
            "cover-alt": telling.title,
            "theme": self.story.written.theme,
            "numbers": f"10-{99 if len(self.cards) < 60 else 3 * len(self.cards)}",
            "start": "place-1",
        }
        source = {key: value for key, value in source.items() if value}
        return Lesson(source | {"cards": self.cards}, self.files, round(self.minutes))

    def _art(self, name: str) -> str:
        file = self.story.picture(name)
        self.files[Path("art", file.name)] = file.read_bytes()
        return f"art/{file.name}"

    def _scene(self, name: str, kind: str, scene: list[Any], **more: Any) -> Card:
        title, text = scene
        card = {"type": kind, "title": title, "text": text, "art": self._art(more.pop("art", name)), "alt": title}
        self.cards[name] = card | ({"layout": "full"} if kind == "place" or name == "win" else _FILLING) | more
        return self.cards[name]

    def _first_place(self, locks: list[Lock]) -> Card:
        place = self._scene("place-1", "place", self.telling.places[0])
        title, art = self.telling.locks[-1], f"lock-{len(self.telling.locks)}"
        self._meeting(place, locks, "gate", [title, ""], art, ("cipher", "count", "equations", "maze"), "thing-1")
        place["hides"] = {"tool-1": {"at": [0.8, 0.62], "hint": self.words["lesson_hidden"]}}
        return self._way_on(1)

    def _middle_place(self, locks: list[Lock], way: Card) -> Card:
        way["shows"] = ["place-2"]
        place = self._scene("place-2", "place", self.telling.places[1])
        place["shows"] = _in_a_row([self._strand(locks[n::2], each) for n, each in enumerate(("tool-2", "thing-2"))])
        return self._way_on(2)

    def _last_place(self, locks: list[Lock], way: Card) -> None:
        way["shows"] = ["place-3"]
        place = self._scene("place-3", "place", self.telling.places[2])
        kinds = ("maze", "overlay", "tries", "logic") if self.level > 1 else ("maze", "overlay", "cipher", "count")
        self._meeting(place, locks, "finale", self.telling.end[0], "finale", kinds, "win")
        self._scene("win", "other", self.telling.end[1], wins=True)

    def _way_on(self, number: int) -> Card:
        tool, thing, opened = (f"{name}-{number}" for name in ("tool", "thing", "opened"))
        hints = [self.words["lesson_combine"], f"{{{tool}}} + {{{thing}}} = {{{opened}}}"]
        self._scene(tool, "blue", self.telling.tools[number - 1])
        self._scene(thing, "red", self.telling.things[number - 1], hints=hints)
        more = {
            "from": f"{tool} + {thing}",
            "discards": [tool, thing, f"place-{number}", *([f"opened-{number - 1}"] if number > 1 else [])],
        }
        return self._scene(opened, "other", self.telling.opened[number - 1], **more)

    def _meeting(
        self, place: Card, locks: list[Lock], name: str, scene: list[Any], art: str, kinds: tuple[str, ...], prize: str
    ) -> None:
        """Strands that meet in one dealt puzzle. A scrap that no strand is left for lies in plain sight."""
        strands = min(4, len(locks))
        scraps = [f"{name}-scrap-{n + 1}" for n in range(max(2, strands))]
        used = [card["solutions"][0]["puzzle"]["kind"] for card in self.cards.values() if card["type"] == "code"]
        kind = self.chance.choice([kind for kind in kinds if kind not in used])
        firsts = [self._strand(locks[n::strands], scraps[n]) for n in range(strands)]
        place["shows"] = _in_a_row([*firsts, *scraps[strands:], name])
        for scrap in scraps:
            self.cards[scrap] = {"type": "other", "title": self.words["lesson_scrap"].format(lock=scene[0])}
        puzzle = {"kind": kind, "pieces": scraps, "level": self.level, "seed": self.seed}
        solution: dict[str, Any] = {"puzzle": puzzle, "reveals": prize}
        if prize != "win":
            solution |= {"says": self.words["lesson_way_on"], "discards": [name, *scraps]}
        text = f"{scene[1]} {self.words['lesson_gate'].format(cards=len(scraps))}".strip()
        self._scene(name, "code", [scene[0], text], art=art, solutions=[solution])

    def _strand(self, locks: list[Lock], prize: str) -> str:
        """Gives the name of its first lock."""
        first = self._dressed
        self._dressed += len(locks)
        names = [f"lock-{first + n + 1}" for n in range(len(locks))]
        for n, (lock, name, after) in enumerate(zip(locks, names, [*names[1:], prize], strict=True), first):
            again, which = divmod(n, len(self.telling.locks) - 1)
            title = self.telling.locks[which] + (f" ({chr(65 + again)})" if again else "")
            card = self._scene(name, "machine", [title, ""], art=f"lock-{which + 1}")
            solution = self._keyed(name, card, lock)
            outcome = {"says": self.words["lesson_opens"], "reveals": after, "discards": [name, *card.get("shows", ())]}
            card["solutions"] = [solution | outcome]
        return names[0]

    def _keyed(self, name: str, card: Card, lock: Lock) -> dict[str, Any]:
        """Makes its questions the key to this card, and gives what solves it."""
        if not lock.questions:
            widget = {"kind": lock.form, "level": min(2, self.level), "seed": self.seed}
            card |= {"text": self.words["lesson_machine"], "widget": widget}
            return {}
        if lock.form == "typed":
            return self._typed(name, card, lock.questions[0])
        pieces = [f"{name}-{chr(97 + n)}" for n in range(lock.cards)]
        card |= {"text": self.words[f"lesson_{lock.form}"], "shows": pieces}
        for piece, question in zip(pieces, lock.questions, strict=False):
            self.cards[piece] = {"type": "other", "title": card["title"]} | self._picture(piece, question)
        puzzle: dict[str, Any] = {"kind": lock.form, "pieces": list(pieces), "seed": self.seed}
        if lock.form == "quiz":
            puzzle["questions"] = [
                {
                    "text": as_source(each.text),
                    "right": list(map(as_source, each.right)),
                    "wrong": list(map(as_source, each.wrong)),
                }
                for each in lock.questions
            ]
            return {"puzzle": puzzle}
        card["widget"], words = "text", {each.right[0]: as_source(each.text) for each in lock.questions}
        answer = "".join(bare_letters(self.chance.choice(letters_of(word)[1:])) for word in words).upper()
        return {"answer": answer, "puzzle": puzzle | {"level": min(2, self.level), "words": words}}

    def _picture(self, name: str, question: Question) -> Card:
        if not question.picture:
            return {}
        file = Path("art", f"{name}-question.{recognise(question.picture, 'image')}")
        self.files[file] = question.picture
        return {"art": file.as_posix(), "alt": question.alt, "focus": None}  # a question's picture is never cropped

    def _typed(self, name: str, card: Card, question: Question) -> dict[str, Any]:
        answers, within = list(map(as_read, question.right)), question.within
        card |= {"text": as_source(question.text), "allow": ["answer-printed", "hint-disagrees"]} | self._picture(
            name, question
        )
        if not re.search("=|[0-9]", question.text) and not any(
            each.casefold() in question.text.casefold() for each in answers
        ):
            del card["allow"]
        measured = _WITH_A_UNIT.fullmatch(answers[0]) if not answers[1:] else None
        if measured or question.kind == "number":
            card["widget"] = {"kind": "number", "unit": measured[2]} if measured else "number"
            answers, nudge = [measured[1]] if measured else answers, self.words["lesson_number"]
            *answers, within = (self._figures(each, question.has_points) for each in (*answers, within))
        else:
            is_words = all(letters_and_signs(each, ",").isalpha() for each in answers)
            card["widget"] = {"kind": "text", "near": True} if is_words else "text"
            nudge = self.words["lesson_begins"].format(letter=f"“{as_written(answers[0][0])}”")
        card["hints"] = [nudge, self.words["answer_is"].format(answer=f"{{={name}}}")]
        return {"answer": answers} | ({"within": within} if within else {})

    def _figures(self, number: str, has_points: bool) -> str:
        """So that the game's language reads it as it was meant."""
        thousands = thousands_in(self.language)
        if has_points and "." in number:
            number = number.rstrip("0").rstrip(".")
            return number if thousands == "," else number.replace(".", ",")
        return number


def _in_a_row(names: list[str]) -> dict[str, Any]:
    """Above the scene. A number that lay on something in it would seem to stand for that."""
    return {name: {"at": [round(0.5 + 0.165 * (n - (len(names) - 1) / 2), 2), 0.2]} for n, name in enumerate(names)}
