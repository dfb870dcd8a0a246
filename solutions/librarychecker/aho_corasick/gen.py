from cplib.generate import case_sizes, random_string

lengths = case_sizes(10**6, 1, 10**6, total=10**6)
print(len(lengths))
for length in lengths:
    print(random_string(length))
