from cplib.two_sat import two_sat


def literal(sign, topping):
    index = int(topping) - 1
    return index if sign == "+" else ~index


n, m = map(int, input().split())
wishes = []
for _ in range(n):
    sign_a, a, sign_b, b = input().split()
    wishes.append((literal(sign_a, a), literal(sign_b, b)))

pizza = two_sat(m, wishes)
print("IMPOSSIBLE" if pizza is None else " ".join("+" if on else "-" for on in pizza))
