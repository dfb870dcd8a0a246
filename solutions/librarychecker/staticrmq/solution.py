from cplib.sparse_table import SparseTable

n, q = map(int, input().split())
table = SparseTable(list(map(int, input().split())), min)
for _ in range(q):
    left, right = map(int, input().split())
    print(table.query(left, right))
