"""The order in which every second child leaves a circle."""

n = int(input())
circle = list(range(1, n + 1))
order = []
while circle:
    circle.append(circle.pop(0))
    order.append(circle.pop(0))
print(*order)
