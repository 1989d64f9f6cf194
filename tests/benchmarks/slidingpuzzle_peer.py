"""Run by the Python that has slidingpuzzle: solve one board, and print its length and CPU time."""

import sys
from time import process_time

import slidingpuzzle

if __name__ == "__main__":
    # Its goal has the blank last. Turning the board round and renumbering keeps every distance.
    tiles = [(16 - int(tile)) % 16 for tile in reversed(sys.argv[1:])]
    began = process_time()
    result = slidingpuzzle.search(slidingpuzzle.from_iter(4, 4, tiles), "a*")
    print(len(result.solution), process_time() - began)
