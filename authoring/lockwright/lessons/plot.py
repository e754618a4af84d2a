"""The game round the locks.

    first place    up to three strands, each a row of locks that ends in a scrap of the gate's puzzle.
                   The gate gives a thing, and a tool is hidden in the picture. Together they open the way on
    middle place   for a longer lesson: two strands, which end in a second tool and a second thing
    last place     up to three strands again, whose scraps are the finale's puzzle

The first lock of a strand is a thing in its place, and each further one is found inside the one before. Each scrap and
each object is needed, and so is every lock before it, and so is every question.
"""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any, Literal

from lockwright.lessons.cards import lock_of, question_card
from lockwright.lessons.locks import QuestionGroup, locks_for
from lockwright.lessons.rooms import Furnished, containers_of, rooms_of
from lockwright.lessons.story import Story
from lockwright.puzzles.wording import puzzle_words
from lockwright.questions.ordering import LETTERS
from lockwright.questions.question import Question
from lockwright.runtime.shape import KeyedData
from lockwright.source.media.assets import recognise

MOST_USED = 60
_AT_ONCE = 0.7  # of the time that one pupil would take
_FOR_A_PLACE = 2.5
_FOR_A_PUZZLE = {1: 3, 2: 5.5, 3: 9}
_MACHINES: tuple[Literal["lights", "jugs", "rings"], ...] = ("lights", "jugs", "rings")
_FILLING = {"focus": [0.5, 0.5]}


@dataclass
class Wishes:
    """What the teacher has asked for, besides her questions and the story."""

    language: str = "en"
    minutes: int | None = None
    seed: str = ""
    is_lenient: bool = False  # a near spelling opens a lock
    may_cut: bool = False  # a puzzle may need holes cut in a card


@dataclass
class LessonPlan:
    """A new lesson: its source as plain data, its other files, and the minutes that it is likely to take."""

    source: KeyedData
    files: dict[Path, bytes]
    minutes: int  # that it is likely to take


