"""play.pyz: the runtime and one pack, in a file that a bare Python runs."""

import tempfile
from importlib import metadata
from pathlib import Path
from typing import IO

import charset_normalizer

from lockwright import runtime
from lockwright.pack import write_pack, write_zip
from lockwright.runtime.stored.pack import Pack

_MAIN = b"""import sys

if sys.version_info < (3, 10):
    sys.exit("This game needs Python 3.10 or newer.")

try:
    from lockwright.runtime.terminal.launch import main
except KeyboardInterrupt:
    sys.exit(130)

sys.exit(main(__loader__.get_data("game.pack")))
"""


def write_zipapp(pack: Pack, file: IO[bytes]) -> None:
    """Writes play.pyz for this pack."""
    folder = Path(runtime.__file__).parent
    sources = sorted(path for path in folder.rglob("*") if path.suffix in (".py", ".json", ".mo"))
    code = {f"lockwright/runtime/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in sources}
    with tempfile.TemporaryFile() as game:
        write_pack(pack, game)
        game.seek(0)
        first: list[tuple[str, bytes | IO[bytes]]] = [
            ("__main__.py", _MAIN),
            ("game.pack", game),
            ("lockwright/__init__.py", b""),
        ]
        file.write(b"#!/usr/bin/env python3\n")
        write_zip([*first, *code.items(), *_decoder().items()], file)


def _decoder() -> dict[str, bytes]:
    """Returns the runtime's one library, which reads scripts and saves, as plain Python and with its licence."""
    files = sorted(Path(charset_normalizer.__file__).parent.glob("*.py"))
    licences = [Path(file.locate()) for file in metadata.files("charset-normalizer") or () if file.name == "LICENSE"]
    return {f"charset_normalizer/{file.name}": file.read_bytes() for file in files + licences}
