"""Timing whole processes, and printing the rows of the table."""

import statistics
import subprocess
import sys

TOOL = [sys.executable, "-m", "lockwright"]
# A child starts with its parent's peak memory on the books, so a small process in between does the measuring.
METER = """
import os, subprocess, sys, time
began = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - began, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))
"""
missed = []


def measure(command, status=0, runs=5, before=lambda: None):
    """The median seconds and the peak megabytes. `before` is called before each run."""
    meter = [sys.executable, "-S", "-c", METER, *map(str, command)]
    results = []
    for _ in range(runs):
        before()
        results.append(list(map(float, subprocess.check_output(meter).split())))
    assert {result[2] for result in results} == {status}, (command, results)
    return statistics.median(result[0] for result in results), max(result[1] for result in results)


def by_turns(*sides, runs=5):
    """The median seconds and the peak megabytes of each side. A side is a function that measures one run.

    They take turns, since a shared machine's speed drifts.
    """
    rounds = [[side() for side in sides] for _ in range(runs)]
    return [
        (statistics.median(took for took, _ in results), max(peak for _, peak in results))
        for results in zip(*rounds, strict=True)
    ]


def once(command, status=0, before=lambda: None):
    return lambda: measure(command, status, 1, before)


def row(what, measured, target="", met=True):
    missed.extend([what] * (not met))
    print(f"| {what} | {measured} | {target}{'' if met else ' **missed**'} |", flush=True)


def timed(what, arguments, seconds=None, megabytes=None, status=0):
    took, peak = measure([*TOOL, *arguments], status)
    target = ", ".join(f"{limit:g} {unit}" for limit, unit in ((seconds, "s"), (megabytes, "MB")) if limit)
    row(what, f"{took:.2f} s, {peak:.0f} MB", target, took <= (seconds or took) and peak <= (megabytes or peak))
    return took
