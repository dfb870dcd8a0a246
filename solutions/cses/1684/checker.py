"""Accept any pizza that pleases everyone. Usage: checker.py INPUT OUTPUT ANSWER."""

import sys
from pathlib import Path

OK, WRONG, CHECKER_FAILED = 0, 1, 3


def judge(case, pizza, answer):
    toppings, wishes = int(case[1]), case[2:]
    possible = answer != ["IMPOSSIBLE"]
    if pizza == ["IMPOSSIBLE"]:
        return (WRONG, "there is a pizza that pleases everyone") if possible else (OK, "no pizza")
    if len(pizza) != toppings or not set(pizza) <= {"+", "-"}:
        return WRONG, f"expected {toppings} signs, each + or -"
    for start in range(0, len(wishes), 4):
        sign_a, a, sign_b, b = wishes[start : start + 4]
        if pizza[int(a) - 1] != sign_a and pizza[int(b) - 1] != sign_b:
            return WRONG, f"family member {start // 4 + 1} gets neither wish"
    if not possible:
        return CHECKER_FAILED, "this pizza is valid, but the answer file says IMPOSSIBLE"
    return OK, "everyone is pleased"


status, message = judge(*(Path(name).read_text(errors="replace").split() for name in sys.argv[1:4]))
print(message, file=sys.stderr)
sys.exit(status)
