"""What has been dealt stays put: the lock holds each puzzle whole, under a digest of what was asked for."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from lockwright.memory import Memory, digest_of
from lockwright.runtime.text.plain import fold
from lockwright.source.locks.lock_file import Deal
from lockwright.source.yaml.writing import as_text

Dealer = Callable[
    [str, list[Any]], tuple[str, list[Any]]
]  # from a salt and the earlier pieces, to an answer and pieces
_DEALT: Memory[tuple[str, list[Any]]] = Memory(500)


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


class Deals:
    """The puzzles that the lock file has, and those that this check has taken from it or dealt anew."""

    def __init__(self, earlier: dict[str, list[Deal]]) -> None:
        self.earlier = {fold(name): deals for name, deals in earlier.items()}
        self.recorded: dict[str, list[Deal]] = {}
        self._unclaimed: list[Deal] | None = None
        self._title = ""

    def begin(self, title: str, names: list[str]) -> None:
        """Takes note of the game's title and of the names of its cards and buttons.

        A puzzle whose card has gone may be that of a card that was renamed by hand.
        """
        if self._unclaimed is None:
            gone = self.earlier.keys() - set(map(fold, names))
            self._unclaimed = [deal for name in sorted(gone) for deal in self.earlier[name]]
            self._title = title

    def answers_besides(self, owner: str) -> set[str]:
        others = (
            deals
            for known in (self.earlier, self.recorded)
            for name, deals in known.items()
            if fold(name) != fold(owner)
        )
        return {deal["answer"] for deals in others for deal in deals} | {
            d["answer"] for d in self.recorded.get(owner, ())
        }

    def of(self, owner: str, asked: object, dealer: Dealer, context: object = None) -> tuple[Deal, list[Deal]]:
        """Returns the deal, and those that may be in print in its place: itself, if the lock file has it.

        `context` is all that the dealer reads besides what is `asked`. This raises what the dealer does.
        """
        digest = _digest(asked)
        own = self.recorded.get(owner, [])
        earlier = self.earlier.get(fold(owner), [])
        deal = next((each for each in (*own, *earlier, *(self._unclaimed or ())) if each["of"] == digest), None)
        printed = earlier if deal is None else [deal]
        if deal is None:
            # With the same salt, what the change does not touch comes out as before.
            first = Deal(of="", salt=_digest([self._title, fold(owner)]), answer="", pieces=[])
            before = next(iter(own + earlier), first)
            salt = before["salt"]
            # A dealer avoids the other puzzles' answers, so they are among what it reads.
            request = digest_of(digest, salt, before["pieces"], context, sorted(self.answers_besides(owner)))
            answer, pieces = _DEALT.recall(request, lambda: dealer(salt, before["pieces"]))
            deal = {"of": digest, "salt": salt, "answer": answer, "pieces": as_text(pieces)}
        if self._unclaimed and deal in self._unclaimed:
            self._unclaimed.remove(deal)
        if deal not in own:
            self.recorded[owner] = [*own, deal]
        return deal, printed

    def replace(self, owner: str, old: Deal, new: Deal) -> None:
        self.recorded[owner] = [new if deal == old else deal for deal in self.recorded[owner]]
