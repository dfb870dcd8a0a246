"""Each of many short words with its letters shifted."""

for _ in range(int(input())):
    word = input()
    shifted = ""
    for letter in word:
        shifted += chr((ord(letter) - 96) % 26 + 97)
    print(shifted)
