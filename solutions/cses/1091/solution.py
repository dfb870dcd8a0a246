from cplib.sorted_list import SortedList

input()
tickets = SortedList(map(int, input().split()))
for budget in map(int, input().split()):
    affordable = tickets.bisect_right(budget)
    print(tickets.pop(affordable - 1) if affordable else -1)
