"""A right solution to UVa 439 that trusts its input too much, for `chessq stress` to warn about."""
import functools
import sys

SQUARES = [file + rank for file in "abcdefgh" for rank in "12345678"]


def is_jump(a, b):
    return abs((ord(a[0]) - ord(b[0])) * (ord(a[1]) - ord(b[1]))) == 2


@functools.lru_cache(maxsize=None)
def moves_from(start):
    moves, queue = {start: 0}, [start]
    for square in queue:
        for to in SQUARES:
            if to not in moves and is_jump(square, to):
                moves[to] = moves[square] + 1
                queue.append(to)
    return moves


for line in sys.stdin:
    start, end = line.split()
    print("To get from", start, "to", end, "takes", moves_from(start)[end], "knight moves.")
