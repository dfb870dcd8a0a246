from itertools import combinations

n, m = map(int, input().split())
links = [tuple(map(int, input().split())) for _ in range(m)]
sides = [{1, *others} for size in range(n - 1) for others in combinations(range(2, n), size)]
print(min(sum(speed for a, b, speed in links if a in side and b not in side) for side in sides))
