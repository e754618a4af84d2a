"""An escape adventure's commands in the terminal. Players name cards by number; scripts also take names and steps."""

import re
import unicodedata

from lockwright.runtime.escape.adventure import STEP_KINDS, Adventure, Puzzle
from lockwright.runtime.escape.legend import logged_cards, logged_questions
from lockwright.runtime.escape.session import News, Session
from lockwright.runtime.record import Move, Record, Refusal
from lockwright.runtime.stored.migrations import upgraded_moves
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.terminal.console import Console, Screen
from lockwright.runtime.terminal.escape_view import View
from lockwright.runtime.text.plain import clock, fold, plain_digits

_HELP = {
    "table": "table", "look": "look 11", "search": "search 46", "take": "take 16", "sum": "11+35", "code": "code 1234",
    "machine": "machine 69 2 5", "button": "button NAME …", "hint": "hint 11", "hidden": "hidden", "penalty": "penalty",
    "discards": "discards", "backs": "backs", "log": "log", "pause": "pause", "undo": "undo",
    "save": "save FILE", "load": "load FILE", "quit": "quit",
}  # fmt: skip


class EscapeConsole(Console):
    """The commands of an adventure."""

    def __init__(self, adventure: Adventure, screen: Screen, pack: Pack) -> None:
        super().__init__(screen, pack)
        self.adventure = adventure
        self.session = Session(adventure)
        self.view = View(screen, self.session)
        self.commands |= {
            "table": lambda rest: self.view.table(),
            "look": self.look,
            "discards": lambda rest: self.view.discards(),
            "backs": lambda rest: self.view.backs(),
            "search": self.search,
            "take": self.take,
            "code": lambda rest: self._play(Move("code", answer=rest.replace(" ", ""))),
            "machine": self.machine,
            "button": self.button,
            "hint": self.hint,
            "hidden": lambda rest: self._play(Move("hidden")),
            "penalty": lambda rest: self._play(Move("penalty")),
            "log": self.log,
            "undo": self.undo,
            "help": lambda rest: screen.help(_HELP),
        }

    def open(self) -> None:
        self.screen.say(self.adventure.title, "bold")
        if self.session.moves:
            self.view.table()
        else:
            self.screen.say(self.adventure.intro or self.words("time_allowed", time=clock(self.adventure.seconds)))
            self.view.news(self.session.opening)
            if self.adventure.buttons:
                self.screen.line()
                self.view.buttons()
            self.view.purse()
        if self.session.ending:
            self.view.rating()

    def prompt(self) -> str:
        left = self.session.timer.left
        return self.prompt_with(f"+{clock(left)}" if left < 0 else clock(left))

    def command(self, line: str) -> None:
        if self.scripted and fold(line.partition(" ")[0]) in STEP_KINDS:
            # A play does not say how long the team waits, so a step never sets off an event: any reported one replays.
            self._show([self.session.play(Move("step", answer=line))])
        elif sides := re.fullmatch(r"[+＋]?([^\s+＋:]+) ?[+＋][ +＋]*([^\s+＋:]+)", line):
            if self.scripted and fold(sides[1]) == "clock" and sides[2].isdecimal():
                super().command(line)  # `clock +5`
                return
            self._play(Move("sum", answer="+".join(map(self._value, sides.groups()))))
        elif line.isdecimal():
            card = self._numbered(line)
            super().command(f"{'look' if card is not None and self.session.state.on_table(card) else 'take'} {line}")
        else:
            super().command(line)

    def pass_time(self, seconds: int) -> None:
        in_time = self.session.timer.left > 0
        self._show(self.session.tick(seconds))
        if in_time and self.session.timer.left <= 0 and not self.session.ending:
            self.screen.tell("time_is_up", "yellow")

    def _play(self, move: Move) -> None:
        news = self.session.play(move)
        if self.paused:
            self.pause()
        self._show([news, *self.session.tick()])

    def _show(self, all_news: list[News]) -> None:
        for news in all_news:
            self.view.news(news)
        if all_news and self.session.ending:
            self.view.rating()

    def _value(self, word: str) -> str:
        """Returns one side of a sum, in digits."""
        named = (value for value in self.session.values if self.scripted and fold(value.name) == fold(word))
        return plain_digits(word) if word.isdecimal() else next((str(value.number) for value in named), word)

    def _numbered(self, word: str) -> int | None:
        """Returns the card with this number or, in a script, with this name: assigned numbers move, and
        names do not.
        """
        cards = self.session.cards
        typed = unicodedata.normalize("NFKC", plain_digits(word)).upper()
        typed = str(int(typed)) if re.fullmatch("[0-9]{1,9}", typed) else typed
        found = [index for index, card in enumerate(cards) if typed in (card.label, str(card.keypad))]
        if self.scripted:
            found += [index for index, card in enumerate(cards) if fold(card.name) == fold(word)]
        if typed == "START":
            found.append(self.adventure.start)
        found += [team.start for team in self.adventure.teams if fold(team.name) == fold(word)]
        return found[0] if found else None

    def _on_table(self, word: str, command: str) -> int:
        if not word:
            raise Refusal("usage", example=_HELP[command])
        card = self._numbered(word)
        if card is None and self.scripted:
            raise Refusal("no_such_card", name=word)
        if card is None or not self.session.state.on_table(card):
            raise Refusal("not_on_table")
        return card

    def _button(self, word: str) -> Puzzle | None:
        return next((button for button in self.adventure.buttons if fold(button.name) == fold(word)), None)

    def look(self, rest: str) -> None:
        card = self._numbered(rest)
        if card is None or not self.session.state.has("turned", card):
            card = self._on_table(rest, "look")
        self.view.card(card)

    def search(self, rest: str) -> None:
        card = self._on_table(rest, "search")
        hidden = [hidden for hidden in self.session.hidden() if hidden.host == card]
        found = [each.label for each in hidden if each.name in self.session.index]
        for modifier in (each for each in hidden if each.name not in self.session.index):
            self._play(Move("take", modifier.name))
        if found:
            self.screen.tell("search_finds", "green", numbers=", ".join(found), first=found[0])
        elif not hidden:
            self.screen.tell("search_finds_nothing")

    def take(self, rest: str) -> None:
        if not rest:
            raise Refusal("usage", example=_HELP["take"])
        card = self._numbered(rest)
        if card is None and self.scripted and not rest.isdecimal():
            raise Refusal("no_such_card", name=rest)
        self._play(Move("take", "" if card is None else self.session.cards[card].name))

    def machine(self, rest: str) -> None:
        number, _, answer = rest.partition(" ")
        self._work(self.session.cards[self._on_table(number, "machine")], answer, f"machine {number}")

    def button(self, rest: str) -> None:
        name, _, answer = rest.partition(" ")
        button = self._button(name)
        if not name and self.adventure.buttons:
            self.view.buttons()
            return
        if button is None:
            raise Refusal("no_such_button", buttons=", ".join(b.name for b in self.adventure.buttons) or "–")
        self._work(button, answer, f"button {button.name}")

    def _work(self, machine: Puzzle, answer: str, command: str) -> None:
        if answer or machine.widget is None:
            self._play(move := Move("machine", machine.name, answer))
            if move.result == "moved":
                self.view.widget(machine, command)
        else:
            self.view.widget(machine, command)

    def hint(self, rest: str) -> None:
        card = self._numbered(rest)
        button = None if card is not None and self.session.state.on_table(card) else self._button(rest)
        self._play(Move("hint", (button or self.session.cards[self._on_table(rest, "hint")]).name))

    def log(self, rest: str) -> None:
        for news in self.session.log:
            heading = self.words(news.phrase, **news.values) if news.result in ("hint", "help") else ""
            self.screen.say(f"• {heading} {news.says}".replace("•  ", "• "))
        if not self.session.log:
            self.screen.tell("log_empty", "dim")

    def undo(self, rest: str) -> None:
        self.session.undo()
        self.screen.tell("undone", "dim")
        self._show(self.session.tick())
        self.view.table()

    def record(self) -> Record:
        session = self.session
        record = Record(
            game="escape",
            title=self.adventure.title,
            fingerprint=self.fingerprints.game,
            rules=self.fingerprints.rules,
            moves=list(session.moves),
            cards=logged_cards(self.adventure, session.moves),
            questions=logged_questions(self.adventure),
        )
        record.elapsed = session.timer.elapsed
        record.ending = session.ending
        if session.reached:
            record.reached = session.reached.name
            record.stars = session.stars
        return record

    def restore(self, record: Record) -> None:
        self.session.replay(upgraded_moves(record.moves, self.session.adventure), record.elapsed)

    def observe(self, what: str, rest: str) -> tuple[object, object]:
        if what == "stars" and re.fullmatch("[0-5]", rest):
            return int(rest), self.session.stars
        if what == "ending" and rest:
            return fold(rest), fold(self.record().reached) or self.session.ending or "playing"
        if what not in ("table", "deck", "discarded") or not rest:
            forms = "expect won|lost|playing, expect table|deck|discarded|ending NAME, expect stars N"
            raise Refusal("usage", example=forms)
        card = next((i for name, i in self.session.index.items() if fold(name) == fold(rest)), self._numbered(rest))
        if card is None:
            raise Refusal("no_such_card", name=rest)
        state = self.session.state
        return what, "deck" if state.in_deck(card) else "table" if state.on_table(card) else "discarded"
