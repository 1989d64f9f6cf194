"""Setting and marking homework.

Marking
verdict      what every check returns; `showing` displays it, and `blank` spots no answer
answers      short answers
traces       searches traced by hand. `typed` reads one, with its `names` and `notes`;
             `trace_key` compares it with the run, and `reasons` explains the order of OPEN
searches     a student's search function: its paths on the `cases`, and its `expansions`
heuristics   a student's heuristic
models       a student's model of a puzzle
functions    any other function of theirs
supervisor   runs a student's code where it can be stopped; `packing` copies it there

Setting
exercises    a different `lattice` for each student, thrown with `dice`
questions    puzzles of a chosen depth, and heuristics to judge
worksheets   exercises on paper, for a `class_list`
release      the students' version of a notebook, made with the nbgrader settings in `grading`
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
