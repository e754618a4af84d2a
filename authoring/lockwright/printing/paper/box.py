"""The box: its nets, with the game's cover and facts on them."""

from lockwright.printing.card_faces import Piece
from lockwright.printing.games import printing_of
from lockwright.printing.layout.prose import prose
from lockwright.printing.paper.nets import nets_for
from lockwright.printing.pictures.qr import qr_code
from lockwright.printing.press import Press
from lockwright.printing.sizes import Setup


def box_pdf(press: Press, pieces: list[Piece], setup: Setup) -> bytes:
    """Returns the PDF of a box that holds these pieces."""
    game = press.game
    words = press.game.wording
    cards = [piece for piece in pieces if piece["kind"] == "card"]
    card = (cards[0]["size"][0] * setup.scale, cards[0]["size"][1] * setup.scale)
    nets = [
        {
            "page": net.page(setup.paper),
            "bounds": net.bounds,
            "panels": [
                panel._asdict() | {"corners": [start for start, _ in panel.edges()]} for panel in net.panels.values()
            ],
            "cuts": net.cuts,
            "folds": net.folds,
        }
        for net in nets_for(card, len(pieces) * setup.thickness, setup.paper)
    ]
    facts = [
        game.players and words("box_players", players=game.players),
        printing_of(game).playing_time(game),
        game.age and words("box_age", age=game.age),
    ]
    job: dict[str, object] = {
        "nets": nets,
        "heading": prose(game.title, ("", "title")),
        "author": game.author,
        "facts": list(filter(None, facts)),
        "cards": words("box_cards", cards=len(cards)),
        "cover": press.pictures.prepare({game.cover: max(card) * 1.5}, warn=False)[game.cover] if game.cover else None,
        "qr": qr_code(game.address) if game.address else None,
        "address": game.address,
        "credit": press.credit,
        "glue": words("box_glue"),
        "how": words("box_how"),
    }
    return press.run("box.typ", job)[0]
