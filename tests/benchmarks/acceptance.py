"""Check the published answers: python -m tests.benchmarks.acceptance --data DIR"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from tqdm import tqdm

import aisearch as ai
from tests.benchmarks.measuring import cpu_seconds, duration, megabytes, peak_megabytes, print_table
from tests.benchmarks.published import DATA_HELP, korf_boards, moving_ai_samples, solve_korf_board

ROWS_A_MAP = 50
ROUNDING = 0.0051  # one scenario file gives two decimals


def korf(data):
    for number, (tiles, length) in korf_boards(data).items():
        yield f"board {number}", solve_korf_board(tiles), length


def moving_ai(path, scenarios):
    for start, goal, cost in scenarios:
        yield f"{path.name}, {start} to {goal}", ai.astar(ai.Grid.read(path, start, goal)), cost


def check(name, cases, wrong):
    began, right, generated = cpu_seconds(), [], 0
    for case, run, published in tqdm(cases, name, leave=False, disable=None):
        right.append(run.cost is not None and abs(run.cost - published) <= ROUNDING)
        generated += run.generated
        if not right[-1]:
            wrong.append(f"{case}: {run}, but the published cost is {published}")
    used = duration(cpu_seconds() - began), megabytes(peak_megabytes())
    return name, f"{sum(right)} of {len(right)}", f"{generated:,}", *used


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help=DATA_HELP)
    parser.add_argument("--only", choices=["korf", "movingai"])
    options = parser.parse_args()
    sets, wrong = {}, []
    if options.only != "movingai":
        sets["Korf's 100, table building included"] = korf(options.data)
    if options.only != "korf":
        for path, scenarios in moving_ai_samples(options.data, ROWS_A_MAP).items():
            sets[f"Moving AI, `{path.name}`"] = moving_ai(path, scenarios)
    print_table(
        ("Set", "At the published cost", "Generated", "CPU time", "Peak memory so far"),
        (check(name, cases, wrong) for name, cases in sets.items()),
    )
    sys.exit("\n".join(wrong) or None)


if __name__ == "__main__":
    main()
