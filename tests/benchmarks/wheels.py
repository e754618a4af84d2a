"""Whether pip finds a wheel of every dependency, for each Python and system: python -m tests.benchmarks.wheels"""

import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from packaging.requirements import Requirement

from tests.support import ROOT

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "Windows": ["win_amd64"],
    "Mac, Apple": ["macosx_14_0_arm64"],
    "Mac, Intel": ["macosx_13_0_x86_64"],
    "Linux": ["manylinux2014_x86_64", *(f"manylinux_2_{glibc}_x86_64" for glibc in range(17, 36))],
}


def missing(python, system):
    """pip judges a marker by the Python that runs it, so ours are judged here."""
    declared = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    wanted = [
        f"{each.name}{each.specifier}"
        for each in declared
        if not each.marker or each.marker.evaluate({"python_version": python})
    ]
    command = [sys.executable, "-m", "pip", "install", "--dry-run", "--ignore-installed", "--target", "nowhere", "-q"]
    command += ["--only-binary", ":all:", "--python-version", python]
    command += [f"--platform={platform}" for platform in SYSTEMS[system]]
    result = subprocess.run([*command, *wanted], capture_output=True, text=True)
    return result.stderr.strip().splitlines()[-1] if result.returncode else ""


def unresolved():
    targets = list(product(PYTHONS, SYSTEMS))
    with ThreadPoolExecutor(2) as pool:
        return {
            target: why
            for target, why in zip(targets, pool.map(missing, *zip(*targets, strict=True)), strict=True)
            if why
        }


if __name__ == "__main__":
    failures = unresolved()
    for (python, system), why in failures.items():
        print(f"Python {python} on {system}: {why}")
    sys.exit(bool(failures))
