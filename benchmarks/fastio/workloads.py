"""Programs that do little but read and print, each beside the form that an expert would write."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from textwrap import dedent, indent


@dataclass(frozen=True, slots=True)
class Workload:
    name: str
    lines: Callable[[Random], Iterable[object]]  # of the input
    plain: str
    expert: str  # reads `data`, every token of the input as bytes; fills `out`, a list of lines

    @property
    def plain_program(self) -> str:
        return _in_main(dedent(self.plain))

    @property
    def expert_program(self) -> str:
        start = "data = sys.stdin.buffer.read().split()\nout = []"
        end = 'print("\\n".join(map(str, out)))\n'
        return "import sys\n" + _in_main(start + dedent(self.expert) + end)


def _in_main(body: str) -> str:
    return f"def main():\n{indent(body.lstrip(), '    ')}\n\nmain()\n"


def _row(random: Random, count: int, below: int = 10**9) -> str:
    return " ".join(str(random.randrange(below)) for _ in range(count))


def _word(random: Random, length: int, letters: str) -> str:
    return "".join(random.choices(letters, k=length))


def _small_tests(random: Random) -> Iterable[object]:
    yield 10**5
    for _ in range(10**5):
        n = random.randint(1, 5)
        yield from (n, _row(random, n))


def _queries(random: Random) -> Iterable[object]:
    yield f"{10**5} {3 * 10**5}"
    for _ in range(3 * 10**5):
        i, x = random.randrange(10**5), random.randrange(10**9)
        yield f"1 {i} {x}" if x % 2 else f"2 {i}"


BASIC = (
    Workload(
        "Echo 10^6 integers",
        lambda r: [10**6, *(_row(r, 1) for _ in range(10**6))],
        """
        for _ in range(int(input())):
            print(int(input()))
        """,
        """
        out = list(map(int, data[1:]))
        """,
    ),
    Workload(
        "Sum 5·10^5 pairs",
        lambda r: [5 * 10**5, *(_row(r, 2) for _ in range(5 * 10**5))],
        """
        for _ in range(int(input())):
            a, b = map(int, input().split())
            print(a + b)
        """,
        """
        for i in range(1, 2 * int(data[0]), 2):
            out.append(int(data[i]) + int(data[i + 1]))
        """,
    ),
    Workload(
        "One line of 10^6 integers",
        lambda r: [10**6, _row(r, 10**6)],
        """
        n = int(input())
        a = list(map(int, input().split()))
        print(*a)
        """,
        """
        a = list(map(int, data[1:]))
        out.append(" ".join(map(str, a)))
        """,
    ),
    Workload(
        "Echo 2·10^5 strings",
        lambda r: [2 * 10**5, *(_word(r, 20, "abcdefgh") for _ in range(2 * 10**5))],
        """
        for _ in range(int(input())):
            print(input())
        """,
        """
        out = [word.decode() for word in data[1:]]
        """,
    ),
    Workload(
        "Print 2·10^5 triples",
        lambda r: [2 * 10**5],
        """
        for i in range(int(input())):
            print(i, i + 1, i * i)
        """,
        """
        for i in range(int(data[0])):
            out.append(f"{i} {i + 1} {i * i}")
        """,
    ),
)

SHAPED = (
    Workload(
        "10^5 small test cases",
        _small_tests,
        """
        for _ in range(int(input())):
            n = int(input())
            a = list(map(int, input().split()))
            print("YES" if sum(a) % n == 0 else "NO")
        """,
        """
        at = 1
        for _ in range(int(data[0])):
            n = int(data[at])
            a = list(map(int, data[at + 1 : at + 1 + n]))
            at += n + 1
            out.append("YES" if sum(a) % n == 0 else "NO")
        """,
    ),
    Workload(
        "Grid of 2·10^5 rows",
        lambda r: [f"{2 * 10**5} 10", *(_word(r, 10, ".#") for _ in range(2 * 10**5))],
        """
        h, w = map(int, input().split())
        grid = [input() for _ in range(h)]
        for row in reversed(grid):
            print(row[::-1])
        """,
        """
        grid = [row.decode() for row in data[2:]]
        for row in reversed(grid):
            out.append(row[::-1])
        """,
    ),
    Workload(
        "List of 5·10^5 edges",
        lambda r: [f"{10**5} {5 * 10**5}", *(_row(r, 2, 10**5) for _ in range(5 * 10**5))],
        """
        n, m = map(int, input().split())
        degree = [0] * n
        for _ in range(m):
            u, v = map(int, input().split())
            degree[u] += 1
            degree[v] += 1
        print(*degree)
        """,
        """
        n, m = int(data[0]), int(data[1])
        degree = [0] * n
        for i in range(2, 2 * m + 2, 2):
            u, v = int(data[i]), int(data[i + 1])
            degree[u] += 1
            degree[v] += 1
        out.append(" ".join(map(str, degree)))
        """,
    ),
    Workload(
        "Print a matrix of 1000 rows",
        lambda r: [1000, _row(r, 1000)],
        """
        n = int(input())
        a = list(map(int, input().split()))
        for i in range(n):
            print(*(a[i:] + a[:i]))
        """,
        """
        n = int(data[0])
        a = list(map(int, data[1:]))
        for i in range(n):
            out.append(" ".join(map(str, a[i:] + a[:i])))
        """,
    ),
    Workload(
        "3·10^5 queries of mixed arity",
        _queries,
        """
        n, q = map(int, input().split())
        a = [0] * n
        for _ in range(q):
            query = list(map(int, input().split()))
            if query[0] == 1:
                a[query[1]] += query[2]
            else:
                print(a[query[1]])
        """,
        """
        n, q = int(data[0]), int(data[1])
        a = [0] * n
        at = 2
        for _ in range(q):
            if data[at] == b"1":
                a[int(data[at + 1])] += int(data[at + 2])
                at += 3
            else:
                out.append(a[int(data[at + 1])])
                at += 2
        """,
    ),
)
