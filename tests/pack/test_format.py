"""Formatting never multiplies a bundle's size."""

import pytest

ARMS = range(80)


@pytest.mark.parametrize(
    "expression",
    [
        "".join(f"{n} if x=={n} else " for n in ARMS) + "0",
        "(" + "".join(f"{n} if x=={n} else\n" for n in ARMS) + "0)",
        "".join(f"max({n}," for n in ARMS) + "x" + ")" * len(ARMS),
        "".join(f"{n}+x*(" for n in ARMS) + "x" + ")" * len(ARMS),
    ],
    ids=["conditionals", "conditionals on many lines", "calls", "brackets"],
)
@pytest.mark.slow
@pytest.mark.parametrize("statement", ["print({})", "def f():return {}\nprint(f())"])
def test_deep_nesting_keeps_its_layout(expression, statement, exact):
    main = "x=7\n" + statement.format(expression)
    built = exact({"main.py": main})
    assert built.size < 2 * len(main) and "x = 7" in built.text
