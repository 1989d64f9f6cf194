"""The strategies by name, for the places where a user types or picks one."""

from collections.abc import Callable

from aisearch.search import beyond, strategies
from aisearch.search.run import Run
from aisearch.wording import one_of

Strategy = Callable[..., Run]

STRATEGIES: dict[str, Strategy] = {
    strategy.__name__: strategy
    for strategy in (
        strategies.breadth_first,
        strategies.depth_first,
        strategies.depth_limited,
        strategies.iterative_deepening,
        strategies.uniform_cost,
        strategies.cost_depth_first,
        strategies.local_best_first,
        strategies.best_first,
        strategies.greedy,
        strategies.astar,
        beyond.ida_star,
        beyond.bidirectional,
        beyond.branch_and_bound,
        beyond.beam,
        beyond.hill_climbing,
    )
}


def as_strategy(strategy: str | Strategy) -> Strategy:
    return strategy if callable(strategy) else STRATEGIES[one_of("strategy", strategy, STRATEGIES)]
