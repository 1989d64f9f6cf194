from itertools import permutations

import numpy as np
import pytest

import aisearch as ai

GOAL = "123804765"
ROWS = [[2, 8, 3], [1, 0, 4], [7, 6, 5]]
TILES = [2, 8, 3, 1, 0, 4, 7, 6, 5]


@pytest.mark.parametrize(
    "board",
    [
        *("283104765", "283 104 765", "2 8 3\n1 0 4\n7 6 5\n", "2,8,3,1,0,4,7,6,5", "283/1_4/765"),
        *("２８３１０４７６５", str(ROWS), ["283", "104", "765"], list("283104765")),
        *(TILES, ROWS, np.array(ROWS)),
    ],
)
def test_ways_to_write_a_board(board):
    puzzle = ai.SlidingPuzzle(board, GOAL)
    assert (list(puzzle.start), puzzle.width) == (TILES, 3)


def test_users_see_boards_everywhere():
    puzzle, seen = ai.examples.breadth_first_puzzle(), []

    def h(board):
        seen.append(board)
        return 0

    ai.astar(puzzle, h)
    ai.best_first(puzzle, lambda node: h(node.state))
    ai.astar(puzzle, ties=lambda node: h(node.state))
    for run in (ai.astar(puzzle), ai.breadth_first(puzzle), ai.bidirectional(puzzle)):
        seen += run.path + run.order + [node.state for f in run.frames for node in f.open]
    assert "b'" not in ai.stepper(ai.astar(puzzle), ai.bidirectional(puzzle)).data
    two_rows = ai.SlidingPuzzle("413/025", "123/450")
    seen += [state for edge in ai.explore(two_rows).edges for state in edge]
    report = ai.check_heuristic(two_rows, two_rows.misplaced_with_blank)
    seen += [state for edge in report.inconsistent_edges for state in edge[:2]]
    puzzle.is_goal = lambda board: h(board) or board == puzzle.goal
    ai.breadth_first(puzzle)
    seen += [state for _, state, _ in puzzle.successors(puzzle.start)]
    assert all(repr(board).isdigit() and f"{board}" == repr(board) for board in seen)


@pytest.mark.parametrize(("width", "height"), [(3, 2), (2, 3), (2, 2), (4, 1)])
def test_solvability_is_reachability(width, height):
    goal = np.roll(np.arange(width * height), 1)
    reachable = ai.explore(ai.SlidingPuzzle(goal, goal, width=width))
    for tiles in permutations(range(width * height)):
        puzzle = ai.SlidingPuzzle(tiles, goal, width=width)
        assert (puzzle.why_unsolvable() is None) == (puzzle.start in reachable)


def test_the_two_usual_goals_share_no_board():
    assert ai.astar(ai.SlidingPuzzle("123456780", GOAL)).status == "no_solution"


def test_heuristics_on_a_textbook_board():
    """Russell and Norvig give 8 and 18 for this board, and 26 moves."""
    puzzle = ai.SlidingPuzzle("724506831", "012345678")
    assert (puzzle.misplaced(puzzle.start), puzzle.manhattan(puzzle.start)) == (8, 18)
    assert ai.astar(puzzle, puzzle.linear_conflict).cost == 26


def test_three_reversed_tiles_need_two_to_leave_the_row():
    puzzle = ai.SlidingPuzzle("321456780", "123456780")
    assert puzzle.linear_conflict(puzzle.start) == 4 + 2 * 2


@pytest.mark.parametrize("name", ["misplaced", "manhattan", "linear_conflict"])
def test_the_heuristics_are_consistent(name):
    puzzle = ai.SlidingPuzzle("1230/4567", "1230/4567")
    report = ai.check_heuristic(puzzle, getattr(puzzle, name))
    assert (report.admissible, report.consistent, len(report.true_costs)) == (True, True, 20160)
