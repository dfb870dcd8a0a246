from cplib.sequences import lis

input()
indices = lis(list(map(int, input().split())))
print(len(indices))
print(*indices)
