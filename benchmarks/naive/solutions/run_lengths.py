"""A string with each run of a letter written as the letter and its length."""

s = input()
encoded = ""
i = 0
while i < len(s):
    j = i
    while j < len(s) and s[j] == s[i]:
        j += 1
    encoded += s[i] + str(j - i)
    i = j
print(encoded)
