from cplib.gf2 import gf2_solve

n, m = map(int, input().split())
rows = [int(input(), 2) for _ in range(n)]
solved = gf2_solve(rows, list(map(int, input().strip())), m)
if solved is None:
    print(-1)
else:
    solution, basis = solved
    print(len(basis))
    for vector in [solution, *basis]:
        print(format(vector, "b").zfill(m))
