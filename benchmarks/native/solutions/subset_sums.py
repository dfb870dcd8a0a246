n = int(input())
reachable = 1
for weight in map(int, input().split()):
    reachable |= reachable << weight
print(bin(reachable).count("1"))
