"""The chapter's worked examples, and small graphs on which a guarantee fails."""

from aisearch.problems.classics import Hanoi, MonkeyBananas
from aisearch.problems.graph import GraphProblem
from aisearch.problems.puzzle import SlidingPuzzle
from aisearch.reduction.examples import counterfeit_coin as counterfeit_coin
from aisearch.reduction.examples import hanoi_reduction as hanoi_reduction
from aisearch.reduction.examples import hope_tree_graph as hope_tree_graph
from aisearch.reduction.examples import labelling_tree as labelling_tree
from aisearch.reduction.examples import sum_or_max_tree as sum_or_max_tree

GOAL_BOARD = "123804765"


def _edges(text: str) -> list[tuple[str, str, int]]:
    return [(u, v, int(cost)) for u, v, cost in map(str.split, text.split(","))]


def two_disk_hanoi() -> Hanoi:
    """From (1,1) to (2,2) or (3,3)."""
    return Hanoi(2, goal=[2, 3])


def monkey_and_bananas() -> MonkeyBananas:
    """The monkey is at a, the box at b and the bananas over c."""
    return MonkeyBananas()


def breadth_first_puzzle(moves: str = "LURD") -> SlidingPuzzle:
    """Four moves from the goal."""
    return SlidingPuzzle("283104765", GOAL_BOARD, moves)


def depth_first_puzzle() -> SlidingPuzzle:
    """The same board, with the moves in an order that leads away from the goal."""
    return breadth_first_puzzle("DRUL")


def depth_limited_puzzle() -> SlidingPuzzle:
    """Five moves from the goal."""
    return SlidingPuzzle("283164705", GOAL_BOARD)


def best_first_puzzle() -> SlidingPuzzle:
    """Three moves from the goal, with h the differing squares, the blank included."""
    puzzle = SlidingPuzzle("203184765", GOAL_BOARD)
    puzzle.h = puzzle.misplaced_with_blank
    return puzzle


def astar_puzzle() -> SlidingPuzzle:
    """Five moves from the goal, with h the misplaced tiles."""
    puzzle = depth_limited_puzzle()
    puzzle.h = puzzle.misplaced
    return puzzle


def unsolvable_puzzle() -> SlidingPuzzle:
    """A widely copied lab sheet's board, which cannot reach the goal."""
    return SlidingPuzzle("254307186", GOAL_BOARD)


def five_cities() -> GraphProblem:
    """The cheapest route from A to E."""
    edges = _edges("A B 6, A C 10, B D 5, C D 7, C E 8, D E 6")
    positions = {"A": (0, 1), "B": (1, 2), "C": (1, 0), "D": (2.4, 2), "E": (3.4, 0)}
    return GraphProblem(edges, "A", "E", positions=positions)


def open_table() -> GraphProblem:
    """For uniform-cost with copies kept and ties alphabetical."""
    edges = _edges("S A 1, S D 5, A B 3, B C 1, B G 1, C G 1, D G 1")
    positions = {
        "S": (0, 0),
        "A": (0, 1),
        "B": (1.2, 1),
        "C": (2.4, 1),
        "D": (1.2, 0),
        "G": (2.4, 0),
    }
    return GraphProblem(edges, "S", "G", directed=True, positions=positions)


_DIAMOND = {"S": (0, 1), "A": (1.4, 2), "B": (1.4, 0), "G": (2.8, 1)}


def cost_depth_first_trap() -> GraphProblem:
    """The cheapest first edge leads to the dearest path."""
    edges = _edges("S A 1, S B 2, A G 10, B G 2")
    return GraphProblem(edges, "S", "G", directed=True, positions=_DIAMOND)


def goal_on_selection() -> GraphProblem:
    """A* pays 4 here, and 5 if it tests for the goal on generation."""
    edges, h = _edges("S A 2, S B 2, A G 2, B G 3"), {"S": 0, "A": 2, "B": 1, "G": 0}
    return GraphProblem(edges, "S", "G", h, directed=True, positions=_DIAMOND)


def depth_limit_trap() -> GraphProblem:
    """G is 3 steps away, but limit 3 misses it if CLOSED states are never revisited."""
    edges = _edges("S A 1, S B 1, A B 1, B C 1, C G 1")
    positions = {"S": (0, 0), "A": (0.7, 1), "B": (1.4, 0), "C": (2.6, 0), "G": (3.8, 0)}
    return GraphProblem(edges, "S", "G", directed=True, positions=positions)


def reopening() -> GraphProblem:
    """An h that is admissible but not consistent: A is reached three times, each more cheaply."""
    edges = _edges("S A 6, S B 3, S C 1, C B 1, B A 1, A T 8")
    h = {"S": 10, "A": 1, "B": 5, "C": 8, "T": 0}
    positions = {"S": (1.3, 1.3), "C": (0, 0), "B": (1.3, 0), "A": (2.6, 0), "T": (3.9, 0)}
    return GraphProblem(edges, "S", "T", h, directed=True, positions=positions)


_ROMANIAN_ROADS = """
    Arad Zerind 75, Arad Sibiu 140, Arad Timisoara 118, Bucharest Fagaras 211,
    Bucharest Giurgiu 90, Bucharest Pitesti 101, Bucharest Urziceni 85, Craiova Drobeta 120,
    Craiova Rimnicu 146, Craiova Pitesti 138, Drobeta Mehadia 75, Eforie Hirsova 86,
    Fagaras Sibiu 99, Hirsova Urziceni 98, Iasi Vaslui 92, Iasi Neamt 87, Lugoj Timisoara 111,
    Lugoj Mehadia 70, Oradea Zerind 71, Oradea Sibiu 151, Pitesti Rimnicu 97, Rimnicu Sibiu 80,
    Urziceni Vaslui 142"""
# The straight-line distance to Bucharest, and where the city is drawn.
_ROMANIAN_CITIES = {
    "Arad": (366, (0, 3.85)),
    "Bucharest": (0, (5.2, 0.95)),
    "Craiova": (160, (2.6, 0)),
    "Drobeta": (242, (0.6, 0)),
    "Eforie": (161, (7.7, 0.2)),
    "Fagaras": (176, (4.2, 3.6)),
    "Giurgiu": (77, (4.6, 0)),
    "Hirsova": (151, (7.7, 1.3)),
    "Iasi": (226, (6.6, 4.4)),
    "Lugoj": (244, (0.6, 1.9)),
    "Mehadia": (241, (0.6, 0.95)),
    "Neamt": (234, (5, 5.2)),
    "Oradea": (380, (1.5, 5.7)),
    "Pitesti": (100, (3.8, 1.85)),
    "Rimnicu": (193, (2.4, 2.6)),
    "Sibiu": (253, (2.1, 3.7)),
    "Timisoara": (329, (0, 2.85)),
    "Urziceni": (80, (6.3, 2.25)),
    "Vaslui": (199, (7.4, 3.4)),
    "Zerind": (374, (0.4, 4.8)),
}


def romania(start: str = "Arad", goal: str = "Bucharest") -> GraphProblem:
    """The map of Russell and Norvig's "Artificial Intelligence: A Modern Approach".

    It has an h, the straight-line distance, only when the goal is Bucharest.
    """
    h = {city: distance for city, (distance, _) in _ROMANIAN_CITIES.items()}
    positions = {city: position for city, (_, position) in _ROMANIAN_CITIES.items()}
    known_h = h if goal == "Bucharest" else None
    return GraphProblem(_edges(_ROMANIAN_ROADS), start, goal, known_h, positions=positions)
