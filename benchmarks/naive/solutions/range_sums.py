"""Sums of ranges, with the output gathered in one string."""

n, q = map(int, input().split())
prefix = [0]
for x in map(int, input().split()):
    prefix.append(prefix[-1] + x)
out = ""
for _ in range(q):
    a, b = map(int, input().split())
    out += str(prefix[b] - prefix[a - 1]) + "\n"
print(out, end="")
