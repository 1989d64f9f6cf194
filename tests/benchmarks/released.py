"""The searches of `searches.py` in this checkout and in another, each in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import duration, verdict

HEADINGS = ("Work", "CPU time", "Speed", "Peak memory", "Goal")
HERE = Path(__file__).resolve().parent
LEAST_SPEED, MOST_MEMORY, CHECKING_SPEED = 0.8, 1.25, 1.5


def start(checkout):
    if not (checkout / "aisearch").is_dir():  # or else this one would be raced against itself
        raise FileNotFoundError(f"No folder aisearch in {checkout}")
    return subprocess.Popen(
        [sys.executable, "-P", HERE / "searches.py"],
        env=os.environ | {"PYTHONPATH": str(checkout.resolve())},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def answer(process):
    return json.loads(process.stdout.readline())


def in_turns(measure, name, processes, rounds):
    """For each round, our figure and theirs."""

    def ask(process):
        print(measure, name, file=process.stdin, flush=True)
        return answer(process)

    return [tuple(map(ask, processes)) for _ in range(rounds)]


def share_a_core(processes):
    """Cores change speed, and not together."""
    if hasattr(os, "sched_setaffinity"):
        for process in processes:
            os.sched_setaffinity(process.pid, {max(os.sched_getaffinity(0))})


def rows(options):
    with start(HERE.parents[1]) as ours, start(options.released) as theirs:
        share_a_core([ours, theirs])
        names, _ = answer(ours), answer(theirs)
        for name in names:
            is_check = "check_heuristic" in name
            times = in_turns("time", name, [ours, theirs], 3 if is_check else 15)
            our_time = median(our_time for our_time, _ in times)
            speed = round(median(their_time / our_time for our_time, their_time in times), 2)
            if is_check:
                memory, goal = "", verdict(f"{CHECKING_SPEED}x", speed >= CHECKING_SPEED)
            else:
                [(our_peak, their_peak)] = in_turns("memory", name, [ours, theirs], rounds=1)
                growth = round(our_peak / their_peak, 2)
                is_met = speed >= LEAST_SPEED and growth <= MOST_MEMORY
                memory, goal = f"{growth:.2f}x", "met" if is_met else "**missed**"
            yield name, duration(our_time), f"{speed:.2f}x", memory, goal
