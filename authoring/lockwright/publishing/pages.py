"""What self-contained pages share: their modules and data in one packed text, and a policy against requests."""

import base64
import gzip
import hashlib
import io
import json
import tempfile
from typing import IO, NamedTuple
from urllib.parse import quote

from lockwright.puzzles.wording import puzzle_words
from lockwright.resources import TEMPLATES, render
from lockwright.runtime import limits
from lockwright.runtime.files import Content
from lockwright.runtime.shape import to_data
from lockwright.runtime.words import catalogue, phrasebook

PICTURE_TYPES = {"svg": "image/svg+xml", "jpg": "image/jpeg"} | {
    k: f"image/{k}" for k in ("jpeg", "png", "webp", "gif")
}
# Between them, these numbers have every plural form of every language.
_ONE_OF_EACH_PLURAL = (0, 1, 2, 3, 5, 7, 11, 20, 100, 1_000_000)
_OFFLINE = "style-src 'unsafe-inline'; media-src data:; img-src data:"
_ONLINE = f"{_OFFLINE} blob: 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; frame-src 'self'"


_PLACE_OF_THE_BUNDLE = "<bundle>"  # no user's text can be this, since the templates escape it
_CHUNK = 3_000_000  # bytes. In base64, only a multiple of three can be followed by more


class Scripts(NamedTuple):
    """What a page runs. It starts by calling the `launch` of its `entry` module with its `data`."""

    entry: str
    folders: tuple[str, ...]  # of the modules that it may import
    data: object
    online: bool = False  # whether it may talk to its own server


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


def scripted_page(template: str, scripts: Scripts, **values: object) -> Content:
    """Returns a page with its scripts and their data in it. A large game's is too large to be held several times over.

    They are packed into one text, which is small, safe inside any tag, and not readable at a glance. It is no secret.
    """
    imports = import_map(*scripts.folders)
    boot = (TEMPLATES / "boot.js").read_text("utf-8")
    digests = (base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in (boot, imports))
    allowed = " ".join(f"'sha256-{digest}'" for digest in digests)
    policy = f"default-src 'none'; script-src {allowed} data:; {_ONLINE if scripts.online else _OFFLINE}"
    page = render(template, bundle=_PLACE_OF_THE_BUNDLE, script=boot, policy=policy, **values)
    head, _, tail = page.partition(_PLACE_OF_THE_BUNDLE)
    bundle = to_data({"imports": imports, "entry": f"#{scripts.entry}", "data": scripts.data})

    def write(file: IO[bytes]) -> None:
        file.write(head.encode())
        with tempfile.SpooledTemporaryFile(_CHUNK) as packed:
            with io.TextIOWrapper(gzip.GzipFile("", "wb", 6, packed, mtime=0), "utf-8") as text:
                # A photo's address is an object until now.
                json.dump(bundle, text, ensure_ascii=False, separators=(",", ":"), default=str)
            packed.seek(0)
            while chunk := packed.read(_CHUNK):
                file.write(base64.b64encode(chunk))
        file.write(tail.encode())

    return write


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
