"""Ways to write recursion, N levels deep. Each program appends what it finds to `trace`."""

CACHE = "from functools import lru_cache\n"

FORMS = {
    "on one line": "def f(n): return n and 1 + f(n - 1)\ntrace.append(f(N))",
    "with tabs, a docstring and comments": (
        'def f(\n\tn,  # (levels\n):\n\t"""Count."""\n\t# the end\n\tif n == 0: return 0\n'
        "\treturn f(\n\t\t(n - 1),  # one less)\n\t) + 1  # done\ntrace += f(N), f.__name__"
    ),
    "a docstring on the same line": 'def f(n): "é"; return n and 1 + f(n - 1)\ntrace.append(f(N))',
    "after a backslash": "def f(n): \\\n return n and 1 + f(n - 1)\ntrace.append(f(N))",
    "no parameters": """
        left = [N]
        def f():
            left[0] -= 1
            return left[0] and 1 + f()
        trace.append(f())
    """,
    "a closure": """
        def count(n):
            total = 0
            def go(i):
                nonlocal total
                if i:
                    total += go(i - 1) + 1
                total %= 1000
                return i
            go(n)
            return total
        trace += count(N), count(5)
    """,
    "defined again in a loop": """
        for limit in N, 7:
            def f(i): return i if i == limit else f(i + 1)
            trace.append(f(0))
    """,
    "declared global": """
        def define(step):
            global f
            def f(n): return n and step + f(n - 1)
            return f
        old = define(1)
        define(2)
        trace += old(N), f(N)
    """,
    "a private method": """
        class Counter:
            def __init__(self): self.__seen = 0
            def __go(self, n, *, __step=[1]):
                self.__seen += __step[0]
                if n: self.__go(n - 1)
            def run(self):
                self.__go(N)
                return self.__seen
        trace.append(Counter().run())
    """,
    "a method that calls super": """
        class Base:
            def weight(self): return 2
        class Chain(Base):
            def total(self, n): return n and super().weight() + self.total(n - 1)
        trace.append(Chain().total(N))
    """,
    "mutual": """
        def even(n): return n == 0 or odd(n - 1)
        def odd(n): return n != 0 and even(n - 1)
        trace += even(N), odd(N)
    """,
    "a mutable default": """
        def f(n, seen={}):
            if n not in seen:
                seen[n] = n and f(n - 1) + 1
            return seen[n]
        trace += f(N), f(N + 1), f(2, {1: 50})
    """,
    "every kind of parameter": """
        def f(n, /, a=1, *rest, b=2, **named):
            return f(n - 1, b, *rest[:1], b=a, **named) if n else [a, rest, b, named]
        trace.append(f(N + 1, 3, 4, 5, room=6))
    """,
    "too many arguments": "def f(n): return n and f(n - 1)\ntrace.append(f(N))\nf(1, 2)",
    "a generator as the only argument": """
        def f(items):
            n = sum(items)
            return n and 1 + f(each for each in [n - 1])
        trace.append(f([N]))
    """,
    "through map": """
        class Tree:
            def height(self, n): return 1 + max(map(self.height, range(n)[-1:]), default=0)
        def size(n): return n and 1 + sum(map((size), ([n - 1]),))
        trace += Tree().height(N), size(N)
    """,
    "inside an f-string": """
        def f(n): return f"{n % 7:>2}{f(n - 1)[:9]!s}" if n else ""
        trace.append(f(N))
    """,
    "with the builtins and our own names taken": """
        next, iter, len, room, step, frames, t1, f_deep, too_deep = range(9)
        def f(n, type=0):
            return sum(f(m) + step + t1 for m in range(n - 1, n) if n) + room
        trace += f(N), next, iter, len, frames, f_deep, too_deep
    """,
    "floats rounded as sum rounds them": """
        def f(n): return sum(x or f(n - 1) % 1 for x in (1e16, 0, -1e16, 0.1)) if n else 0.5
        trace.append(f(N))
    """,
    "an error that passes up": """
        def f(n):
            try:
                return f(n - 1) if n else {}[0]
            except KeyError:
                if n < N - 5: raise
                return n
            finally:
                trace[:] = [sum(trace) + 1]
        trace.append(f(N))
    """,
    "StopIteration that passes up": """
        def f(n):
            try:
                return f(n - 1) if n else next(iter(()))
            except KeyError:
                return -1
        try:
            f(N)
        except StopIteration:
            trace.append("stopped")
        trace.append(list(map(f, [N])))
    """,
    "a variable that is not yet bound": """
        def f(n):
            if n > 1: late = n
            return f(n - 1) if n else late
        f(N)
    """,
    "closures that outlive their call": """
        def f(n, made):
            made.append(lambda: n)
            return f(n - 1, made) if n else made
        trace.append(sum(each() for each in f(N, [])))
    """,
    "in a thread with a low limit": """
        import sys, threading
        sys.setrecursionlimit(N + 100)
        def f(n): return n and 1 + f(n - 1)
        thread = threading.Thread(target=lambda: trace.append(f(N // 8)))
        thread.start()
        thread.join()
    """,
    "cached, and cleared": CACHE
    + """
@lru_cache(maxsize=None)
def f(n):
    calls[0] += 1
    if n: return f(n - 1) + 1
    if calls[0] > 0: return 0
calls = [0]
trace += f(N), f(N), f(1.0), f(True), calls[0]
f.cache_clear()
trace += list(map(f, [N, 3])), calls[0]
""",
    "cached, and called in several forms": CACHE
    + """
@lru_cache(None)
def f(n, tight=True, pile=[]):
    pile.append(n)
    return f(n - 1, tight) if n else len(pile)
trace += f(N), f(N, True), f(N, tight=True), f(n=N), f(N), f(float(N))
""",
    "cached, and entered again before it returns": CACHE
    + """
seen = set()
@lru_cache(None)
def f(u):
    if u in seen: return 0
    seen.add(u)
    return 1 + f((u + 1) % N if u < N - 1 else N // 2)
trace += f(0), f(N // 2)
""",
    "cached, a few at a time": CACHE
    + """
calls = []
@lru_cache(maxsize=2 + 1)
def f(n):
    calls.append(n)
    if n > 1: f(n - 1), f(n - 2)
trace += f(N), f(N - 1), f(5), len(calls)
""",
    "a cached method": CACHE
    + """
class Steps:
    def __init__(self, size): self.size = size
    @lru_cache(None)
    def f(self, n): return n and self.f(n - 1) + self.size
one = Steps(1)
trace += one.f(N), Steps(2).f(N)
one.size = 3
one.f.cache_clear()
trace.append(one.f(N))
""",
}
