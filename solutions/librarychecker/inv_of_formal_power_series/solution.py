from cplib.power_series import series_inverse

input()
print(*series_inverse(list(map(int, input().split()))))
