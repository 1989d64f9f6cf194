"""Boards and maps with published answers, read from the folder given as --data."""

import csv
from random import Random
from typing import NamedTuple

import aisearch as ai

DATA_HELP = "a folder with korf100.csv and movingai/ (see docs/performance.md)"


class Scenario(NamedTuple):
    start: tuple[int, int]
    goal: tuple[int, int]
    cost: float


def korf_boards(data):
    """For each board's number, its tiles and the length of a shortest solution."""
    with (data / "korf100.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    return {int(r["id"]): ([*map(int, r["tiles"].split())], int(r["optimal_length"])) for r in rows}


def solve_korf_board(tiles):
    puzzle = ai.SlidingPuzzle(tiles, range(16))
    return ai.ida_star(puzzle, h=puzzle.pattern_database(), max_nodes=None)


def moving_ai_samples(data, count):
    """For each map, a seeded sample of the rows of its scenario file."""
    samples = {}
    for path in sorted((data / "movingai").iterdir()):
        if path.suffix == ".scen":
            lines = path.read_text().strip().splitlines()[1:]
            samples[path.with_suffix("")] = [*map(scenario, Random(0).sample(lines, count))]
    if not samples:
        raise FileNotFoundError(f"No .scen file in {data / 'movingai'}")
    return samples


def scenario(line):
    *cells, cost = line.split()[-5:]
    x, y, goal_x, goal_y = map(int, cells)
    return Scenario((x, y), (goal_x, goal_y), float(cost))
