from cplib.suffix_array import lcp_array, suffix_array

text = input().strip()
n = len(text)
# A substring is a prefix of a suffix, and is new unless the suffix before also has it.
print(n * (n + 1) // 2 - sum(lcp_array(text, suffix_array(text))))
