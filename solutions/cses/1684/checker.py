"""Accept any pizza that pleases everyone."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
members, toppings = given.integers(2)
is_possible = answer.word() != "IMPOSSIBLE"
first = output.word()
if first == "IMPOSSIBLE":
    require(not is_possible, "there is a pizza that pleases everyone")
else:
    pizza = [first, *(output.word() for _ in range(toppings - 1))]
    require(set(pizza) <= {"+", "-"}, f"expected {toppings} signs, each + or -")
    for member in range(1, members + 1):
        sign_a, a, sign_b, b = given.words(4)
        is_pleased = pizza[int(a) - 1] == sign_a or pizza[int(b) - 1] == sign_b
        require(is_pleased, f"family member {member} gets neither wish")
    assert is_possible, "this pizza is valid, but the answer file says IMPOSSIBLE"
output.finish()
