# Library Checker zalgorithm: Z Algorithm
# https://judge.yosupo.jp/problem/zalgorithm
# Bundled by cpkit.

import sys

# Fast IO
write = sys.stdout.write


def print_row(values, sep=" ", end="\n"):
    values = list(values)
    if len(values) > 1024:
        for i in range(0, len(values), 1024):
            print_row(values[i : i + 1024], sep, sep if i + 1024 < len(values) else end)
        return
    try:
        words, size = [], 0
        for value in values:
            words.append(str(value))
            size += len(words[-1])
            if size > 65536:
                break
        else:
            write(sep.join(words) + end)
            return
    except Exception:
        pass
    print(*values, sep=sep, end=end)  # Too long to copy, or about to fail.


# cplib/strings.py
def z_function(text):
    n = len(text)
    z = [n] * n
    left = right = 0  # text[left:right] is the match that ends furthest right
    for i in range(1, n):
        if i < right and z[i - left] < right - i:
            z[i] = z[i - left]
            continue
        left = i
        if right < i:
            right = i
        while right < n and text[right] == text[right - i]:
            right += 1
        z[i] = right - i
    return z


# solution.py
print_row(z_function(input().strip()))
