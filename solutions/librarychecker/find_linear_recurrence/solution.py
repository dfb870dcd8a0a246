from cplib.recurrence import find_recurrence

input()
coefficients = find_recurrence(list(map(int, input().split())))
print(len(coefficients))
print(*coefficients)
