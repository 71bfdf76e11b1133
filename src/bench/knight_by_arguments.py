"""An ordinary solution to `knight`, which takes its query as arguments."""

import sys

LEAPS = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]

start, goal = [(ord(file) - ord("a"), int(rank) - 1) for file, rank in sys.argv[1:]]
reached, moves = {start}, 0
while goal not in reached:
    landings = {(file + x, rank + y) for file, rank in reached for x, y in LEAPS}
    reached = {(file, rank) for file, rank in landings if 0 <= file < 8 and 0 <= rank < 8}
    moves += 1
print(moves)
