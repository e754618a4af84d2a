"""A clue game in the terminal. Either side can be a person or the model."""

import random
from functools import partial

from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.deduction.links import COLOURS, Links, Travelers
from lockwright.runtime.deduction.round import Round, deal
from lockwright.runtime.record import Move, Record, Refusal
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.terminal.console import Console, Screen
from lockwright.runtime.text.plain import clock, fold, plain_digits, printable

_SIGNS = {"green": ("✓", "link_strong"), "yellow": ("~", "link_slight"), "red": ("✗", "link_weak")}
_HELP = {
    "table": "table",
    "peek": "peek",
    "rate": "rate green red",
    "pick": "pick 2",
    "bonus": "pick 1 3",
    "sort": "sort 12 green",
    "remove": "remove 12 40",
    "next": "next",
    "pause": "pause",
    "save": "save FILE",
    "load": "load FILE",
    "quit": "quit",
}


class ClueConsole(Console):
    """The commands and the screens of a clue game."""

    def __init__(self, deck: ClueDeck, screen: Screen, pack: Pack, seed: int, models: tuple[bool, bool]) -> None:
        """Begins a game. `models` says whether the Leader, and the Travelers, are played by the model."""
        super().__init__(screen, pack)
        self.deck = deck
        self.seed = seed
        links = Links(deck.cards)
        self.round = Round(deck, deal(len(deck.cards), seed))
        self.leader = links.rate if models[0] else None
        self.travelers = Travelers(links, random.Random(seed)) if models[1] else None
        self.commands |= {kind: partial(self._move, kind) for kind in ("rate", "pick", "sort", "remove", "next")}
        self.commands |= {"table": self.table, "peek": self.peek, "help": lambda rest: self.screen.help(_HELP)}

    def open(self) -> None:
        self.screen.say(f"{self.deck.title} (--seed {self.seed})", "bold")
        self.screen.tell("clue_intro", count=self.deck.rules.explore)
        self._let_models_play()
        self._what_now()

    def prompt(self) -> str:
        return "> " if self.round.outcome else self.prompt_with(clock(self.round.deadline - self.round.elapsed))

    def pass_time(self, seconds: int) -> None:
        moves = len(self.round.moves)
        self.round.tick(seconds)
        if len(self.round.moves) > moves:
            self._let_models_play()
            self._what_now()

    def _move(self, kind: str, rest: str) -> None:
        if (self.leader and kind == "rate") or (self.travelers and kind in ("pick", "remove")):
            raise Refusal("not_now")
        spellings = {fold(self.words(colour)): colour for colour in COLOURS} | {colour[0]: colour for colour in COLOURS}
        spellings |= {
            fold(card.name): str(card.number)
            for card in self.deck.cards
            if kind in ("sort", "remove") and not card.name.isdecimal()
        }
        words = fold(plain_digits(rest)).replace(",", " ").split()
        self._play(Move(kind, answer=" ".join(spellings.get(word, word) for word in words)))
        if kind == "rate" and not self.travelers and self.screen.ink.on:
            self.screen.line("\x1b[2J\x1b[3J\x1b[H")  # the Travelers must not see what the Leader saw or typed
        if self.paused:
            self.pause()
        self._let_models_play()
        self._what_now()

    def _play(self, move: Move) -> None:
        game = self.round
        clues = len(game.clues)
        removed = len(game.removed)
        game.play(move)
        for card, colour in game.clues[clues:]:
            self.screen.say(f"{self.words('new_clue')} {self._clue(card, colour)}", colour)
        if game.removed[removed:]:
            self.screen.tell("removed", cards=", ".join(map(self._name, game.removed[removed:])))

    def _let_models_play(self) -> None:
        while move := self.round.model_move(self.leader, self.travelers):
            self._play(move)

    def _name(self, card: int) -> str:
        return f"{self.deck.cards[card].number} {self._picture(card)}"

    def _picture(self, card: int) -> str:
        title = self.deck.cards[card].title
        alt = self.deck.cards[card].look.alt
        return f"{title} ({alt})" if alt else title

    def _clue(self, card: int, colour: str) -> str:
        return f"{_SIGNS[colour][0]} {self.words(_SIGNS[colour][1])}: {self._picture(card)}"

    def _what_now(self) -> None:
        game = self.round
        screen = self.screen
        if game.outcome:
            screen.line()
            screen.tell(f"ended_{game.outcome}", "bold", "green" if game.outcome == "won" else "red")
            screen.tell("the_key_was", card=self._name(game.key))
        elif game.phase == "pause":
            screen.say(f"{self.words('the_key_safe')} → next", "green")
        elif game.phase == "pick":
            self.table()
            screen.say(f"{self.words('pick_or_two' if game.bonus else 'pick_a_clue')} → pick …", "cyan")
            for position, (card, _) in enumerate(game.offer, 1):
                screen.say(f"{position}. {self._picture(card)}", margin="  ")
        elif game.phase == "work" and not game.travelers_done:
            self.table()
            screen.say(f"{self.words('travelers_task', count=game.to_remove)} → remove …", "cyan")
        elif self.travelers:
            self.table()
            self.peek()
        else:
            screen.say(f"{self.words('pass_device')} → peek", "cyan")

    def table(self, rest: str = "") -> None:
        game = self.round
        screen = self.screen
        screen.line()
        screen.tell("turn", "bold", turn=game.turn, turns=len(game.rules.remove))
        for card, colour in game.clues:
            screen.say(self._clue(card, colour), colour, margin="  ")
        for zone in ("", *COLOURS):
            cards = [printable(self._name(card)).ljust(27) for card in game.explore if game.zones.get(card, "") == zone]
            if cards:
                screen.tell(f"zone_{zone}" if zone else "which_is_key", zone or "dim")
            for start in range(0, len(cards), columns := max(1, screen.width // 29)):
                screen.line("  " + " ".join(cards[start : start + columns]).rstrip())

    def peek(self, rest: str = "") -> None:
        if self.leader:
            raise Refusal("not_now")
        self.screen.tell("the_key_is", "bold", card=self._name(self.round.key))
        for position, card in enumerate(self.round.drawn, 1):
            self.screen.say(f"{position}. {self._picture(card)}", margin="  ")
        if self.round.drawn:
            self.screen.say(f"{self.words('rate_each', count=len(self.round.drawn))} → rate …", "cyan")

    def record(self) -> Record:
        record = Record(
            game="deduction",
            title=self.deck.title,
            fingerprint=self.fingerprints.game,
            rules=self.fingerprints.rules,
            seed=self.seed,
        )
        record.elapsed = self.round.elapsed
        record.ending = self.round.ending
        record.moves = list(self.round.moves)
        return record

    def restore(self, record: Record) -> None:
        self.seed = record.seed
        self.round = Round(self.deck, deal(len(self.deck.cards), record.seed))
        for move in record.moves:
            self.round.elapsed = move.at
            self.round.play(move)
        self.round.elapsed = record.elapsed

    def observe(self, what: str, rest: str) -> tuple[object, object]:
        game = self.round
        if what in ("turn", "clues", "bonus"):
            return rest, str({"turn": game.turn, "clues": len(game.clues), "bonus": game.bonus}[what])
        if what not in ("table", "removed", "key") or not rest:
            raise Refusal(
                "usage", example="expect won|lost|playing, expect table|removed|key NAME, expect turn|clues|bonus N"
            )
        card = next((i for i, c in enumerate(self.deck.cards) if fold(rest) in (fold(c.name), str(c.number))), None)
        if card is None:
            raise Refusal("no_such_card", name=rest)
        if what == "key":
            return self._name(card), self._name(game.key)
        return what, "table" if card in game.explore else "removed" if card in game.removed else "deck"
