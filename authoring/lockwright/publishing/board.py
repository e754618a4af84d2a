"""The teacher's two pages: the board, and the QR code for the projector."""

from lockwright.printing.pictures.qr import qr_code
from lockwright.publishing.app import App
from lockwright.publishing.pages import Scripts, data_url, scripted_page, styles
from lockwright.resources import render
from lockwright.runtime.files import as_bytes
from lockwright.runtime.words import LANGUAGES, phrasebook


def board_html(app: App, addresses: list[str]) -> bytes:
    """Returns the page on which the teacher follows the teams."""
    [pack] = app.packs.values()
    data = {
        "games": [edition["game"] for edition in pack["editions"]],
        "texts": app.texts(),
        "pictures": pack["pictures"],
        "phrases": {code: phrasebook(code) for code in LANGUAGES},
        "addresses": addresses,
    }
    style = styles("desk.css", "board/board.css")
    scripts = Scripts("board/main.js", ("app", "board"), data, online=True)
    return as_bytes(scripted_page("page.html", scripts, title=app.title, style=style))


def projector_html(app: App, address: str) -> bytes:
    """Returns the page that shows the class where to join."""
    language = next(iter(app.packs.values()))["editions"][0]["game"].language
    code = data_url("qr.svg", qr_code(address).encode())
    invitation = phrasebook(language)["print_address"]
    values = {"title": app.title, "language": language, "ground": app.ground, "invitation": invitation}
    return render("board/projector.html", address=address, code=code, **values).encode()
