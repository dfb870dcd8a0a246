from cplib.power_series import series_log

input()
print(*series_log(list(map(int, input().split()))))
