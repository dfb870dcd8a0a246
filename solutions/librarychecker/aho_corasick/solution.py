from cplib.aho_corasick import AhoCorasick

automaton = AhoCorasick([input().strip() for _ in range(int(input()))])
print(len(automaton.link))
for state in range(1, len(automaton.link)):
    print(automaton.parent[state], automaton.link[state])
print(*automaton.ends)
