"""The most joy from k activities a day, none twice in a row: a table with very short rows."""

n, k = map(int, input().split())
joy = [list(map(int, input().split())) for _ in range(n)]
dp = [[0 for _ in range(k)] for _ in range(n + 1)]
for day in range(n):
    for today in range(k):
        for before in range(k):
            if before != today:
                dp[day + 1][today] = max(dp[day + 1][today], dp[day][before] + joy[day][today])
print(max(dp[n]))
