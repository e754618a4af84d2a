import shutil

import pytest

from tests.browser.fixtures import browser, device, page  # noqa: F401
from tests.support import FIRST_STEPS


@pytest.fixture(autouse=True)
def scratch(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in its own folder, and a bug shows as a traceback instead of a message."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOCKWRIGHT_DEBUG", "1")
    for name in ("CACHE", "STATE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path_factory.mktemp(name)))
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture
def first_steps(tmp_path):
    return shutil.copytree(FIRST_STEPS, tmp_path / "first-steps")
