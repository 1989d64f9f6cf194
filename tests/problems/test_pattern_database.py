import pickle
from random import Random

import pytest

import aisearch as ai


def boards_by_distance(puzzle, most):
    """The nearest boards, each with its true distance from the goal."""
    boards, distance = [puzzle.goal], {puzzle.goal: 0}
    for board in boards:
        for _, child, _ in puzzle.successors(board):
            if child not in distance and len(boards) < most:
                distance[child] = distance[board] + 1
                boards.append(child)
    return distance


def shuffled_goal(width, height, seed):
    tiles = Random(seed).sample(range(width * height), width * height)
    return [tiles[i : i + width] for i in range(0, len(tiles), width)]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("size", [(3, 3), (4, 2), (2, 5), (4, 3), (1, 9)])
def test_h_is_between_manhattan_and_the_truth_and_consistent(size, seed):
    goal = shuffled_goal(*size, seed)
    puzzle = ai.SlidingPuzzle(goal, goal)
    h = puzzle.pattern_database()
    for board, distance in boards_by_distance(puzzle, 5000).items():
        assert puzzle.manhattan(board) <= h(board) <= distance
        assert all(abs(h(board) - h(child)) <= 1 for _, child, _ in puzzle.successors(board))


@pytest.mark.parametrize("size", [(2, 2), (3, 2), (2, 3)])
def test_h_is_exact_when_one_pattern_holds_every_tile(size):
    goal = shuffled_goal(*size, seed=0)
    puzzle = ai.SlidingPuzzle(goal, goal)
    distance = boards_by_distance(puzzle, 360)
    assert {board: puzzle.pattern_database()(board) for board in distance} == distance


def test_a_15_puzzle_comes_out_at_its_published_length():
    # Number 79 of Korf (1985).
    puzzle = ai.SlidingPuzzle("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", range(16))
    run = ai.ida_star(puzzle, puzzle.pattern_database())
    assert run.cost == 42
    assert run.generated < 20_000


def test_the_tables_are_kept_for_the_next_puzzle_with_that_goal():
    first, second = (ai.SlidingPuzzle(start, "123804765") for start in ("283104765", "283164705"))
    assert first.pattern_database() is second.pattern_database()


def test_the_tables_can_go_to_another_process_and_serve_other_orders_of_moves():
    h = pickle.loads(pickle.dumps(ai.SlidingPuzzle("283104765", "123804765").pattern_database()))
    run = ai.astar(ai.SlidingPuzzle("283164705", "123804765", "DRUL"), h)
    assert run.cost == 5
    assert all(node.h == h(node.state) for node in run.frames[-1].open)


def test_too_large_a_board_is_refused():
    with pytest.raises(ValueError, match=r"up to 16 squares.*linear_conflict"):
        ai.SlidingPuzzle(range(25), range(25)).pattern_database()


def test_a_heuristic_that_keeps_the_goal_and_width_is_not_taken_for_the_tables():
    puzzle = ai.SlidingPuzzle("283104765", "123804765")

    class Wild:
        goal, width = puzzle.goal, puzzle.width

        def __call__(self, board):
            return 100 * (board != self.goal)

    assert ai.astar(puzzle, Wild()).frames[0].open[0].h == 100
    assert not puzzle.is_known_admissible(Wild())
