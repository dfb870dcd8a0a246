from cplib.generate import case_sizes, random_array

sizes = case_sizes(100_000, 0, 500_000, total=500_000)
print(len(sizes))
for n in sizes:
    print(n)
    for point in zip(*(random_array(n, -(10**9), 10**9) for _ in range(2))):
        print(*point)
