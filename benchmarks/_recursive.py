"""Recursive programs as a contestant would write them. Each reads its size from the input."""

PATH = """\
n = int(input())
graph = [[] for _ in range(n)]
for v in range(1, n):
    graph[v].append(v - 1)
    graph[v - 1].append(v)
"""
_SUBTREE_SIZES = """\
size = [1] * n
{decorator}def dfs(u, parent):
    for v in graph[u]:
        if v != parent:
            {call}dfs(v, u)
            size[u] += size[v]
{ending}dfs(0, -1)
print(sum(size))
"""
# The decorator that contestants paste, in our own words: calls and returns are both yielded.
_TRAMPOLINE = """\
from types import GeneratorType
def trampoline(function, calls=[]):
    def start(*args, **kwargs):
        if calls:
            return function(*args, **kwargs)
        latest = function(*args, **kwargs)
        while True:
            if type(latest) is GeneratorType:
                calls.append(latest)
                latest = next(latest)
            else:
                calls.pop()
                if not calls:
                    return latest
                latest = calls[-1].send(latest)
    return start
"""
_FROG = "n = int(input())\nheight = [i * i % 1009 for i in range(n + 2)]\n"
_FROG_STEPS = """\
def cost(i):
    if i >= n - 1:
        return 0
    return min(
        cost(i + 1) + abs(height[i] - height[i + 1]), cost(i + 2) + abs(height[i] - height[i + 2])
    )
print(cost(0))
"""

TREE_DFS = PATH + _SUBTREE_SIZES.format(decorator="", call="", ending="")

# Each goes n levels deep; beside it, the same program on the pasted trampoline.
DEEP = {
    "Tree DFS": (
        TREE_DFS,
        _TRAMPOLINE
        + PATH
        + _SUBTREE_SIZES.format(decorator="@trampoline\n", call="yield ", ending="    yield\n"),
    ),
    "`sum` of a generator": (
        PATH
        + """\
def size(u, parent):
    return 1 + sum(size(v, u) for v in graph[u] if v != parent)
print(size(0, -1))
""",
        _TRAMPOLINE
        + PATH
        + """\
@trampoline
def size(u, parent):
    total = 1
    for v in graph[u]:
        if v != parent:
            total += yield size(v, u)
    yield total
print(size(0, -1))
""",
    ),
    "A method": (
        PATH
        + """\
class Tree:
    def height(self, u, parent=-1):
        return 1 + max([self.height(v, u) for v in graph[u] if v != parent], default=0)
print(Tree().height(0))
""",
        _TRAMPOLINE
        + PATH
        + """\
class Tree:
    @trampoline
    def height(self, u, parent=-1):
        heights = []
        for v in graph[u]:
            if v != parent:
                heights.append((yield self.height(v, u)))
        yield 1 + max(heights, default=0)
print(Tree().height(0))
""",
    ),
    "Mutual recursion": (
        PATH
        + """\
def even(u, parent):
    return 1 + sum([odd(v, u) for v in graph[u] if v != parent])
def odd(u, parent):
    return sum([even(v, u) for v in graph[u] if v != parent])
print(even(0, -1))
""",
        _TRAMPOLINE
        + PATH
        + "".join(
            f"""\
@trampoline
def {name}(u, parent):
    counts = []
    for v in graph[u]:
        if v != parent:
            counts.append((yield {other}(v, u)))
    yield {own}sum(counts)
"""
            for name, other, own in (("even", "odd", "1 + "), ("odd", "even", ""))
        )
        + "print(even(0, -1))\n",
    ),
    "`lru_cache`": (
        f"from functools import lru_cache\n{_FROG}@lru_cache(None)\n{_FROG_STEPS}",
        _TRAMPOLINE
        + _FROG
        + """\
known = {}
@trampoline
def cost(i):
    if i >= n - 1:
        yield 0
    if i not in known:
        near = (yield cost(i + 1)) + abs(height[i] - height[i + 1])
        known[i] = min(near, (yield cost(i + 2)) + abs(height[i] - height[i + 2]))
    yield known[i]
print(cost(0))
""",
    ),
}
