"""Problem reduction: AND/OR graphs and their searches. Read it in this order:

problem      how a reduction is written down
graph        subproblems, the ways to reduce them, and the part of the graph made so far
blind        breadth-first and depth-first search: labelling and pruning
depth_limit  what depth-first search decides without expanding
ordered      AO*: the hope tree and the revision of costs
run          the outcome
frames       its replay
"""

from aisearch.reduction.blind import and_or_breadth_first, and_or_depth_first
from aisearch.reduction.ordered import ao_star
from aisearch.reduction.problem import AndOrGraph, Reduction
from aisearch.reduction.run import ReductionRun

__all__ = [
    "AndOrGraph",
    "Reduction",
    "ReductionRun",
    "and_or_breadth_first",
    "and_or_depth_first",
    "ao_star",
]
