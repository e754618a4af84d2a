"""Where the studio keeps the logs of a game's lessons. They hold pupils' names, so not in the game's own folder."""

import hashlib
import os
from pathlib import Path

from platformdirs import user_state_path

from lockwright.runtime.files import portable
from lockwright.source import search


def studio_logs(source: Path) -> Path:
    """Returns the folder of the studio's logs for this source. Two games of one name have two folders."""
    place = hashlib.sha256(os.fsencode(source.resolve())).hexdigest()[:8]
    return user_state_path("lockwright") / "logs" / portable(f"{search.slug(source)}-{place}")
