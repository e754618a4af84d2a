"""app.html: the companion and the virtual table for one or more games, in one file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypedDict

from lockwright.escape.overview.walkthrough import Section
from lockwright.printing.faces import pieces
from lockwright.printing.games import printing_of
from lockwright.printing.press import Press
from lockwright.printing.screen import ScreenFaces, SetFormula
from lockwright.publishing.pages import Scripts, data_url, scripted_page, styles
from lockwright.runtime.files import Content, as_bytes
from lockwright.runtime.game import Theme, credits_of
from lockwright.runtime.record import Move
from lockwright.runtime.shape import to_data, to_json
from lockwright.runtime.stored.fingerprint import fingerprints_of
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.text.blocks import blocks
from lockwright.runtime.text.emphasis import runs
from lockwright.runtime.text.inlines import INLINE
from lockwright.runtime.words import LANGUAGES, phrasebook
from lockwright.source.looks.colours import USUAL_COLOURS

# The terminal's help and the teacher's board; each edition has its own rules and solution.
_UNUSED_PHRASES = ("help_", "board_", "rules_", "booklet")
_MARKUP = re.compile("[*|\n\ufff9]")
_ACCENTS = {"station": "#5fd4e8", "playground": "#ffcf33"}
_HEADINGS = {"manor": "Georgia, serif", "station": "ui-monospace, monospace"}


class _Edition(TypedDict):
    game: AnyGame
    faces: dict[str, str]  # SVGs, by the card's name
    backs: dict[str, str]
    rules: str  # the text of "How to play"
    solution: list[Section]


class _PackData(TypedDict):
    """One game as the page gets it. `Pack` in templates/app/rules/types.js is its twin."""

    slug: str
    kind: str
    fingerprint: str
    rules: str  # the second of its `Fingerprints`
    cover: str
    credits: list[str]
    skin: dict[str, str]
    pictures: dict[str, str]
    sounds: dict[str, str]
    editions: list[_Edition]


class App:
    """Collects games with their faces, and makes the page on which they are played."""

    def __init__(self) -> None:
        self.faces = ScreenFaces()
        self.packs: dict[str, _PackData] = {}
        self._formulas: dict[str, SetFormula] = {}  # by their trees, as JSON
        rules = (phrasebook(code)[key] for code in LANGUAGES for key in ("table_rules", "table_counters"))
        self._texts = {line for text in rules for line in text.split("\n")}

    def add(self, pack: Pack, press: Press, solution: Sequence[Section] = ()) -> None:
        """Adds the edition that is on the press. The original must come first."""
        game = press.game
        fingerprints = fingerprints_of(pack)
        key = f"{pack.slug} {fingerprints.rules}"
        if key not in self.packs:
            sounds = game.sounds()
            self.packs[key] = {
                "slug": pack.slug,
                "kind": pack.kind,
                "fingerprint": fingerprints.game,
                "rules": fingerprints.rules,
                "cover": _picture(press, game.cover) if game.cover else "",
                "credits": credits_of(pack.assets),
                "skin": _skin(game.theme),
                "pictures": {},
                "sounds": {name: data_url(name, pack.assets[name]) for name in sorted(sounds)},
                "editions": [],
            }
        pictures = {*game.text_pictures, *game.app_pictures()}
        self.packs[key]["pictures"] |= {name: _picture(press, name) for name in sorted(pictures)}
        press.progress("drawing the cards for the app")
        cards = pieces(game, printing_of(game).USUAL_CARD, on_screen=True)
        faces = {name: face["svg"] for name, face in self.faces.draw(press, cards).items()}
        own = [card for card in cards if card.get("has-own-back")]
        backs = {name: face["svg"] for name, face in self.faces.draw(press, own, "back").items()} if own else {}
        rules = [rule.text for rule in printing_of(game).rules(game)]
        told = [replace(section, pieces=[]) for section in solution]
        self._texts |= set(_strings(to_data([game, rules, told])))
        inlines = (run.inline for text in sorted(self._texts) if INLINE.search(text) for run in runs(text))
        trees = {to_json(each.formula).decode(): each.formula for each in inlines if each and each.formula}
        fresh = {key: tree for key, tree in trees.items() if key not in self._formulas}
        self._formulas |= zip(fresh, self.faces.formulas(press, list(fresh.values())), strict=True)
        edition: _Edition = {"game": game, "faces": faces, "backs": backs, "rules": "\n".join(rules), "solution": told}
        self.packs[key]["editions"].append(edition)

    def leave_out(self, pack: Pack, language: str) -> None:
        """Takes back an edition that has been added."""
        added = self.packs[f"{pack.slug} {fingerprints_of(pack).rules}"]
        added["editions"] = [edition for edition in added["editions"] if edition["game"].language != language]

    def first_faces(self) -> dict[str, str]:
        return next((pack["editions"][0]["faces"] for pack in self.packs.values()), {})

    @property
    def title(self) -> str:
        return " · ".join(pack["editions"][0]["game"].title for pack in self.packs.values())

    @property
    def ground(self) -> str:
        return str(next(iter(self.packs.values()))["skin"]["ground"])

    def texts(self) -> list[tuple[str, object]]:
        """Returns the texts that have markup, taken apart."""
        return [(text, self._pictured(to_data(blocks(text)))) for text in sorted(self._texts) if _MARKUP.search(text)]

    def _pictured(self, data: object) -> object:
        """Returns data with each formula's picture in place of its tree."""
        if isinstance(data, list):
            return list(map(self._pictured, data))
        if not isinstance(data, dict):
            return data
        if data.get("formula"):
            return data | {"formula": self._formulas[to_json(data["formula"]).decode()]}
        return {key: self._pictured(value) for key, value in data.items()}

    def html(self, site: bool = False, lesson: str = "", trial: list[Move] | None = None) -> bytes:
        """Returns the bytes of the app's `page`."""
        return as_bytes(self.page(site, lesson, trial))

    def page(self, site: bool = False, lesson: str = "", trial: list[Move] | None = None) -> Content:
        """Returns the page: by itself, for the installed `site`, for a `lesson`, or as a `trial` after these moves."""
        packs = list(self.packs.values())
        phrases = {
            code: {key: text for key, text in phrasebook(code).items() if not key.startswith(_UNUSED_PHRASES)}
            for code in LANGUAGES
        }
        data: dict[str, object] = {"packs": packs, "shared": self.faces.shared(), "phrases": phrases}
        data |= {"texts": self.texts(), "site": site, "lesson": lesson, "trial": trial}
        return scripted_page(
            "app/app.html",
            Scripts("app/main.js", ("app",), data, online=site or bool(lesson)),
            title=self.title,
            language=packs[0]["editions"][0]["game"].language,
            ground=self.ground,
            site=site,
            rules=" ".join(pack["rules"] for pack in packs),
            style=styles(
                *(f"app/styles/{part}.css" for part in ("base", "shelf", "table", "dialogs", "moving", "clues"))
            ),
        )


def _skin(theme: Theme) -> dict[str, str]:
    """Returns the colour of the cards' backs, made dark enough for light text."""
    back = bytes.fromhex((USUAL_COLOURS | theme.colours)["back"][1:7])
    shade = min(1, 48 / max(1, *back))
    return {
        "ground": "#" + bytes(round(channel * shade) for channel in back).hex(),
        "gold": _ACCENTS.get(theme.name, "#e8c468"),
        "heading": _HEADINGS.get(theme.name, "IBM Plex Sans"),
    }


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _strings(part)


def _picture(press: Press, asset: str) -> str:
    [file] = press.pictures.prepare({asset: press.pictures.width_to_fit(asset, (73, 73))}, warn=False).values()
    return data_url(file, press.scratch.read(file))
