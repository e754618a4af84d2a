"""What turning a card, or an outcome, does: discards, paint and endings."""

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.lowering.names import Names
from lockwright.runtime.escape.adventure import Ending, plain_endings
from lockwright.runtime.escape.facts import PLAIN_LOSS, PLAIN_WIN, Effect
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.media.assets import Assets
from lockwright.source.model import escape as source


class Effects:
    """Lowers `discards`, `paints`, `wins`, `loses` and `ends` to effects, and collects the game's endings."""

    def __init__(self, draft: Draft, assets: Assets) -> None:
        self.draft = draft
        self.endings = plain_endings()
        self._ending_names = Names(draft.names.texts)
        for name, written in draft.scenario.endings.items():
            self._ending_names.define(name, "ending", len(self.endings))
            ending = Ending(name=str(name), loses=written.loses, stars=0 if written.loses else written.stars)
            ending.title = draft.names.text(written.title, name, "ending")
            ending.text = draft.names.text(written.text, name, "ending")
            ending.art = assets.image(written.art)
            ending.sound = assets.sound(written.sound)
            ending.alt = str(written.alt or "")
            self.endings.append(ending)
            if written.loses and written.has("stars") and written.stars:
                draft.fault(
                    written.where("stars"),
                    Phrase("an ending that loses cannot have `stars`"),
                    Phrase("remove one of them"),
                    name,
                )

    def of(self, part: source.Card | source.Outcome, owner: str) -> list[Effect]:
        effects = [*self._discards(part, owner), *self._paints(part, owner)]
        endings = ([PLAIN_WIN] if part.wins else []) + self.ends(part, owner)
        return effects + [Effect("loss" if self.endings[ending].loses else "win", ending) for ending in endings]

    def ends(self, part: source.Card | source.Response, owner: str) -> list[int]:
        """Returns the endings of its `ends` and its `loses`, the one that counts first."""
        named = self._ending_names.find(part.ends, owner, "ending") if part.ends else None
        endings = ([named.position] if named else []) + ([PLAIN_LOSS] if part.loses else [])
        return sorted(endings, key=lambda ending: not self.endings[ending].loses)

    def _discards(self, part: source.Card | source.Outcome, owner: str) -> list[Effect]:
        names = self.draft.names
        effects = {}
        for name, condition in part.discards.items():
            if named := names.find(name, owner, "card"):
                after = names.cards(condition.after, owner) if condition else []
                effects[named.position] = Effect("discarded", named.position, tuple(after))
        return list(effects.values())

    def _paints(self, part: source.Card | source.Outcome, owner: str) -> list[Effect]:
        draft = self.draft
        effects = []
        for name, colour in part.paints.items():
            for index in draft.names.cards([name], owner):
                card = draft.cards[index]
                if card.paint not in ("", colour):
                    message = Phrase(
                        "`{card}` is painted {paint} elsewhere, and a card is painted only once",
                        card=card.name,
                        paint=card.paint,
                    )
                    draft.fault(name.span, message, Phrase("give all its paints one colour"), owner)
                elif isinstance(card.number, str) or (card.number is None and index in draft.starts):
                    message = Phrase(
                        "a {colour} card is added to others, and `{card}` has no whole number",
                        colour=colour,
                        card=card.name,
                    )
                    draft.fault(name.span, message, Phrase("give it a whole number as its `number`"), owner)
                else:
                    card.paint = colour
                    effects.append(Effect("painted", index))
        return effects
