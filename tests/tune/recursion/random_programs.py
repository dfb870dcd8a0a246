"""Random recursive programs, which record every step that they take in `trace`."""

import random
import re
from textwrap import indent

PRELUDE = """\
from functools import lru_cache
from zlib import crc32
trace, fuel, total, table, seen, pile, text = [], [0], 0, [1, 2, 3, 4], {}, [], ""
def note(value):
    trace.append(repr(value)[:200])
    return crc32(trace[-1].encode()) % 7
def tick():
    global total
    total += 1
    table[total % 4] += 1
    return note(total)
def spent():
    fuel[0] -= 1
    return fuel[0] < 0
def fail(number):
    if number % 3 == 0:
        next(iter(())) if number == 6 else {}[number]
    return number
class Odd:
    def __init__(self, value): self.value = value
    def __repr__(self): return "Odd(%r)" % self.value
    def __add__(self, other): return Odd(note(("add", self, other)))
    def __radd__(self, other): return Odd(note(("radd", self, other)))
    def __iadd__(self, other): self.value = note(("iadd", self, other)); return self
    def __lt__(self, other): return note(("lt", self, other)) % 3
    def __gt__(self, other): return note(("gt", self, other)) % 3
    def __bool__(self): return self.value % 2 == 1
    def __hash__(self): return note(("hash", self))
    def __format__(self, spec): return str(note(("format", self, spec)))
    def __getitem__(self, key): return note(("get", self, key))
    def __setitem__(self, key, value): note(("set", self, key, value))
    def __iter__(self): self.left = note("iter") % 4; return self
    def __next__(self): self.left -= 1; return note("next") if self.left >= 0 else next(iter(()))
    def __enter__(self): return note("enter")
    def __exit__(self, kind, *rest): return note(("exit", kind)) > 2 and kind is KeyError
odd = Odd(1)
def passing(function):
    def wrapper(*args, **named):
        note(len(args))
        return function(*args, **named)
    return wrapper
class Remembering:
    def __init__(self, function): self.function, self.known = function, {}
    def __call__(self, *args, **named):
        key = args, tuple(named.items())
        if key not in self.known:
            self.known[key] = self.function(*args, **named)
        return self.known[key]
"""

