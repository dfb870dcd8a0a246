from cplib.int_set import IntSet

n, q = map(int, input().split())
bits = input()
items = IntSet(n)
for i in range(n):
    if bits[i] == "1":
        items.add(i)
for _ in range(q):
    kind, k = map(int, input().split())
    if kind == 0:
        items.add(k)
    elif kind == 1:
        items.discard(k)
    elif kind == 2:
        print(int(k in items))
    elif kind == 3:
        print(items.at_least(k))
    else:
        print(items.at_most(k))
