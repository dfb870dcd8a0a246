input()
free = [0, *map(int, input().split())]
hotels = []
for rooms in map(int, input().split()):
    hotel = next((i for i, left in enumerate(free) if left >= rooms), 0)
    free[hotel] -= rooms
    hotels.append(hotel)
print(*hotels)
