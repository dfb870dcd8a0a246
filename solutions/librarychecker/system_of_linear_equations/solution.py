from cplib.gauss import solve_linear

n, m = map(int, input().split())
matrix = [list(map(int, input().split())) for _ in range(n)]
solved = solve_linear(matrix, list(map(int, input().split())), 998244353)
if solved is None:
    print(-1)
else:
    solution, basis = solved
    print(len(basis))
    for vector in [solution, *basis]:
        print(*vector)
