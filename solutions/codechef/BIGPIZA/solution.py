from cplib.games import OctalGame

# A chord takes two points and leaves up to two groups that no later chord can join.
game = OctalGame("0.07")

for _ in range(int(input())):
    n = int(input())
    print("Arjuna" if game.grundy(n) else "Bhima")
