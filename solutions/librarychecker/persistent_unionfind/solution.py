from cplib.rollback_dsu import RollbackDSU

n, q = map(int, input().split())
queries = []
following = [[] for _ in range(q + 1)]  # the empty graph, version -1, is the last
for i in range(q):
    kind, version, u, v = map(int, input().split())
    queries.append((kind, u, v))
    following[version].append(i)

UNDO = -1
sets = RollbackDSU(n)
answers = [-1] * q
pending = following[-1]
while pending:
    i = pending.pop()
    if i == UNDO:
        sets.undo()
        continue
    kind, u, v = queries[i]
    if kind == 0:
        sets.union(u, v)
        pending.append(UNDO)
        pending += following[i]
    else:
        answers[i] = int(sets.same(u, v))
for answer in answers:
    if answer >= 0:
        print(answer)
