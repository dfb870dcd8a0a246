sizes = [int(input()) for _ in range(int(input()))]

grundy = [0, 0]
for n in range(2, max(sizes) + 1):
    options = {grundy[x] ^ grundy[n - 2 - x] for x in range(n - 1)}
    grundy.append(min(set(range(n + 1)) - options))

for n in sizes:
    print("Arjuna" if grundy[n] else "Bhima")
