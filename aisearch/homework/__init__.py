"""Setting and marking homework.

verdict      what every check returns
answers      short answers
traces       searches traced by hand; `typed` reads them, and `trace_key` compares them
searches     a student's search function, tried on the problems in `cases`
heuristics   a student's heuristic
models       a student's model of a puzzle
functions    any other function of theirs
supervisor   runs a student's code where it can be stopped
exercises    a different `lattice` for each student; `questions` has puzzles and heuristics
worksheets   those exercises on paper, for a `class_list`
release      the students' version of a notebook, made with the nbgrader settings in `grading`
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
