"""What a new numbering means for cards that are printed already."""

import contextlib
from typing import TYPE_CHECKING, NamedTuple

from lockwright.escape.numbering import assign
from lockwright.escape.placing.machines import answer_of_deal
from lockwright.findings import Phrase, listing
from lockwright.pipeline.checked import Checked
from lockwright.runtime.shape import Damaged
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.keeping import PRINT_RECORD, kept
from lockwright.source.locks.lock_file import SECTIONS, Deal

if TYPE_CHECKING:
    from lockwright.pipeline.reprints.printed_items import PrintedItem


class NewNumber(NamedTuple):
    """A number that has been assigned, with the one that was recorded before, if any."""

    name: str
    old: int | None
    new: int | str


def changes(checked: Checked) -> list[NewNumber]:
    """Returns numbers that are newly assigned, and recorded ones that now differ, typed since or not."""
    earlier = checked.earlier.folded()
    now = checked.pack.numbers() if checked.pack else {}
    known = [name for name in now if name in checked.lock.numbers or fold(name) in earlier.numbers]
    found = [NewNumber(name, earlier.numbers.get(fold(name)), now[name]) for name in known]
    found += [
        NewNumber(f"{name} keypad", earlier.keypads.get(fold(name)), n) for name, n in checked.lock.keypads.items()
    ]
    # After a merge, a number may have been printed on either branch.
    # It may also have been changed in the lock file itself, since cards were last made.
    for side in (*(checked.sides or ()), checked.last_printed):
        numbers = side.folded().numbers
        found += [NewNumber(name, numbers[fold(name)], now[name]) for name in known if fold(name) in numbers]
    # A typed number is not in the lock file, but it is on the cards that have been printed.
    for card in printed_deck(checked) or ():
        if card.name in now and card.number.isdecimal() and str(now[card.name]) != card.number:
            found = [each for each in found if (each.name, each.old) != (card.name, None)]
            found.append(NewNumber(card.name, int(card.number), now[card.name]))
    return [change for change in dict.fromkeys(found) if change.old != change.new]


def printed_deck(checked: Checked) -> "list[PrintedItem] | None":
    """Returns the cards that were last printed whole in the game's own language, if any are recorded."""
    if not checked.snapshot.exists(kept(checked.file, PRINT_RECORD)):
        return None
    from lockwright.pipeline.reprints.print_record import read_print_record

    with contextlib.suppress(Damaged):
        decks = (
            deck.cards for deck in read_print_record(checked.file).decks[::-1] if deck.kind.language == checked.language
        )
        return next(decks, None)
    return None


def departed(checked: Checked) -> dict[str, int]:
    """Returns the recorded numbers of names that the game no longer has: removed, or renamed."""
    now = set(map(fold, checked.pack.numbers())) if checked.pack else set()
    return {name: number for name, number in checked.earlier.numbers.items() if fold(name) not in now}


def renamings(checked: Checked) -> str:
    """Returns what to tell a designer when names have gone and others have come, with other numbers."""
    arrived = {change.name: change.new for change in changes(checked) if change.old is None and " " not in change.name}
    gone = {name: number for name, number in departed(checked).items() if number not in arrived.values()}
    if not (gone and arrived):
        return ""
    was, now = (listing(f"`{name}` ({number})" for name, number in names.items()) for names in (gone, arrived))
    keep = f"number: {next(iter(gone.values()))}" if len(gone) == 1 else "number"
    return (
        f"Gone from the game: {was}. New in it: {now}. A renamed card counts as new, and gets a new number; "
        f"to keep the one that is printed, give it `{keep}`. `lockwright rename` keeps it by itself."
    )


def dealt_again(checked: Checked) -> list[str]:
    """Returns the cards whose piece of a puzzle is no longer the recorded one."""
    return [name for placed in checked.analysis.placed for name in placed.changed] if checked.analysis else []


class NewDeal(NamedTuple):
    """A puzzle or a machine that has been dealt again. A machine's answer is a shortest run of presses."""

    name: str  # of its card or button
    old: str
    new: str

    def told(self) -> Phrase:
        """Returns the change in words."""
        if self.old == self.new:
            return Phrase(
                "the puzzle of `{name}` is dealt again, and its answer stays {old}", name=self.name, old=self.old
            )
        return Phrase(
            "the puzzle of `{name}` is dealt again: its answer was {old}, and is now {new}",
            name=self.name,
            old=self.old,
            new=self.new,
        )


