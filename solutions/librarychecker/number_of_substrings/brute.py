text = input().strip()
print(len({text[left:right] for right in range(len(text) + 1) for left in range(right)}))
