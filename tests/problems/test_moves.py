import pickle
import random
from copy import deepcopy
from functools import partial, wraps
from math import inf, nan, sqrt

import networkx as nx
import pytest

import aisearch as ai
from tests.search.blackboard import every_strategy

STEPS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1)}
DIAGONALS = {"UL": (-1, -1), "UR": (1, -1), "DR": (1, 1), "DL": (-1, 1)}


def slides(tiles, width):
    blank = tiles.index(0)
    for move, (dx, dy) in STEPS.items():
        x, y = blank % width + dx, blank // width + dy
        if 0 <= x < width and 0 <= y < len(tiles) // width:
            after = list(tiles)
            after[blank], after[y * width + x] = tiles[y * width + x], 0
            yield move, after, 1


def manhattan(tiles, goal, width):
    pairs = [(tiles.index(tile), goal.index(tile)) for tile in tiles if tile]
    return sum(abs(a % width - b % width) + abs(a // width - b // width) for a, b in pairs)


@pytest.mark.parametrize(
    ("width", "height"), [(2, 1), (3, 3), (5, 3), (4, 4), (5, 5), (17, 1), (16, 16)]
)
def test_boards_of_every_size_slide_and_are_measured_as_lists_are(width, height):
    rng = random.Random(width)
    start = goal = rng.sample(range(width * height), width * height)
    for _ in range(30):
        start = rng.choice(list(slides(start, width)))[1]
    puzzle = ai.SlidingPuzzle(start, goal, width=width)
    run = ai.astar(puzzle, max_nodes=200)
    for node in run.frames[-1].open + run.frames[-1].closed:
        tiles = list(node.state)
        assert node.h == manhattan(tiles, goal, width)
        assert puzzle.manhattan(tiles) == node.h
        away = [tile for tile, wanted in zip(tiles, goal, strict=True) if tile not in (0, wanted)]
        assert puzzle.misplaced(node.state) == len(away)
        moves = [(move, list(board), cost) for move, board, cost in puzzle.successors(node.state)]
        assert moves == list(slides(tiles, width))
        assert node.parent is None or (node.action, tiles, 1) in slides(
            list(node.parent.state), width
        )


@pytest.mark.parametrize(("width", "height"), [(1, 1), (1, 4), (4, 1), (5, 3), (3, 6)])
def test_no_move_leaves_a_grid_or_cuts_a_corner(width, height):
    rng = random.Random(height)
    ground = {(x, y): rng.choice("1113#") for x in range(width) for y in range(height)}
    ground[0, 0] = "1"
    rows = ["".join(ground[x, y] for x in range(width)) for y in range(height)]
    grid = ai.Grid(rows, (0, 0), (0, 0), diagonal=True)
    free = {cell: int(char) for cell, char in ground.items() if char != "#"}
    for x, y in free:
        expected = [
            (name, (x + dx, y + dy), sqrt(dx * dx + dy * dy) * free[x + dx, y + dy])
            for name, (dx, dy) in (STEPS | DIAGONALS).items()
            if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= free.keys()
        ]
        assert grid.successors((x, y)) == expected
        for name, cell, cost in expected:
            assert (name, (x, y), cost) in grid.predecessors(cell)


def built_ins():
    return [
        ai.SlidingPuzzle("413/025", "123/450"),
        ai.Grid(["S.3.", ".#..", "..2G"], diagonal=True),
    ]


def seen_of(run):
    tables = [[(node.state, node.f) for node in frame.open + frame.closed] for frame in run.frames]
    return repr((run, run.path, run.order, run.meeting, tables))


@pytest.mark.parametrize("copied", [deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_problems_and_runs_can_be_sent_to_another_process(copied):
    for problem in built_ins():
        expected = seen_of(ai.astar(problem))
        assert seen_of(ai.astar(copied(problem))) == seen_of(copied(ai.astar(problem))) == expected


@pytest.mark.parametrize("cell", [(0, 3), (3, 0), (-1, 0), (1, -1)])
def test_a_cell_off_the_grid_is_not_taken_for_another(cell):
    grid = ai.Grid(["S..", "..G"])
    for ask in grid.successors, grid.predecessors:
        with pytest.raises(ValueError, match=r"cell .* \(2, 1\)"):
            ask(cell)


@pytest.mark.parametrize("written", ["123405", (1, 2, 3, 4, 0, 5), [[1, 2, 3], [4, 0, 5]]])
def test_a_puzzle_takes_a_board_however_it_is_written(written):
    puzzle = ai.SlidingPuzzle("123/450", "123/405")
    assert puzzle.is_goal(written) is True
    assert puzzle.is_goal((1, 2, 3, 4, 5, 0)) is False
    assert [str(board) for _, board, _ in puzzle.successors(written)] == [
        "123045",
        "103425",
        "123450",
    ]
    with pytest.raises(ValueError, match="3 squares wide and 2 high"):
        puzzle.successors("1230")


@pytest.mark.parametrize("name", every_strategy())
@pytest.mark.parametrize("conventions", [{}, {"duplicates": "keep", "goal_test": "generate"}])
def test_a_built_in_problems_shortcuts_agree_with_its_public_methods(name, conventions):
    blocked = ai.GraphProblem([("S", "G", inf), ("S", "A", 1), ("A", "G", 1)], "S", "G")
    search = partial(every_strategy()[name], max_nodes=300, **conventions)
    for problem in *built_ins(), ai.examples.romania(), blocked:
        ends = {"goals": problem.goals, "predecessors": problem.predecessors}
        plain = ai.Problem(problem.start, problem.successors, problem.is_goal, problem.h, **ends)
        assert seen_of(search(problem)) == seen_of(search(plain))


def test_a_puzzles_methods_serve_a_problem_whose_start_is_a_tuple():
    puzzle = ai.examples.astar_puzzle()
    borrowed = ai.Problem(tuple(puzzle.start), puzzle.successors, puzzle.is_goal, puzzle.manhattan)
    assert ai.astar(borrowed).cost == 5


@pytest.mark.parametrize("children", ["listed", "reversed", "alphabetical"])
def test_an_infinite_edge_to_the_goal_is_generated_in_its_turn(children):
    edges = [("S", "G", inf), ("S", "B", 1), ("S", "Z", inf), ("B", "Z", inf), ("B", "G", 1)]
    problem = ai.GraphProblem(edges, "S", "G", directed=True)
    run = ai.breadth_first(problem, children=children, goal_test="generate")
    assert (run.path, run.generated) == (list("SBG"), 5 if children == "listed" else 4)


def test_only_a_built_in_method_itself_goes_unchecked():
    class Downhill(ai.Grid):
        @wraps(ai.Grid.successors)
        def successors(self, cell):
            return [(move, to, -1) for move, to, _ in super().successors(cell)]

    with pytest.raises(ValueError, match="is -1"):
        ai.uniform_cost(Downhill(["S.G"]))


@pytest.mark.parametrize("kind", [list, nx.Graph, nx.MultiDiGraph])
def test_a_graphs_infinite_edge_is_counted_and_never_taken(kind):
    edges = [("S", "G", {"weight": inf}), ("S", "A", {"weight": 1})]
    run = ai.breadth_first(ai.GraphProblem(kind(edges), "S", "G"))
    for copy in run, pickle.loads(pickle.dumps(run)):
        assert (copy.status, copy.order) == ("no_solution", ["S", "A"])
        events = [event.kind for event in copy.frames[1].events]
        assert events == ["selected", "expanded", "dropped", "added"]


@pytest.mark.parametrize("costs", [(nan, 1), (1, nan), (2.5, -1), (inf, -inf), (1, "2")])
def test_a_bad_cost_is_found_wherever_it_is_in_a_networkx_graph(costs):
    graph = nx.DiGraph([(n, n + 1, {"weight": cost}) for n, cost in enumerate(costs)])
    with pytest.raises((TypeError, ValueError), match=r"from \d to \d is"):
        ai.GraphProblem(graph, 0, 2)