def new_deals(checked: Checked) -> list[NewDeal]:
    """Returns each recorded puzzle whose place another has taken."""
    earlier = checked.earlier.folded().puzzles
    found = []
    # A lock that has been renamed by hand leaves its deal behind, and gets another.
    kept = [deal for deals in checked.lock.puzzles.values() for deal in deals]
    left = [
        deals
        for name, deals in earlier.items()
        if name not in checked.lock.folded().puzzles and not any(deal in kept for deal in deals)
    ]
    arrived = [name for name in checked.lock.puzzles if fold(name) not in earlier]
    for name, deals in checked.lock.puzzles.items():
        recorded = earlier.get(fold(name)) or (left[0] if len(left) == len(arrived) == 1 else [])
        replaced = [old for old in recorded if not any(_is_same_puzzle(old, deal) for deal in deals)]
        fresh = [deal for deal in deals if not any(_is_same_puzzle(old, deal) for old in recorded)]
        # With none that is fresh, a solution has been removed, unless two branches have each dealt this one.
        successors = fresh or (deals if checked.sides else [])
        for position, old in enumerate(replaced if successors else ()):
            new = successors[min(position, len(successors) - 1)]
            found.append(NewDeal(name, answer_of_deal(old), answer_of_deal(new)))
    changed = {deal.name for deal in found if deal.old != deal.new}
    return [deal for deal in dict.fromkeys(found) if deal.old != deal.new or deal.name not in changed]


def _is_same_puzzle(first: Deal, second: Deal) -> bool:
    return first["answer"] == second["answer"] and first["pieces"] == second["pieces"]


def lock_changes(checked: Checked) -> list[Phrase]:
    """Returns in words each way in which recording the game's numbers and puzzles would change its lock file."""
    told = []
    for name, old, new in changes(checked):
        if old is None:
            told.append(Phrase("`{name}` gets the number {new}", name=name, new=new))
        else:
            told.append(Phrase("`{name}` moves from {old} to {new}", name=name, old=old, new=new))
    redealt = new_deals(checked)
    told += [deal.told() for deal in redealt]
    earlier = checked.earlier.folded()
    now = checked.lock.folded()
    for name, deals in checked.lock.puzzles.items():
        if deals != earlier.puzzles.get(fold(name)) and name not in (deal.name for deal in redealt):
            told.append(Phrase("the puzzle of `{name}` is recorded as it is now", name=name))
    for section in SECTIONS:
        left = (name for name in checked.earlier.section(section) if fold(name) not in now.section(section))
        told += [Phrase("the entry for `{name}` is dropped, since it is no longer needed", name=name) for name in left]
    return list(dict.fromkeys(told))


def marked_anew(checked: Checked) -> list[str]:
    """Returns the cards whose piece is the recorded one, and now carries a mark, or another mark."""
    return [name for placed in checked.analysis.placed for name in placed.remarked] if checked.analysis else []


def to_print_again(checked: Checked) -> list[str]:
    """Returns the cards that differ from those printed. With no record of that, those whose numbers or puzzles have."""
    if checked.pack and (deck := printed_deck(checked)):
        from lockwright.pipeline.reprints.printed_items import not_among, printed_cards

        game = checked.pack.editions[0]
        changed = {card.name for card in not_among(printed_cards(game), deck)}
        return [card.name for card in game.cards if card.name in changed]
    names = [change.name for change in changes(checked)]
    if checked.analysis is None:
        return names
    stale = assign.to_print_again(checked.analysis.design, set(names)) + dealt_again(checked) + marked_anew(checked)
    # After a merge, the other branch may have printed its own deal. A lock that is new has all its pieces to print.
    redealt = {deal.name for deal in new_deals(checked)} if checked.sides else set()
    redealt |= {name for name in checked.lock.puzzles if fold(name) not in checked.earlier.with_returning().puzzles}
    kept = [deal for deals in checked.earlier.puzzles.values() for deal in deals]
    redealt = {
        name for name in redealt if checked.sides or not all(deal in kept for deal in checked.lock.puzzles[name])
    }
    pieces = (placed.report.get("pieces") for placed in checked.analysis.placed if placed.on in redealt)
    stale += [card for cards in pieces if isinstance(cards, dict) for card in cards]
    return list(dict.fromkeys(stale + [name.removesuffix(" keypad") for name in names if " " in name]))
