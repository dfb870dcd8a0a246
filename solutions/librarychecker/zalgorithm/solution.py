from cplib.strings import z_function

print(*z_function(input().strip()))
