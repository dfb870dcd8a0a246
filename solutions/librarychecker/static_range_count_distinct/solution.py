from cplib.mo import mo_order
from cplib.sequences import compress

n, q = map(int, input().split())
ranks, _ = compress(list(map(int, input().split())))
ranges = []
for _ in range(q):
    left, right = map(int, input().split())
    ranges.append((left, right))

before, after, last = [-1] * n, [n] * n, [-1] * n
for i, rank in enumerate(ranks):
    before[i], last[rank] = last[rank], i
    if before[i] >= 0:
        after[before[i]] = i


def count_below(places, start, end, limit):
    count = 0
    for i in range(start, end):
        count -= (places[i] - limit) >> 63
    return count


answers = [0] * q
start = end = distinct = 0
for k in mo_order(ranges):
    left, right = ranges[k]
    distinct += count_below(before, end, right, start) - count_below(before, right, end, start)
    distinct += start - left
    distinct += count_below(after, start, left, right) - count_below(after, left, start, right)
    start, end, answers[k] = left, right, distinct
for answer in answers:
    print(answer)
