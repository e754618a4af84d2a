import gc
import os
import shutil
from pathlib import Path

import pytest

from lockwright.escape import proving
from tests.browser.fixtures import browser, device, page  # noqa: F401
from tests.support import FIRST_STEPS, RECORDS, needs

gc.set_threshold(200_000)  # as the command line does. Otherwise much of a run goes to looking for garbage

# What `--quick` leaves out: the tests that drive a browser or a server, and those that try hundreds of cases.
SLOW = [
    "browser/",
    "studio/",
    "hosting/",
    "test_packs",
    "test_fuzz",
    "test_memory",
    "test_properties",
    "test_composing",
    "test_every_line",
    "test_marking",
    "test_read_back",
    "test_splicing",
    "editing/test_commands",
    "test_workbench",
    "test_two_authors",
    "test_sheets.py::test_every_back",
    "test_layouts",
    "test_faces",
    "test_clue_decks",
    "test_build",
    "test_beyond_the_steps",
    "test_one_answer",
    "test_against_",
    "test_diff",
]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Run only the quick tests, for use while working.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        items[:] = [item for item in items if not any(part in item.nodeid for part in SLOW)]


@pytest.fixture(autouse=True)
def scratch(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in its own folder, and a bug shows as a traceback instead of a message."""
    monkeypatch.chdir(tmp_path)
    proving._PROVED.forget()  # a test may have changed how proofs are made
    monkeypatch.setenv("LOCKWRIGHT_DEBUG", "1")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    # One cache of pictures and pages serves the whole run, as it would serve one user.
    whole_run = tmp_path_factory.getbasetemp()
    whole_run = whole_run.parent if "PYTEST_XDIST_WORKER" in os.environ else whole_run
    monkeypatch.setenv("XDG_CACHE_HOME", str(whole_run / "cache"))
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture
def first_steps(tmp_path):
    return shutil.copytree(FIRST_STEPS, tmp_path / "first-steps", ignore=RECORDS)


@pytest.fixture
def world_fonts():
    """Fonts for scripts that Lockwright's own do not have, and one that has no bold."""
    for package, family in (("fonts-noto-core", "NotoSansHebrew"), ("fonts-urw-base35", "Z003")):
        needs(any(Path("/usr/share/fonts").rglob(f"{family}*")), f"the Debian package {package}")
