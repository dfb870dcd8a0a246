def score(n, k):
    balls = list(range(n + 1))
    total = 0
    for turn in range(1, n + 1):
        balls[turn] = 0
        box = (turn * k - 1) % n + 1
        total += balls[box]
        balls[box] = 0
    return total


n, m = map(int, input().split())
scores = [score(n, k) for k in range(1, m + 1)]
print(scores.index(max(scores)) + 1)
