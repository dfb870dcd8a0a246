from collections import Counter
from math import prod

BOARD = {(row, column) for row in range(8) for column in range(8)}


def walk(start, steps):
    chances = Counter({start: 1.0})
    for _ in range(steps):
        before, chances = chances, Counter()
        for (r, c), chance in before.items():
            moves = BOARD & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            for square in moves:
                chances[square] += chance / len(moves)
    return chances


k = int(input())
robots = [walk(start, k) for start in BOARD]
print(f"{sum(prod(1 - robot[square] for robot in robots) for square in BOARD):.9f}")
