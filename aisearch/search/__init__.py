"""The search itself. Read it in this order:

problem      what is searched
node         what a search makes
loop         the one OPEN/CLOSED loop
open_orders  step 8: the ways to order OPEN
duplicates   step 7: what to do with a state met before
strategies   the chapter's strategies, a few lines each
beyond       IDA*, branch and bound, beam, hill climbing, bidirectional

The other files keep the books: conventions, checks, counters, limits, the run and its replay.
"""
