"""Random programs of several modules, made to clash: few names, every scope and import form."""

import os
from textwrap import indent

from hypothesis import HealthCheck, settings

_EXAMPLES = int(os.environ.get("CPKIT_TEST_EXAMPLES", 0))
PROPERTY_SETTINGS = settings(
    max_examples=_EXAMPLES or 25,
    derandomize=not _EXAMPLES,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

MODULES = ["one", "two", "pkg", "pkg.one", "pkg.deep"]
VALUES = ["a", "b", "MOD", "sum", "one_a", "a_", "_p"]
FUNCTIONS = ["f", "g", "max"]
CLASSES = ["C"]
TABLES = ["t"]
STANDARD = [
    ("import math", "math.gcd(12, 18)"),
    ("import math as m", "m.floor(2.5)"),
    ("import operator as m", "m.add(2, 5)"),
    ("from math import *", "int(pow(2, 3))"),
    ("from operator import add as op", "op(3, 4)"),
    ("from operator import mul as op", "op(3, 4)"),
    ("import os.path", "len(os.path.basename('x/yz'))"),
]


def program(random):
    """Return {file: source}. Most programs run to the end; some fail on the way, on purpose."""
    chosen = [name for name in MODULES if random.random() < 0.6] or ["one"]
    if "pkg" not in chosen and any("." in name for name in chosen) and random.random() < 0.5:
        chosen.append("pkg")
    random.shuffle(chosen)
    finished, files = {}, {}
    for name in [*chosen, "main"]:
        writer = Writer(random, name, finished, chosen)
        file = "pkg/__init__.py" if name == "pkg" else name.replace(".", "/") + ".py"
        files[file] = writer.module()
        finished[name] = writer.known
    return files


class Writer:
    """Writes one module. `known` maps each expression that is likely to work to its kind."""

    def __init__(self, random, name, finished, everything):
        self.random, self.name, self.finished, self.everything = random, name, finished, everything
        self.known = {}
        self.is_quiet = name != "main" and random.random() < 0.6

    def pick(self, *options):
        return self.random.choice(options)

    def sometimes(self, chance):
        return self.random.random() < chance

    def module(self):
        is_main = self.name == "main"
        lines = [self.an_import() for _ in range(self.random.randint(is_main, 2 + is_main))]
        lines += [self.statement() for _ in range(self.random.randint(2, 7))]
        if is_main:
            lines += [f"print({self.use(text)})" for text in self.known if self.sometimes(0.7)]
        elif self.sometimes(0.15):
            lines.append(f"__all__ = {[name for name in self.known if name.isidentifier()][:3]}")
        return "\n".join(lines) + "\n"

    def one_of_kind(self, pool):
        options = [text for text, kind in self.known.items() if kind is pool]
        return self.pick(*options) if options else None

    def use(self, text):
        forms = {
            id(VALUES): ["{}"],
            id(FUNCTIONS): ["{}(3, 4)"],
            id(CLASSES): ["{}.a", "{}().get()"],
            id(TABLES): ["{}[2]", "len({})"],
        }
        return self.pick(*forms.get(id(self.known[text]), ["{}"])).format(text)

    def value(self, depth=0, calls=True):
        if depth < 2 and self.sometimes(0.45):
            left, right = self.value(depth + 1, calls), self.value(depth + 1, calls)
            name = self.pick(*VALUES)
            simple = [f"({left} + {right})", f"({left} * {right} % 97)"]
            return self.pick(
                *simple,
                *simple,
                f"({left} // ({right} % 7 + {self.pick(1, 1, 1, 0)}))",
                f"[{name} + {left} for {name} in ({right}, 1)][0]",
                f"(lambda {name}={right}: {name} + {left})()",
                f"({left} if {right} else 5)",
                *[f"max({left}, {right})", f"min({left}, {right})"] * calls,
            )
        usable = [t for t, kind in self.known.items() if calls or kind in (VALUES, TABLES)]
        if usable and self.sometimes(0.75):
            return self.use(self.pick(*usable))
        return str(self.random.randint(1, 9))

    def bind(self, pool):
        name = self.pick(*pool)
        self.known[name] = pool
        return name

    def an_import(self):
        others = [name for name in self.finished if name != self.name]
        if self.sometimes(0.06):  # it may close a cycle
            return f"import {self.pick(*self.everything)}"
        if not others or self.sometimes(0.15):
            statement, expression = self.pick(*STANDARD)
            self.known[expression] = STANDARD
            return statement
        other = self.pick(*others)
        members = {text: kind for text, kind in self.finished[other].items() if text.isidentifier()}
        package, _, last = other.rpartition(".")
        is_relative = package and self.name.startswith("pkg") and self.sometimes(0.5)
        origin = f".{last}" if is_relative else other
        form = self.pick("from", "from", "from", "star", "module", "module", "alias")
        if form == "from" and members:
            name = self.pick(*members)
            alias = self.pick(name, name, self.pick(*members[name]))
            self.known[alias] = members[name]
            return f"from {origin} import {name}" + f" as {alias}" * (alias != name)
        if form == "star" and self.may_star:
            self.known |= {name: kind for name, kind in members.items() if name[0] != "_"}
            return f"from {origin} import *"
        prefix = self.pick("lib", last) if form == "alias" else other
        self.known = {t: kind for t, kind in self.known.items() if not t.startswith(f"{prefix}.")}
        self.known |= {f"{prefix}.{name}": kind for name, kind in members.items()}
        if form == "alias" and package:
            return f"from {'.' if is_relative else package} import {last} as {prefix}"
        return f"import {other}" + f" as {prefix}" * (form == "alias")

    may_star = True

    def statement(self):
        quiet = [self.assignment, self.assignment, self.function, self.function, self.a_class]
        quiet += [self.table, self.an_import]
        loud = [self.output, self.output, self.rebinding, self.rebinding, self.compound]
        return self.pick(*quiet, *([] if self.is_quiet else loud))()

    def assignment(self):
        value = self.value(calls=not self.is_quiet or self.sometimes(0.3))
        return f"{self.bind(VALUES)}{self.pick('', '', ': int')} = {value}"

    def table(self):
        size, fill = self.pick(3, 4, 5), self.value(calls=False)
        stop, index = self.pick(*[size] * 8, size + 1), self.pick("i", *VALUES)
        name = self.bind(TABLES)
        step = f"{name}[{index}] = {name}[{index} - 1] * {index} % 11"
        return f"{name} = [{fill}] * {size}\nfor {index} in range(1, {stop}):\n    {step}"

    def output(self):
        name = self.one_of_kind(VALUES)
        if name and self.sometimes(0.4):
            return self.pick(
                f'print(f"{{{name}=}} {{{name} + 1:>{{3}}}}")', f'print(f"{{{name}}}")'
            )
        return f"print({self.name!r}, {self.value()})"

    def rebinding(self):
        value, target, table = self.value(), self.one_of_kind(VALUES), self.one_of_kind(TABLES)
        if table and self.sometimes(0.3):
            return self.pick(f"{table}[2] = {value}", f"{table}.append({value})")
        if not target:
            return self.assignment()
        if self.sometimes(0.15):
            del self.known[target]
            return f"del {target}"
        return f"{target} {self.pick('=', '+=')} {value}"

    def compound(self):
        test, name = self.value(), self.pick(*VALUES)
        head, tail = self.pick(
            (f"if {test} % 4:", ""),
            (f"for {name} in range(2):", ""),
            (f"if ({name} := {test}):", ""),
            ("try:", f"\nexcept Exception as {name}:\n    print('caught')"),
            ("try:", "\nexcept ImportError:\n    print('missing')"),
            ("try:", "\nexcept NameError:\n    print('unbound')"),
            ("if __name__ == '__main__':", "\nelse:\n    print('imported')"),
        )
        return f"{head}\n{indent(self.statement(), '    ')}{tail}"

    def function(self):
        name, outer = self.pick(*FUNCTIONS), dict(self.known)
        self.known.pop(name, None)
        first, second, shared = self.random.sample(VALUES, 3)
        self.known |= {first: VALUES, second: VALUES}
        self.may_star, body = False, []
        if self.sometimes(0.3):
            body += [f"global {shared}", f"{shared} = {self.value(calls=False)}"]
        if self.sometimes(0.2):
            body += [line for line in [self.an_import()] if "*" not in line]
        if self.sometimes(0.15):
            body.append(self.pick(self.output, self.rebinding)())
        if self.sometimes(0.2):
            inner = f"nonlocal {first}\n{first} += {self.value(calls=False)}"
            body += [f"def inner():\n{indent(inner, '    ')}", "inner()"]
        body.append(f"return {self.value(calls=self.sometimes(0.3))} + {first}")
        self.may_star, self.known = True, outer | {name: FUNCTIONS}
        return f"def {name}({first}, {second}):\n" + indent("\n".join(body), "    ")

    def a_class(self):
        base = self.one_of_kind(CLASSES) if self.sometimes(0.5) else None
        self.known.pop("C", None)
        body = [f"{name} = {self.value(calls=False)}" for name in ("a", self.pick(*VALUES))]
        body.append(f"def get(self):\n    return self.a + {self.value(calls=False)}")
        return f"class {self.bind(CLASSES)}({base or ''}):\n" + indent("\n".join(body), "    ")