# E is a number, V any value, S an iterable of numbers, X a variable, C a recursive call,
# B a block, L a loop's block, and G the clauses of a comprehension.
GRAMMAR = {
    "E": [
        *["C"] * 9,
        *("X", "X", "n", "2", "0", "total", "tick()", "table[E % 4]", "len(pile)", "fail(E)"),
        *("note(V)", "note(V)", "note(V)", "(E + E)", "(E * E % 11)", "(-E)", "(not E)"),
        *("(E and E)", "(E or E or E)", "(E if E else E)", "(E < E <= E)", "(E == E)"),
        *("max(E, E)", "sum(E G)", "sum((E G), E)", "any(E G)", "all(E G)", "(E in S)"),
        *("max((E G), default=E)", "min(E G)", "seen.get(E, E)", "odd[E:E]", "odd[E, :E]"),
        *("min((E G), key=lambda z: note(z + a), default=0)", "(lambda: a + b)()", "(w := E)"),
    ],
    "V": [
        *("E", "[E, pile[:], E]", "(E, *pile, E)", "{E: E, E: V}", "{E, E}", "[E G]", "{E G}"),
        *("{E: E G}", "sorted((E G), reverse=E > 2)", "tuple(E G)", "set(E G)", "list(E G)"),
        *("'-'.join(str(E) G)", "text + str(E)", "f'{odd:>{E}}|{pile}{E!r}'", "'%s %s' % (E, E)"),
        *("sum(E / 10 + 1e-3 G)", "sum(((E, 0.1, 1e16)[v % 3] G), 0.3)", "sum(Odd(E) G)"),
        *("sum(((E, pile)[1] G), [])", "max((Odd(E) G), default=None)", "odd + E", "{Odd(E) G}"),
        *("(Odd(E) < E < odd)", "(Odd(E) and Odd(E) or E)", "dict(p=E, q=E)", "table[:E]"),
        *("[[E G] G]", "(E).real", "True + E / 4", "max(*table, E)", "[lambda: b][0]() + E"),
    ],
    "S": ["range(2)", "range(E % 3)", "[E, E]", "pile[-2:]", "Odd(E)", "{5, 13, 21, 2, 8}", "()"],
    "G": ["for v in S", "for v in S if E", "for v in S for X in S", "for a in S for v in S if E"],
    "X": ["a", "b", "a", "b", "step", "result"],
    "statement": [
        *("C", "X = C", "X = E", "X = E", "X += E", "total += E", "table[E % 4] += E", "note(V)"),
        *("X, X = E, E", "seen[E] = X = E", "X, table[E % 4], *_ = E, E, E", "text += str(E)[:1]"),
        *("pile.append(E)", "odd[E:] += E", "odd.value += E", "X: int = E", "del pile[:1]"),
        *("if E:\nB", "if E:\nB\nelse:\nB", "if E:\nB\nelif E:\nB", "if E: return E"),
        *("for X in S:\nL", "for X in S:\nL", "for X in S:\nL\nelse:\nB", "assert E != 5, V"),
        *("while not spent() and E:\nL", "while not spent():\nL\n    break\nelse:\nB"),
        *("while E > 3 and not spent():\nL\nelse:\nB"),
    ],
    "guarded": [
        *("try:\nB\nexcept KeyError:\nB", "try:\nB\nfinally:\nB", "with odd as X:\nB"),
        "try:\nB\nexcept (KeyError, ValueError, NameError) as e:\n    note(type(e))\nelse:\nB",
        *("try:\nB\nexcept KeyError:\nB\n    raise", "try:\nB\nexcept StopIteration:\nB"),
        *("def inner():\n    nonlocal a\n    a += 1\n    return a\nX = a + inner() + E + inner()",),
        *("later.append(lambda: a)", "if E == 3:\n    late = E\nnote(late)"),
    ],
}
LEAVES = {"E": ["a", "b", "n", "1", "total", "tick()", "C"], "V": ["E"], "S": ["range(2)"]}
JUMPS = ["if E: break", "if E: continue", "if E:\nB\n    break", "if E:\nB\n    continue"]
# A signature after `n`, and the ways to pass it.
SIGNATURES = [
    ("a, b", ["E, E", "a, b", "b, a", "E, b"]),
    ("a, b=2", ["E", "E, E", "b=E, a=E", "E, b=E"]),
    ("a=tick(), *, b=-1", ["E", "E, b=E", "b=E"]),
    ("a, b, *more, **named", ["E, E", "*[E, E], E", "E, E, q=tick()"]),
    ("a, b", ["E, E", "*(E, E)"]),
]
CACHES = ["@lru_cache(None)\n", "@lru_cache(maxsize=3)\n", "@lru_cache(None, typed=True)\n"]
# Other ways for a function, or a method, to name the one that it calls.
CALLEES = {
    "": ["{}", "[{}, note][0]", "dict(go={})['go']", "({} if tick() < 9 else note)"],
    "self.": ["self.{}", "self.other().{}", "boxes[tick() % 2].{}", "getattr(self, '{}')"],
}
BOX = "class Box:\n    def other(self): return boxes[tick() % 2]\n{}boxes = [Box(), Box()]\n"
# How an author makes room. Each runs `run`.
ROOMS = [
    "run()\n",
    "import sys\nsys.setrecursionlimit(25000)\nrun()\n",
    "import sys, threading\nsys.setrecursionlimit(25000)\nthreading.stack_size(1 << 27)\n"
    "thread = threading.Thread(target=run)\nthread.start()\nthread.join()\n",
]
_SYMBOL = re.compile(r"\b[EVSXCG]\b|^[BL]$", re.MULTILINE)


