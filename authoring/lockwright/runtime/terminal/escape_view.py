"""An escape adventure's cards, table, news and rating, drawn in a terminal."""

from lockwright.runtime.escape.adventure import Card, Modifier, Puzzle
from lockwright.runtime.escape.facts import MEET, bits
from lockwright.runtime.escape.session import News, Session
from lockwright.runtime.terminal.console import Screen
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.text.ink import display_width
from lockwright.runtime.text.plain import clock, printable
from lockwright.runtime.widgets import controls_of

_COLOURS = {"red": "red", "blue": "blue", "machine": "green", "code": "yellow"}


class View:
    """Shows the state of an adventure's session on a screen."""

    def __init__(self, screen: Screen, session: Session) -> None:
        self.screen = screen
        self.session = session
        self.words = screen.words
        self.ink = screen.ink

    def _row(self, number: str, title: str, kind: str, colour: str, widths: tuple[int, int] = (0, 0)) -> str:
        title = printable(plain(title))
        padding = " " * max(0, widths[1] - display_width(title))
        number = self.ink(printable(number).rjust(widths[0]), colour, "bold")
        return f"{number}  {title}{padding}  {self.ink(kind, colour or 'dim')}"

    def _heading(self, card: Card, widths: tuple[int, int] = (0, 0)) -> str:
        state = self.session.state
        counts_as = card.paint if state.has("painted", self.session.index[card.name]) else card.type
        kind = self.words(f"type_{counts_as}") + (f" ({card.keypad})" if card.keypad is not None else "")
        if card.team and card.number is not None and not state.has("joined", MEET):
            kind += f" · {printable(card.team)}"
        return self._row(card.label, card.title, kind, _COLOURS.get(counts_as, ""), widths)

    def _labels(self, cards: list[int]) -> str:
        return ", ".join(self.session.cards[card].label for card in cards)

    def _modifier(self, modifier: Modifier) -> str:
        return self.words(f"modifier_{modifier.colour}", value=modifier.value)

    def card(self, index: int) -> None:
        card = self.session.cards[index]
        colour = _COLOURS.get(self.session.cards[index].type, "dim")
        margin = self.ink("┃ ", colour)
        self.screen.line()
        self.screen.line(margin + self._heading(card))
        for phrase, alt in (("alt_front", card.look.alt), ("alt_back", card.look.back_alt)):
            if alt:
                self.screen.say(self.words(phrase, alt=alt), "dim", margin=margin)
        if card.text:
            self.screen.say(card.text, margin=margin)
        for piece in card.pieces:
            head = piece.spoken[: piece.spoken.find(piece.rule)] + piece.rule  # its marks, and its rule
            self.screen.say(head if piece.grid else piece.spoken, margin=margin)
            for row in piece.grid:
                self.screen.line(f"{margin}  {printable(row)}")
        if card.shows:
            self.screen.say(
                self.words("you_see", cards=self._labels([s.card for s in card.shows])), "dim", margin=margin
            )
        for modifier in self.session.adventure.modifiers:
            if modifier.card == index and modifier.step is None and modifier.name not in self.session.unfound:
                self.screen.say(self._modifier(modifier), modifier.colour, margin=margin)
        if any(self.session.steps[step].recalls for step in card.solutions):
            how = self.words("usage", example="discards")
            self.screen.say(f"{self.words('print_recalls')} {how}", "dim", margin=margin)

    def discards(self) -> None:
        state = self.session.state
        cards = [self.session.cards[card] for card in bits(state.turned & state.discarded)]
        self.screen.tell("discard_pile" if cards else "no_discards", "bold")
        for card in sorted(cards, key=lambda card: card.label.rjust(9)):
            self.screen.line(self._heading(card, (6, 0)))

    def backs(self) -> None:
        cards = [
            card
            for index, card in enumerate(self.session.cards)
            if card.back and not self.session.state.has("discarded", index)
        ]
        self.screen.tell("backs" if cards else "search_finds_nothing", "bold")
        for card in sorted(cards, key=lambda card: card.label.rjust(9)):
            self.screen.say(f"{card.label}  {card.look.back_alt}")

    def table(self) -> None:
        session = self.session
        cards = sorted(
            (session.cards[card] for card in bits(session.state.table)),
            key=lambda c: (c.number is not None, c.label.rjust(9)),
        )
        if not session.state.has("joined", MEET):
            cards.sort(key=lambda card: card.team)
        modifiers = [modifier for modifier in session.adventure.modifiers if session.state.satisfies(modifier.when)]
        modifiers = [modifier for modifier in modifiers if modifier.name not in session.unfound]
        numbers = [card.label for card in cards] + [f"+{modifier.value}" for modifier in modifiers]
        titles = [plain(puzzle.title) for puzzle in (*cards, *session.adventure.buttons)]
        widths = (2 + max(map(len, numbers), default=0), min(44, max(map(display_width, titles), default=0)))
        self.screen.tell("on_the_table", "bold")
        for card in cards:
            self.screen.line(self._heading(card, widths))
        for modifier in modifiers:
            self.screen.line(self._row(f"+{modifier.value}", "", self._modifier(modifier), modifier.colour, widths))
        self.buttons(widths)
        self.purse()

    def purse(self) -> None:
        session = self.session
        for index, counter in enumerate(session.adventure.counters):
            self.screen.tell("counter", "yellow", title=counter.title, left=session.rules.balance(session.state, index))

    def buttons(self, widths: tuple[int, int] = (0, 0)) -> None:
        for button in self.session.adventure.buttons:
            self.screen.line(self._row("•", button.title, f"button {printable(button.name)}", "green", widths))

    def widget(self, machine: Puzzle, command: str) -> None:
        widget = machine.widget
        assert widget
        self.screen.say(machine.title or machine.name, "bold")
        if isinstance(machine, Card) and machine.text:
            self.screen.say(machine.text)
        if widget.alt:
            self.screen.tell("alt_front", "dim", alt=widget.alt)
        controls = controls_of(widget)
        for line in controls.drawn(self.words, self.session.standing.get(machine.name, 0)):
            self.screen.line(f"  {line}")
        usage = self.words("usage", example=f"{command} {controls.example}")
        self.screen.say(f"{self.words(controls.prompt, **widget.setup)} {usage}", "dim")

    def news(self, news: News) -> None:
        for said in news.notes:
            self.screen.say(said)
        if news.phrase:
            self.screen.tell(news.phrase, {"right": "green", "wrong": "red"}.get(news.result, "dim"), **news.values)
        if news.says:
            self.screen.say(news.says)
        for card in sorted(news.turned, key=lambda card: not self.session.cards[card].shows):
            self.card(card)
        unseen = [m for m in news.gained if m.step is not None or m.hidden]  # the others are on their cards
        notes = [(self.words("gained", modifier=self._modifier(m)), m.colour) for m in unseen]
        for painted in (self.session.cards[card] for card in news.painted):
            notes.append((self.words(f"painted_{painted.paint}", card=painted.label), painted.paint))
        for title, paid, earned, left in news.counted:
            phrase = "counter_traded" if paid and earned else "counter_paid" if paid else "counter_earned"
            notes.append((self.words(phrase, title=title, paid=paid, earned=earned, left=left), "yellow"))
        if news.joined:
            notes.append((self.words("teams_meet" if MEET in news.joined else "teams_talk"), "green"))
        if news.clock is not None:
            notes.append((self.words("clock_set", time=clock(news.clock)), "yellow"))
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
        session = self.session
        screen = self.screen
        screen.line()
        screen.tell("you_won" if session.ending == "won" else "you_lost", "bold")
        if session.reached and session.reached.title:
            screen.say(session.reached.title, "bold")
        if session.reached and session.reached.alt:
            screen.tell("alt_front", "dim", alt=session.reached.alt)
        if session.reached and session.reached.text:
            screen.say(session.reached.text)
        timer = session.timer
        stars = self.ink("★" * session.stars + "☆" * (5 - session.stars), "yellow")
        screen.line(f"  {stars}  {self.words('stars', stars=session.stars)}")
        rows = [("stat_time", f"{clock(timer.played)} / {clock(timer.par)}")]
        rows.append(("stat_hints", str(session.hints_taken)))
        rows += [
            (f"stat_{cause}", f"{clock(timer.lost[cause])} ({timer.mistakes[cause]})")
            for cause in ("penalty", "code", "machine")
        ]
        if story := timer.lost["story"]:
            rows.append(("stat_story", f"{'−' if story < 0 else ''}{clock(story)}"))
        width = max(len(self.words(name)) for name, _ in rows)
        for name, value in rows:
            screen.line(f"  {self.words(name).ljust(width)}  {value}")
