"""What self-contained pages share: joined scripts, packed data, and a policy that forbids every request."""

import base64
import gzip
import hashlib
import re

from lockwright.resources import TEMPLATES
from lockwright.runtime.shape import to_json

_IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";\n', re.MULTILINE)


def joined_script(*entries: str) -> str:
    """ES modules as one, each after those that it imports. They share a scope, so top-level names must differ."""
    parts: dict[str, str] = {}

    def add(name: str) -> None:
        path = (TEMPLATES / name).resolve()
        if str(path) not in parts:
            source = path.read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                add(str(path.parent / imported))
            source = re.sub(r"/\*\*.*?\*/", "", _IMPORT.sub("", source), flags=re.DOTALL)
            parts[str(path)] = re.sub(r"^ *(export |//.*)?", "", source, flags=re.MULTILINE)

    for entry in entries:
        add(entry)
    return re.sub(r"\n+", "\n", "".join(parts.values()))


def packed(data: object) -> str:
    """Small, safe inside any tag, and not readable at a glance. It is no secret."""
    return base64.b64encode(gzip.compress(to_json(data), 6, mtime=0)).decode()


def policy(script: str) -> str:
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:; media-src data:"
    )


def data_url(name: str, data: bytes) -> str:
    suffix = name.rpartition(".")[2]
    kinds = {"svg": "image/svg+xml", "jpg": "image/jpeg", "png": "image/png", "mp3": "audio/mpeg", "m4a": "audio/mp4"}
    return f"data:{kinds.get(suffix, f'audio/{suffix}')};base64,{base64.b64encode(data).decode()}"
