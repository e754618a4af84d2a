"""The GitHub workflow that `new` writes."""

import json
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from lockwright.findings.machine import repository_of
from lockwright.resources import TEMPLATES
from lockwright.runtime.files import shown_path


def workflow_for(folder: Path) -> tuple[Path, bytes]:
    """Returns the place and the text of a game's workflow.

    GitHub reads workflows only at a repository's root. A game in no repository may become one.
    """
    root = repository_of(folder)
    if root is None or root == folder.resolve():
        file = folder / ".github/workflows/check.yml"
        game = "."
    else:
        game = f"./{shown_path(folder.resolve().relative_to(root))}"
        name = re.sub(r"[^\w]+", "-", game).strip("-")
        file = root / f".github/workflows/check-{name}.yml"
    text = (TEMPLATES / "starters/workflow.yml").read_text("utf-8")
    return file, text.replace("@ADDRESS@", json.dumps(install_address())).replace("@GAME@", json.dumps(game)).encode()


def install_address() -> str:
    """Returns where pip got this Lockwright, if GitHub's machines could get it there too; otherwise nothing."""
    try:
        origin = json.loads(metadata.distribution("lockwright").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    address = urlsplit(origin.get("url", ""))
    if address.scheme != "https" or "@" in address.netloc:
        return ""
    return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}" if "vcs_info" in origin else str(origin["url"])
