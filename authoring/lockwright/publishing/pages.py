"""What self-contained pages share: their modules and data in one packed text, and a policy against requests."""

import base64
import gzip
import hashlib
import json
from typing import TypedDict
from urllib.parse import quote

from lockwright.puzzles.wording import puzzle_words
from lockwright.resources import TEMPLATES
from lockwright.runtime import limits
from lockwright.runtime.shape import to_json
from lockwright.runtime.words import catalogue, phrasebook

PICTURE_TYPES = {"svg": "image/svg+xml", "jpg": "image/jpeg"} | {
    k: f"image/{k}" for k in ("jpeg", "png", "webp", "gif")
}
_ONE_OF_EACH_PLURAL = (0, 1, 2, 3, 5, 7, 11, 20, 100)
_OFFLINE = "style-src 'unsafe-inline'; media-src data:; img-src data:"
_ONLINE = f"{_OFFLINE} blob: 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; frame-src 'self'"


class Scripted(TypedDict):
    """What a page's template needs to run its scripts."""

    bundle: str  # small, safe inside any tag, and not readable at a glance. It is no secret
    script: str  # unpacks it
    policy: str


def import_map(*folders: str) -> str:
    """Returns each module of these folders as a data URL, under the name by which others import it:
    `#app/page/dom.js`.
    """
    files = sorted(file for folder in folders for file in (TEMPLATES / folder).rglob("*.js"))
    kept = "".join(chr(code) for code in range(32, 127) if chr(code) not in "%#?")
    urls = {
        f"#{file.relative_to(TEMPLATES).as_posix()}": "data:text/javascript;charset=utf-8,"
        + quote(file.read_bytes(), kept)
        for file in files
    }
    limits_module = "".join(f"export const {name} = {value};" for name, value in vars(limits).items() if name.isupper())
    urls["#app/limits.js"] = f"data:text/javascript,{limits_module}"
    return json.dumps({"imports": urls})


def scripted(entry: str, folders: tuple[str, ...], data: object, online: bool = False) -> Scripted:
    """Returns the scripts of a page that starts by calling the entry module's `launch`.

    If `online`, it may talk to its own server.
    """
    imports = import_map(*folders)
    boot = (TEMPLATES / "boot.js").read_text("utf-8")
    packed = gzip.compress(to_json({"imports": imports, "entry": f"#{entry}", "data": data}), 6, mtime=0)
    digests = (base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in (boot, imports))
    scripts = " ".join(f"'sha256-{digest}'" for digest in digests)
    return Scripted(
        bundle=base64.b64encode(packed).decode(),
        script=boot,
        policy=f"default-src 'none'; script-src {scripts} data:; {_ONLINE if online else _OFFLINE}",
    )


def desk_phrases(language: str) -> dict[str, str | dict[int, str]]:
    """Returns the players' phrases, and those of the studio and the report.

    A phrase that has a singular and a plural comes in its form for each of some numbers. The page takes the form of the
    number that `Intl.PluralRules` puts in one class with its own.
    """
    translations = catalogue(language)
    phrases: dict[str, str | dict[int, str]] = dict(phrasebook(language))
    phrases |= {key: name for key, name in puzzle_words(language).items() if key.startswith("thing_")}
    for key, english in json.loads((TEMPLATES / "studio/words.json").read_bytes()).items():
        if isinstance(english, str):
            phrases[key] = translations.pgettext(f"studio.{key}", english)
        else:
            singular, plural = english
            phrases[key] = {
                n: translations.npgettext(f"studio.{key}", singular, plural, n) for n in _ONE_OF_EACH_PLURAL
            }
    return phrases


def styles(*files: str) -> str:
    """Returns these style sheets of templates/ as one text, after the one that every page has."""
    return "".join((TEMPLATES / file).read_text("utf-8") for file in ("app/page/dom.css", *files))


def data_url(name: str, data: bytes) -> str:
    """Returns a picture or a sound as a `data:` address. Its type follows from its name."""
    suffix = name.rpartition(".")[2]
    kind = PICTURE_TYPES.get(suffix) or {"mp3": "audio/mpeg", "m4a": "audio/mp4"}.get(suffix, f"audio/{suffix}")
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
