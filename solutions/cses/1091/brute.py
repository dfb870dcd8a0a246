input()
tickets = list(map(int, input().split()))
for budget in map(int, input().split()):
    paid = max((price for price in tickets if price <= budget), default=-1)
    if paid > 0:
        tickets.remove(paid)
    print(paid)
