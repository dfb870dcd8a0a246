from cplib.matrix import matrix_power

squares = [(row, column) for row in range(8) for column in range(8)]
step = []
for row, column in squares:
    adjacent = [abs(row - r) + abs(column - c) == 1 for r, c in squares]
    step.append([near / sum(adjacent) for near in adjacent])

# A square is empty when every robot, independently, ends up elsewhere.
empty = [1.0] * len(squares)
for chances in matrix_power(step, int(input())):
    empty = [so_far * (1 - chance) for so_far, chance in zip(empty, chances)]
print(f"{sum(empty):.6f}")
