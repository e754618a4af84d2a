"""The secret in the link to a lesson's board. It is kept apart from the logs, which teachers pass on."""

import hashlib
import secrets
from pathlib import Path

from platformdirs import user_state_path

from lockwright.runtime.files import write_atomically


def _file(lesson: str) -> Path:
    return user_state_path("lockwright") / "boards" / hashlib.sha256(lesson.encode()).hexdigest()[:24]


def secret_of(lesson: str) -> str:
    """Returns the secret of the lesson with this id. One that has none on this computer gets a new one."""
    if not _file(lesson).is_file():
        keep_secret(lesson, secrets.token_urlsafe(16))
    return _file(lesson).read_text("utf-8")


def keep_secret(lesson: str, secret: str) -> None:
    """Stores the secret of the lesson with this id, where only this user can read it."""
    _file(lesson).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(_file(lesson), secret.encode())
