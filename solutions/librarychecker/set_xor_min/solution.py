from cplib.xor_trie import XorTrie

items = XorTrie()
for _ in range(int(input())):
    kind, x = map(int, input().split())
    if kind == 2:
        print(items.min_xor(x))
    elif kind == 0 and x not in items:
        items.add(x)
    elif kind == 1 and x in items:
        items.remove(x)
