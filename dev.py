"""Run Lockwright, or its tests, from a checkout. Sets up .venv first if that is needed.

python dev.py build packs/first-steps    any lockwright command
python dev.py test                       the tests; further arguments go to pytest
python dev.py setup                      only install, development tools included
"""

import compileall
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(for_tests: bool) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / ("installed-dev" if for_tests else "installed")
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv; this is done once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    target = ".[dev]" if for_tests else "."
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", target], cwd=ROOT):
        sys.exit("pip could not install the dependencies; its message is above.")
    compileall.compile_dir(ROOT / "authoring", quiet=1)  # as pip does for a wheel
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    command = arguments[0] if arguments else ""
    install(for_tests=command in ("test", "setup"))
    if command == "setup":
        return 0
    if command == "test":
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "lockwright", *arguments])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Lockwright needs Python 3.11 or newer.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
