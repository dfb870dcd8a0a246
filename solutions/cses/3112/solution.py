from cplib.search import first_true


def is_at_most(y):
    print("?", y, flush=True)
    return input() == "NO"


print("!", first_true(1, 10**9, is_at_most), flush=True)
