"""The ranks of teams, by score and then by penalty, when the list comes in order."""

n = int(input())
teams = [tuple(map(int, input().split())) for _ in range(n)]
rank = [0] * n
for place, i in enumerate(sorted(range(n), key=lambda i: (-teams[i][0], teams[i][1])), 1):
    rank[i] = place
print(*rank)
