"""The books of a search. None of this is needed to understand an algorithm.

driver       sets a search up, and makes a run of what it did
task         the problem's functions, checked, as the loop is given them
round        takes the loop's steps and records them, with the help of `wrapped_rules`
record       what was counted and written down; `replay` reads it back as events and frames
run          what a strategy returns
catalogue    one entry for each strategy
conventions  the keywords on which textbooks differ; `ties` has the rules for ties
limits       end a search of an endless space
costs        how numbers are compared and shown
checks       refuse a bad argument; `mistakes` does the same for what a problem returns
"""
