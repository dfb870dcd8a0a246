from cplib.power_series import series_exp

input()
print(*series_exp(list(map(int, input().split()))))
