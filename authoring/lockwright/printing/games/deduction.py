"""A clue game on paper."""

from lockwright.findings import listing
from lockwright.printing.card_faces import Piece, bare_face
from lockwright.printing.games import RuleParagraph
from lockwright.printing.layout.contract import Face
from lockwright.printing.sizes import CARD_SIZES, Size
from lockwright.runtime.deduction.deck import ClueDeck

USUAL_CARD = CARD_SIZES["square"]
HAS_NUMBERED_BACKS = False
TOKEN_SIZE: Size = (26, 26)
BOARD_SIZE: Size = (90, 180)
LINK_STRENGTHS = ("strong", "slight", "weak")
# An icon and its colour for each paragraph of the rules.
_CLUE_SIGNS = [
    ("key", "back"), ("start", "back"), ("strong", "machine"), ("other", "grey"), ("bonus", "back"),
    ("weak", "red"), ("penalty", "grey"), ("key", "back"), ("place", "grey"),
]  # fmt: skip


def card_faces(deck: ClueDeck, on_screen: bool) -> list[Face]:
    """Returns what is on each card, which is the same on screen as on paper."""
    faces = [bare_face(card) for card in deck.cards]
    for face, card in zip(faces, deck.cards, strict=True):
        # A word under a picture steers the players, so it is printed only where the layout has a place for it.
        if card.art and card.look.layout.base in ("clue", "full") and "title" not in card.look.layout.boxes:
            face["title"] = None
    return faces


def components(deck: ClueDeck, card: Size) -> list[Piece]:
    """Returns the tiles, the tokens, the tracker, and the Leader's screen with its base."""
    words = deck.wording
    rules = deck.rules

    def piece(kind: str, size: Size, name: str = "", **more: object) -> Piece:
        return {"kind": kind, "name": name or kind, "size": size, "landscape": size is BOARD_SIZE, **more}

    turns = [words("print_remove", count=count) for count in rules.remove]
    return [
        *(piece("tile", card, f"tile-{link}", link=link, words=words(f"link_{link}")) for link in LINK_STRENGTHS),
        *(
            piece("token", TOKEN_SIZE, f"token-{link}-{n + 1}", link=link)
            for link in LINK_STRENGTHS
            for n in range(rules.tokens)
        ),
        *(piece("bonus", TOKEN_SIZE, f"bonus-{n + 1}") for n in range(rules.bonus)),
        piece("marker", TOKEN_SIZE, "turn-token"),
        piece("tracker", BOARD_SIZE, words=words("print_tracker"), turns=turns, note=words("print_removed")),
        piece(
            "screen", BOARD_SIZE, words=deck.title[:60], links={link: words(f"print_{link}") for link in LINK_STRENGTHS}
        ),
        piece("base", BOARD_SIZE, slots=rules.offer, words=words("print_base"), note=words("print_base_line")),
    ]


def rules(deck: ClueDeck) -> list[RuleParagraph]:
    """Returns the rules, with this deck's own counts in them."""
    words = deck.wording
    removals = listing(deck.rules.remove, words("then"), most=99)
    lines = words("rules_deduction", **vars(deck.rules) | {"remove": removals}).split("\n")
    return [RuleParagraph(line, *sign) for line, sign in zip(lines, _CLUE_SIGNS, strict=True)]


def playing_time(deck: ClueDeck) -> str:
    """Returns nothing, since a clue game has no set time."""
    return ""


def pictured_rules(deck: ClueDeck) -> dict[str, str]:
    """Returns nothing, since a clue game's rules are not told in pictures."""
    return {}
