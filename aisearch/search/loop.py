"""The general algorithm. The numbers in the comments are its nine steps.

The loop is handed everything that differs from one search to another:

starts      the start's node, in a list, since a problem may have several starts
is_goal     the problem's goal test
moves_from  gives `problem.successors(node.state)`: each move as (action, next state, cost)
score       sets `h` and `f` on each node of a list, if the strategy uses them
open_       an empty OPEN, which keeps its nodes in the strategy's order (open_orders.py)
rule        decides about states that were met before (duplicates.py)

`yield` pauses the loop, so that its caller can count and record each step. The caller then lets it
go on. A search of your own needs no `yield`: leave that line out.
"""

from collections.abc import Callable, Generator, Sequence

from aisearch.search.duplicates import Rule
from aisearch.search.node import Node
from aisearch.search.open_orders import Open
from aisearch.search.problem import Move, State

Test = Callable[[State], bool]
MovesFrom = Callable[[Node], Sequence[Move]]
Score = Callable[[list[Node]], None]
# The loop yields each node that it expands, with its moves and its children.
# It returns a goal, or None.
Steps = Generator[tuple[Node, Sequence[Move], list[Node]], None, Node | None]


def open_closed_loop(
    starts: list[Node], is_goal: Test, moves_from: MovesFrom, score: Score, open_: Open, rule: Rule
) -> Steps:
    open_.add(starts)  # 1. Put the start on OPEN.  2. CLOSED (`rule.closed`) is already empty.
    while open_:  # 3. If OPEN is empty, fail.
        node = open_.take()  # 4. Take OPEN's first node.
        if rule.throws_away(node):  # Skip it if it is a duplicate that was left on OPEN.
            continue
        rule.closed.add(node.state)  # Otherwise, put its state on CLOSED.
        if is_goal(node.state):  # 5. If it is a goal, stop. Its parents are the path.
            return node
        moves = moves_from(node)  # 6. Expand it.
        children = []
        for action, state, cost in moves:
            if rule.keeps(state, node, cost):  # 7. Unless the rule drops this duplicate,
                children.append(Node(state, node, action, cost))  # make a node that points back.
        score(children)  # 8. Give each child its f,
        open_.add(children)  # and add it to OPEN, which keeps itself in order.
        yield node, moves, children  # 9. Pause, so that the caller can watch. Then go to 3.
    return None