class Plot:
    """Sets a list of questions in a story's places, as locks that open the way on."""

    def __init__(self, questions: list[Question], story: Story, wishes: Wishes) -> None:
        self.story = story
        self.wishes = wishes
        self.telling = story.telling(wishes.language)
        self.words = puzzle_words(wishes.language)
        self.chance = Random(wishes.seed)
        self.rooms = rooms_of(story, len(self.telling.locks))
        self.locks = locks_for(questions)
        self.places = 2 + (len(self.locks) > 7)
        self.level = 1
        self.allowed = wishes.minutes or 5 * math.ceil((self.minutes + 9) / 5)
        self._lengthen()
        self.cards: dict[str, KeyedData] = {}
        self.files: dict[Path, bytes] = {}
        self._containers = cycle(containers_of(story, len(self.telling.locks)))
        self._things_used: Counter[int] = Counter()

    @property
    def minutes(self) -> float:
        locks = _AT_ONCE * sum(lock.minutes for lock in self.locks)
        return locks + self.places * _FOR_A_PLACE + 2 * _FOR_A_PUZZLE[self.level]

    def _lengthen(self) -> None:
        """Lengthens the lesson with machines, harder puzzles and a third place, for as long as the time allows."""
        for machine, level in zip(self.chance.sample(_MACHINES, 3), (2, 2, 3), strict=True):
            if self.minutes + 4 <= self.allowed:
                self.locks.insert(self.chance.randrange(len(self.locks) + 1), QuestionGroup(machine))
            if (
                self.minutes + 2 * (_FOR_A_PUZZLE[level] - _FOR_A_PUZZLE[self.level]) + 2 + 8 * (level > 2)
                <= self.allowed
            ):
                self.level = level
            if len(self.locks) > 5 and self.minutes + _FOR_A_PLACE + 2 <= self.allowed:
                self.places = 3

    def lesson(self) -> LessonPlan:
        telling = self.telling
        number = len(self.locks)
        middle = max(2, number // 4) if self.places == 3 else 0
        first = max(math.ceil((number - middle) / 2), min(number - middle - 1, 3))
        last_place = self._first_place(self.locks[:first])
        if middle:
            last_place = self._middle_place(self.locks[first : first + middle], last_place)
        self._last_place(self.locks[first + middle :], last_place)
        source = {
            "format": 1,
            "title": telling.title,
            "language": self.wishes.language,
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
        return LessonPlan(source | {"cards": self.cards}, self.files, round(self.minutes))

    def _art(self, name: str) -> str:
        file = self.story.picture(name)
        self.files[Path("art", file.name)] = file.read_bytes()
        return f"art/{file.name}"

    def _scene(self, name: str, kind: str, scene: list[Any], **more: Any) -> KeyedData:
        title, text = scene
        card = {"type": kind, "title": title, "text": text, "art": self._art(more.pop("art", name)), "alt": title}
        self.cards[name] = card | ({"layout": "full"} if kind == "place" or name == "win" else _FILLING) | more
        return self.cards[name]

    def _first_place(self, locks: list[QuestionGroup]) -> KeyedData:
        place = self._scene("place-1", "place", self.telling.places[0])
        room = self.rooms[0]
        scene = [self.telling.locks[-1], ""]
        art = f"lock-{len(self.telling.locks)}"
        kinds = ["cipher", "count", "equations", "maze"]
        place["shows"] = self._meeting(room, locks, "gate", scene, art, kinds, "thing-1")
        place["hides"] = {"tool-1": {"at": room.hidden, "hint": self.words["lesson_hidden"]}}
        return self._way_on(1)

    def _middle_place(self, locks: list[QuestionGroup], way: KeyedData) -> KeyedData:
        way["shows"] = ["place-2"]
        place = self._scene("place-2", "place", self.telling.places[1])
        place["shows"] = self._strands(self.rooms[1], locks, ["tool-2", "thing-2"])
        return self._way_on(2)

    def _last_place(self, locks: list[QuestionGroup], way: KeyedData) -> None:
        way["shows"] = ["place-3"]
        place = self._scene("place-3", "place", self.telling.places[2])
        kinds = ["maze", "tries", "logic"] if self.level > 1 else ["maze", "cipher", "count"]
        kinds += ["overlay"] if self.wishes.may_cut else []
        place["shows"] = self._meeting(self.rooms[2], locks, "finale", self.telling.end[0], "finale", kinds, "win")
        self._scene("win", "other", self.telling.end[1], wins=True)

    def _way_on(self, number: int) -> KeyedData:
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
        self,
        room: Furnished,
        locks: list[QuestionGroup],
        name: str,
        scene: list[Any],
        art: str,
        kinds: list[str],
        prize: str,
    ) -> KeyedData:
        """Adds strands that meet in one dealt puzzle. Returns the numbers that their place shows."""
        strands = min(len(room.things), len(locks))
        scraps = [f"{name}-scrap-{n + 1}" for n in range(max(2, strands))]
        used = [card["solutions"][0]["puzzle"]["kind"] for card in self.cards.values() if card.get("type") == "code"]
        kind = self.chance.choice([kind for kind in kinds if kind not in used])
        shown = self._strands(room, locks, scraps[:strands])
        for scrap in scraps:
            self.cards[scrap] = {"title": self.words["lesson_scrap"].format(lock=scene[0])}
        puzzle = {"kind": kind, "pieces": scraps, "level": self.level, "seed": self.wishes.seed}
        solution: KeyedData = {"puzzle": puzzle, "reveals": prize}
        if prize != "win":
            solution |= {"says": self.words["lesson_way_on"], "discards": [name, *scraps]}
        text = f"{scene[1]} {self.words['lesson_gate'].format(cards=len(scraps))}".strip()
        # A scrap that no strand is left for lies beside its lock.
        self._scene(name, "code", [scene[0], text], art=art, shows=scraps[strands:], solutions=[solution])
        return shown | {name: {"at": room.last}}

    def _strands(self, room: Furnished, locks: list[QuestionGroup], prizes: list[str]) -> KeyedData:
        """Adds a strand for each prize. Returns the number of each one's first lock, on its thing."""
        things = [*room.things.items(), (next(self._containers), room.last)]
        return {
            self._strand(locks[position :: len(prizes)], thing, prize): {"at": at}
            for position, ((thing, at), prize) in enumerate(zip(things, prizes, strict=False))
        }

    def _strand(self, locks: list[QuestionGroup], first_thing: int, prize: str) -> str:
        """Gives the name of its first lock."""
        before = self._things_used.total()
        names = [f"lock-{before + n + 1}" for n in range(len(locks))]
        things = [first_thing, *(next(self._containers) for _ in locks[1:])]
        for lock, name, thing, inside in zip(locks, names, things, [*names[1:], prize], strict=True):
            again = self._things_used[thing]
            self._things_used[thing] += 1
            title = self.telling.locks[thing - 1] + (f" ({LETTERS[again].upper()})" if again else "")
            card = self._scene(name, "machine", [title, ""], art=f"lock-{thing}")
            cards = {f"{name}-{letter}": share for letter, share in zip(LETTERS, lock.cards, strict=False)}
            card |= lock_of(name, list(cards), self._widget(lock), inside, self.words)
            for own, questions in cards.items():
                self.cards[own] = question_card(title, questions, self._picture(own, questions[0]))
        return names[0]

    def _widget(self, lock: QuestionGroup) -> KeyedData:
        widget: KeyedData = {"kind": lock.form, "seed": self.wishes.seed}
        if not lock.questions:
            return widget | {"level": min(2, self.level)}
        return widget | ({"near": True} if self.wishes.is_lenient else {})

    def _picture(self, name: str, question: Question) -> str:
        if not question.picture:
            return ""
        file = Path("art", f"{name}-question.{recognise(question.picture, 'image')}")
        self.files[file] = question.picture
        return file.as_posix()
