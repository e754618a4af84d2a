"""app.html: the companion and the virtual table for one or more games, in one file."""

from lockwright.printing.documents import rules_of
from lockwright.printing.faces import pieces
from lockwright.printing.press import Press
from lockwright.printing.screen import ScreenFaces
from lockwright.printing.sizes import USUAL_CARD
from lockwright.publishing.pages import data_url, scripted
from lockwright.resources import TEMPLATES, render
from lockwright.runtime.adventure import Adventure
from lockwright.runtime.fingerprint import fingerprints_of
from lockwright.runtime.pack import Pack
from lockwright.runtime.words import LANGUAGES, phrasebook


class App:
    def __init__(self) -> None:
        self.faces = ScreenFaces()
        self._packs: dict[str, dict[str, object]] = {}
        self._editions: dict[str, list[dict[str, object]]] = {}
        self._heads: dict[str, tuple[str, str]] = {}

    def add(self, pack: Pack, press: Press) -> None:
        """Add the edition that is on the press, the original first."""
        game, fingerprints = press.game, fingerprints_of(pack)
        key = f"{pack.slug} {fingerprints.rules}"
        if key not in self._packs:
            pictures = game.app_pictures() if isinstance(game, Adventure) else set()
            sounds = game.sounds() if isinstance(game, Adventure) else {game.music} - {""}
            self._heads[key] = (game.title, game.language)
            self._packs[key] = {
                "slug": pack.slug,
                "kind": pack.kind,
                "fingerprint": fingerprints.game,
                "rules": fingerprints.rules,
                "cover": _picture(press, game.cover) if game.cover else "",
                "pictures": {name: _picture(press, name) for name in sorted(pictures)},
                "sounds": {name: data_url(name, pack.assets[name]) for name in sorted(sounds)},
                "editions": self._editions.setdefault(key, []),
            }
        press.progress("drawing the cards for the app")
        cards = pieces(game, USUAL_CARD[pack.kind])
        faces = {name: face["svg"] for name, face in self.faces.draw(press, cards).items()}
        own = [card for card in cards if card.get("has-own-back")]
        backs = {name: face["svg"] for name, face in self.faces.draw(press, own, "back").items()}
        rules = "\n".join(rule.text for rule in rules_of(game))
        self._editions[key].append({"game": game, "faces": faces, "backs": backs, "rules": rules})

    def first_faces(self) -> object:
        return next((editions[0]["faces"] for editions in self._editions.values()), {})

    def html(self) -> bytes:
        unused = ("help_", "rules_")  # the terminal's help; each edition carries its own rules
        phrases = {code: {k: v for k, v in phrasebook(code).items() if not k.startswith(unused)} for code in LANGUAGES}
        return render(
            "app/app.html",
            title=" · ".join(title for title, _ in self._heads.values()),
            language=next(iter(self._heads.values()))[1],
            style=(TEMPLATES / "app/app.css").read_text(encoding="utf-8"),
            **scripted(
                "app/main.js",
                ("app",),
                {"packs": list(self._packs.values()), "shared": self.faces.shared(), "phrases": phrases},
            ),
        ).encode()


def _picture(press: Press, asset: str) -> str:
    [file] = press.pictures.prepare({asset: press.pictures.width_to_fit(asset, (73, 73))}, warn=False).values()
    return data_url(file, (press.root / file).read_bytes())
