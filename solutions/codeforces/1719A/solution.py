for _ in range(int(input())):
    n, m = map(int, input().split())
    # Every move is odd, so the number of moves has the parity of the whole distance.
    print("Burenka" if (n + m) % 2 else "Tonya")
