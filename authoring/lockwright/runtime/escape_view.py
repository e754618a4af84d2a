"""An escape adventure's cards, table, news and rating, drawn in a terminal."""

from lockwright.runtime.adventure import Card, Modifier, Puzzle
from lockwright.runtime.answers import controls
from lockwright.runtime.console import Screen
from lockwright.runtime.emphasis import plain
from lockwright.runtime.facts import bits
from lockwright.runtime.session import News, Session
from lockwright.runtime.terminal import display_width
from lockwright.runtime.text import clock, printable

_COLOURS = {"red": "red", "blue": "blue", "machine": "green", "code": "yellow"}


class View:
    def __init__(self, screen: Screen, session: Session) -> None:
        self.screen, self.session, self.words, self.ink = screen, session, screen.words, screen.ink

    def _row(self, number: str, title: str, kind: str, colour: str, widths: tuple[int, int] = (0, 0)) -> str:
        title = printable(plain(title))
        padding = " " * max(0, widths[1] - display_width(title))
        number = self.ink(printable(number).rjust(widths[0]), colour, "bold")
        return f"{number}  {title}{padding}  {self.ink(kind, colour or 'dim')}"

    def _heading(self, card: Card, widths: tuple[int, int] = (0, 0)) -> str:
        kind = self.words(f"type_{card.type}") + (f" ({card.keypad})" if card.keypad is not None else "")
        return self._row(card.label, card.title, kind, _COLOURS.get(card.type, ""), widths)

    def _labels(self, cards: list[int]) -> str:
        return ", ".join(self.session.cards[card].label for card in cards)

    def _modifier(self, modifier: Modifier) -> str:
        return self.words(f"modifier_{modifier.colour}", value=modifier.value)

    def card(self, index: int) -> None:
        card, colour = self.session.cards[index], _COLOURS.get(self.session.cards[index].type, "dim")
        margin = self.ink("┃ ", colour)
        self.screen.line()
        self.screen.line(margin + self._heading(card))
        if card.text:
            self.screen.say(card.text, margin=margin)
        if card.shows:
            self.screen.say(
                self.words("you_see", cards=self._labels([s.card for s in card.shows])), "dim", margin=margin
            )
        for modifier in self.session.adventure.modifiers:
            if modifier.card == index and modifier.step is None:
                self.screen.say(self._modifier(modifier), modifier.colour, margin=margin)

    def table(self) -> None:
        session = self.session
        cards = sorted(
            (session.cards[card] for card in bits(session.state.table)),
            key=lambda c: (c.number is not None, c.label.rjust(9)),
        )
        modifiers = [modifier for modifier in session.adventure.modifiers if session.state.satisfies(modifier.when)]
        numbers = [card.label for card in cards] + [f"+{modifier.value}" for modifier in modifiers]
        titles = [plain(puzzle.title) for puzzle in (*cards, *session.adventure.buttons)]
        widths = (2 + max(map(len, numbers), default=0), min(44, max(map(display_width, titles), default=0)))
        self.screen.tell("on_the_table", "bold")
        for card in cards:
            self.screen.line(self._heading(card, widths))
        for modifier in modifiers:
            self.screen.line(self._row(f"+{modifier.value}", "", self._modifier(modifier), modifier.colour, widths))
        self.buttons(widths)

    def buttons(self, widths: tuple[int, int] = (0, 0)) -> None:
        for button in self.session.adventure.buttons:
            self.screen.line(self._row("•", button.title, f"button {printable(button.name)}", "green", widths))

    def widget(self, machine: Puzzle, command: str) -> None:
        widget = machine.widget
        assert widget
        self.screen.say(machine.title or machine.name, "bold")
        if widget.kind in ("toggles", "sequence"):
            cells = [
                f"[{n} {printable(label)}]" if widget.labels else f"[{n}]"
                for n, label in enumerate(controls(widget), 1)
            ]
            width = max(map(display_width, cells))
            for start in range(0, len(cells), widget.columns):
                self.screen.line("  " + " ".join(cell.ljust(width) for cell in cells[start : start + widget.columns]))
        for number, dial in enumerate(widget.dials, 1):
            labels = "  ".join(f"[{n} {printable(label)}]" for n, label in enumerate(dial, 1))
            self.screen.line(f"  {self.words('dial', number=number)}  {labels}")
        shape = " ".join("1" * len(widget.dials)) or {"keypad": "123", "text": "…"}.get(widget.kind, "1 2")
        self.screen.say(
            f"{self.words(f'enter_{widget.kind}')} {self.words('usage', example=f'{command} {shape}')}", "dim"
        )

    def news(self, news: News) -> None:
        if news.phrase:
            self.screen.tell(news.phrase, {"right": "green", "wrong": "red"}.get(news.result, "dim"), **news.values)
        if news.says:
            self.screen.say(news.says)
        for card in sorted(news.turned, key=lambda card: not self.session.cards[card].shows):
            self.card(card)
        notes = [
            (self.words("gained", modifier=self._modifier(m)), m.colour) for m in news.gained if m.step is not None
        ]
        if news.discarded:
            notes.append((self.words("discard", cards=self._labels(news.discarded)), "dim"))
        if news.seconds:
            phrase, colour = ("time_lost", "red") if news.seconds < 0 else ("time_gained", "green")
            notes.append((self.words(phrase, time=clock(news.seconds)), colour))
        if notes and news.turned:
            self.screen.line()
        for note, colour in notes:
            self.screen.say(note, colour)

    def rating(self) -> None:
        session, screen = self.session, self.screen
        screen.line()
        screen.tell("you_won" if session.ending == "won" else "you_lost", "bold")
        stars = self.ink("★" * session.stars + "☆" * (5 - session.stars), "yellow")
        screen.line(f"  {stars}  {self.words('stars', stars=session.stars)}")
        rows = [("stat_time", f"{clock(session.played)} / {clock(session.adventure.seconds)}")]
        rows.append(("stat_hints", str(sum(session.hints.values()))))
        rows += [
            (f"stat_{cause}", f"{clock(session.lost[cause])} ({session.mistakes[cause]})")
            for cause in ("penalty", "code", "machine")
        ]
        if story := session.lost["story"]:
            rows.append(("stat_story", f"{'−' if story < 0 else ''}{clock(story)}"))
        width = max(len(self.words(name)) for name, _ in rows)
        for name, value in rows:
            screen.line(f"  {self.words(name).ljust(width)}  {value}")
