"""Running Graphviz within a time limit. It never outlives us."""

import atexit
import contextlib
import shutil
import subprocess
import sys

TIME_LIMIT_SECONDS = 10
_running: set["subprocess.Popen[bytes]"] = set()


def has_graphviz() -> bool:
    """Whether Graphviz is installed."""
    return shutil.which("dot") is not None


def laid_out(source: str, engine: str, form: str) -> bytes | None:
    """Returns what Graphviz draws, or None if that takes too long or this build of it cannot."""
    try:
        process = subprocess.Popen(
            ["dot", f"-K{engine}", f"-T{form}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
    except OSError:
        return None
    _running.add(process)
    with process:
        try:
            if sys.platform == "linux":
                import resource

                with contextlib.suppress(OSError):  # this holds even if we are killed
                    resource.prlimit(process.pid, resource.RLIMIT_CPU, (TIME_LIMIT_SECONDS + 1, TIME_LIMIT_SECONDS + 1))
            drawn, _ = process.communicate(source.encode(), TIME_LIMIT_SECONDS)
            return None if process.returncode else drawn
        except subprocess.TimeoutExpired:
            return None
        finally:
            process.kill()
            _running.discard(process)


@atexit.register
def stop_graphviz() -> None:
    """Stops the drawings that other threads are waiting for."""
    for process in list(_running):
        process.kill()