class _Grower:
    def __init__(self, seed):
        self.random = rng = random.Random(seed)
        # Half of them avoid what the loop form cannot take, or it would hardly ever be tried.
        self.is_simple = rng.random() < 0.5
        self.kind = rng.choice(["function", "function", "closure", "method"])
        self.is_cached = rng.random() < 0.25
        names = ["f", "g"][: 1 if self.is_simple else rng.choice([1, 2])]
        signatures = SIGNATURES[: 2 if self.is_simple else 3 if self.is_cached else None]
        self.signatures = {name: rng.choice(signatures) for name in names}
        self.statements = GRAMMAR["statement"] + GRAMMAR["guarded"] * 2 * (not self.is_simple)
        self.receiver = "self." if self.kind == "method" else ""
        is_indirect = not self.is_cached and rng.random() < 0.5
        self.callees = CALLEES[self.receiver][: None if is_indirect else 1]
        self.decorators = CACHES if self.is_cached else [""]
        if is_indirect:
            self.decorators = ["", "@passing\n", "" if self.receiver else "@Remembering\n"]

    def callee(self, name):
        return self.random.choice(self.callees).format(name)

    def grow(self, pattern, depth, in_loop=False):
        return _SYMBOL.sub(lambda found: self._symbol(found[0], depth, in_loop), pattern)

    def _symbol(self, symbol, depth, in_loop):
        choice = self.random.choice
        if symbol in "BL":
            in_loop = in_loop or symbol == "L"
            patterns = self.statements + JUMPS * 3 * in_loop if depth > 0 else ["X = E", "C"]
            count = self.random.randint(1, 2)
            lines = [self.grow(choice(patterns), depth - 1, in_loop) for _ in range(count)]
            return indent("\n".join(lines), "    ")
        if symbol == "C":
            name = choice(list(self.signatures))
            arguments = choice(self.signatures[name][1])
            arguments = (
                self.grow(arguments, depth - 2) if depth > -2 else arguments.replace("E", "1")
            )
            first = choice(
                ["n - 1", "n - 1", "n - 1", "n - 1.0", "n"] if self.is_cached else ["n - 1"]
            )
            return f"{self.callee(name)}({first}, {arguments})"
        options = GRAMMAR[symbol] if depth > 0 else LEAVES.get(symbol, GRAMMAR[symbol])
        pattern = choice(options)
        if self.is_simple and ("lambda" in pattern or ":=" in pattern):
            pattern = options[0]
        return self.grow(pattern, depth - 1)

    def function(self, name, following):
        arguments = self.signatures[following][1][0].replace("E", "1")
        down = f"{self.callee(following)}(n - 1, {arguments})"
        spines = ["{}", "(tick() + {}) % 9", "sum({} for _ in [0])", "[{} for _ in [0]][0]"]
        lines = [
            "nonlocal count; global total, text"
            if self.kind == "closure"
            else "global total, text",
            "step = result = 0",
            f"if n > 3: return {self.random.choice(spines).format(down)}",
            "if n <= 0 or spent(): return note((n, a, b))",
            *(self.grow(self.random.choice(self.statements), 3) for _ in range(3)),
            self.grow("count += E" if self.kind == "closure" else "note((a, b, step, result))", 1),
            self.grow("return E % 10", 2),
        ]
        decorator = self.random.choice(self.decorators)
        parameters = f"{self.receiver.replace('.', ', ')}n, {self.signatures[name][0]}"
        return f"{decorator}def {name}({parameters}):\n" + indent("\n".join(lines), "    ") + "\n"

    def program(self):
        names = list(self.signatures)
        code = "".join(map(self.function, names, names[::-1]))
        entry = "Box().f" if self.kind == "method" else "f"
        arguments = self.signatures["f"][1][0].replace("E", "1")
        runs = (
            "for depth in 2100, 952, 68, 3:\n"
            "    fuel[0] = 40\n"
            f"    try: note({entry}(depth, {arguments}))\n"
            "    except (KeyError, ValueError, NameError, AssertionError) as e: note(type(e))\n"
            "note([each() for each in later])\n"
        )
        room = self.random.choice(ROOMS)
        if self.kind == "closure":
            body = indent(f"count = 0\n{code}{runs}note(count)\n", "    ")
            return f"later = []\ndef run():\n{body}{room}"
        if self.kind == "method":
            code = BOX.format(indent(code, "    "))
        return f"later = []\n{code}def run():\n{indent(runs, '    ')}{room}"


def program(seed):
    """Return the first program from this seed that Python accepts."""
    grower = _Grower(seed)
    while True:
        text = PRELUDE + grower.program()
        try:
            compile(text, "main.py", "exec")
        except SyntaxError:  # such as `:=` in a comprehension's iterable
            continue
        return text
