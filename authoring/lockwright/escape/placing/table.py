"""All of a game's puzzles on one table: kept from clashing, marked where they could be mixed up, and put on cards."""

from itertools import combinations, count

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.placing.laying import SeenPuzzle, put
from lockwright.escape.placing.mixing import Clash, PuzzleInPlay, Sight, clash_of, need_marks, taken_near
from lockwright.escape.placing.placer import PuzzlePlacer
from lockwright.findings import Phrase
from lockwright.puzzles.kind import BadData
from lockwright.puzzles.marks import PLAIN_MARKS, patterns_of, picture_of_mark
from lockwright.runtime.escape.pieces import PuzzlePiece


def _in_play(placer: PuzzlePlacer, seen: SeenPuzzle | None = None) -> PuzzleInPlay:
    seen = seen or placer.seen
    assert seen
    return PuzzleInPlay(placer.placed.kind, placer.placed.step, seen)


def _is_printed(placer: PuzzlePlacer) -> bool:
    return placer.dealing is not None and placer.dealing.deal in placer.dealing.printed


def _is_of_stock(placer: PuzzlePlacer) -> bool:
    definition = placer.definition
    return not (definition.given or definition.own_things or definition.kind == "cipher")


class PuzzleTable:
    """The puzzles of one edition, taken together, with what a team can see of them at once."""

    def __init__(self, draft: Draft, placers: list[PuzzlePlacer], sight: Sight) -> None:
        self.draft = draft
        self.placers = [placer for placer in placers if placer.seen]
        self.sight = sight
        self.files = draft.names.texts.assets.files

    def separate(self, movable: list[PuzzlePlacer]) -> None:
        """Deals these puzzles again where they clash with another, and reports each clash that remains.

        Of two that clash, one that is not in print gives way first, and otherwise the later one.
        """
        sound = [placer for placer in self.placers if placer.placed.is_proved]
        fixed = [placer for placer in sound if placer not in movable]
        order = fixed + sorted(
            (placer for placer in sound if placer in movable), key=lambda each: not _is_printed(each)
        )
        for position, placer in enumerate(order):
            earlier = order[:position]
            rivals = [other for other in earlier if self._clash(placer, other)]
            if rivals and not (placer in movable and self._deal_clear_of(placer, earlier, sound)):
                for rival in (rival for rival in rivals if rival in movable):
                    self._deal_clear_of(rival, [other for other in order[: position + 1] if other is not rival], sound)
        for first, second in combinations(sound, 2):
            if clash := self._clash(second, first):
                self._report(second, first, clash)

    def _clash(self, placer: PuzzlePlacer, other: PuzzlePlacer, seen: SeenPuzzle | None = None) -> Clash | None:
        return clash_of(_in_play(placer, seen), _in_play(other), self.sight, self.files)

    def _deal_clear_of(self, placer: PuzzlePlacer, settled: list[PuzzlePlacer], everyone: list[PuzzlePlacer]) -> bool:
        """Deals a puzzle again, so that it clashes with none of the settled ones.

        It keeps clear of the puzzles that come after it too, if there are enough things for that.
        """
        for others in ([other for other in everyone if other is not placer], settled):

            def will_do(seen: SeenPuzzle, others: list[PuzzlePlacer] = others) -> bool:
                return not any(self._clash(placer, other, seen) for other in others)

            if placer.deal_again(taken_near(_in_play(placer), list(map(_in_play, others)), self.sight), will_do):
                return True
        return False

    def _report(self, placer: PuzzlePlacer, other: PuzzlePlacer, clash: Clash) -> None:
        card, rival = (self.draft.cards[index].name for index in clash.cards)
        shares_a_card = not set(placer.cards).isdisjoint(other.cards)
        if _is_of_stock(placer) and _is_of_stock(other) and not shares_a_card:
            return  # Lockwright has run out of things, and their marks keep the two apart
        assert placer.seen
        where = Phrase("on `{card}` and on `{rival}`, which can be on the table together", card=card, rival=rival)
        message = Phrase(
            "“{thing}” means one thing in this puzzle and another in that of `{other}`, and players see both {where}",
            thing=placer.seen.looks[clash.thing].word,
            other=other.lock.name,
            where=Phrase("on `{card}`", card=card) if card == rival else where,
        )
        hint = Phrase("give one of them other things or signs, or discard its cards before the other's come out")
        placer.report("mixed-puzzles", placer.definition.where("kind"), message, hint)

    def marks(self) -> dict[int, int]:
        """Returns the mark of each puzzle that needs one, by its step. One that is in print keeps its mark."""
        rivals: dict[int, list[int]] = {placer.placed.step: [] for placer in self.placers}
        for first, second in combinations(self.placers, 2):
            if need_marks(_in_play(first), _in_play(second), self.sight):
                rivals[first.placed.step].append(second.placed.step)
                rivals[second.placed.step].append(first.placed.step)
        marks: dict[int, int] = {}
        for placer in self.placers:
            step = placer.placed.step
            printed = placer.dealing.printed if placer.dealing else []
            kept = int(printed[0].get("mark", 0)) if len(printed) == 1 else 0
            if kept and all(marks.get(rival) != kept for rival in rivals[step]):
                marks[step] = kept
        for step in (step for step in rivals if rivals[step] and step not in marks):
            # While there are patterns enough, no two puzzles of a game share one, whatever their kinds.
            in_use = set(marks.values()) if len(marks) < PLAIN_MARKS else {marks.get(rival) for rival in rivals[step]}
            marks[step] = next(mark for mark in count(1) if mark not in in_use)
        return marks

    def lay(self, marks: dict[int, int]) -> None:
        """Puts every piece on its card. A piece that two puzzles share is there once, with the marks of both."""
        texts = self.draft.names.texts
        laid: list[tuple[object, PuzzlePiece]] = []
        for placer in sorted(self.placers, key=lambda each: each.is_waiting):
            assert placer.seen
            texts.pictures += [
                art for art in dict.fromkeys(placer.seen.say.pictures.values()) if art not in texts.pictures
            ]
            cards = [self.draft.cards[card] for card in placer.cards]
            try:
                for position, piece in enumerate(placer.pieces):
                    if not piece.spoken:
                        continue  # its clues are all in the card's own art or text
                    face = placer.seen.face_of(position)
                    shared = next((other for other_face, other in laid if other_face == face), None)
                    if shared is None:
                        put(cards[position], piece, cards[0], placer.definition)
                        laid.append((face, piece))
                    if mark := marks.get(placer.placed.step):
                        self._add_mark(shared or piece, mark, placer)
            except BadData as fault:
                placer.report(fault.rule, fault.span, fault.message, fault.hint)

    def _add_mark(self, piece: PuzzlePiece, mark: int, placer: PuzzlePlacer) -> None:
        assert placer.seen
        say = placer.seen.say
        assets = self.draft.names.texts.assets
        piece.marks.append(assets.drawing(picture_of_mark(mark), placer.definition.where("kind")))
        in_words = say("mark", pattern=say.all_of(say(f"mark_{name}") for name in patterns_of(mark)))
        piece.spoken = f"{in_words}\n{piece.spoken}"
