"""Run Lockwright, or its tests, from a checkout. Sets up .venv first if that is needed.

python dev.py build packs/first-steps    any lockwright command
python dev.py test                       the tests; further arguments go to pytest
python dev.py setup                      only install, development tools included
python dev.py words                      update and compile the catalogues of Lockwright's words
"""

import compileall
import hashlib
import os
import platform
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
THIS_PYTHON = (sys.version, sysconfig.get_platform())


def has_pip() -> bool:
    """Whether .venv is whole, and belongs to the Python that is running. A set-up may have been cut short."""
    probe = f"import pip, sysconfig, sys; sys.exit((sys.version, sysconfig.get_platform()) != {THIS_PYTHON!r})"
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def install(for_tests: bool) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / ("installed-dev" if for_tests else "installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv; this is done once, and needs the internet.", file=sys.stderr)
    stamp.unlink(missing_ok=True)
    if not has_pip():
        try:
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(
                f"Python could not make the folder {VENV}: {error}\n"
                "Put Lockwright in a folder that you can write to. On Debian or Ubuntu, install python3-venv."
            )
    wheels = ["--only-binary", ":all:", "--editable", ".[dev]" if for_tests else "."]
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", *wheels], cwd=ROOT):
        sys.exit(
            f"pip could not install what Lockwright needs for Python {platform.python_version()} on "
            f"{sysconfig.get_platform()}. Its own message is above.\n"
            "If that is about a connection, get online and try again. If it finds no matching distribution, "
            'see "Install" in README.md.'
        )
    compileall.compile_dir(ROOT / "authoring", quiet=1)  # as pip does for a wheel
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:  # in quotes, so that an old Python gets as far as the message below
    command = arguments[0] if arguments else ""
    install(for_tests=command in ("test", "setup", "words"))
    if command == "setup":
        return 0
    if command == "words":
        return subprocess.call([PYTHON, ROOT / "catalogues.py", *arguments[1:]])
    if command == "test":
        workers = str((os.cpu_count() or 1) + 1)  # a browser test spends much of its time waiting
        return subprocess.call([PYTHON, "-m", "pytest", "-n", workers, "--dist", "worksteal", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "lockwright", *arguments])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"This is Python {platform.python_version()}. Lockwright needs 3.11 or newer: https://www.python.org")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
