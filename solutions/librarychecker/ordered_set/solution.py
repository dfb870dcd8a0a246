from cplib.sorted_list import SortedList

n, q = map(int, input().split())
items = SortedList(list(map(int, input().split())))
for _ in range(q):
    kind, x = map(int, input().split())
    if kind == 0:
        if x not in items:
            items.add(x)
    elif kind == 1:
        items.discard(x)
    elif kind == 3:
        print(items.bisect_right(x))
    else:
        if kind == 2:
            index = x - 1
        elif kind == 4:
            index = items.bisect_right(x) - 1
        else:
            index = items.bisect_left(x)
        print(items[index] if 0 <= index < len(items) else -1)
