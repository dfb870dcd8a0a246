from cplib.recurrence import recurrence_term

d, k = map(int, input().split())
first_terms = list(map(int, input().split()))
coefficients = list(map(int, input().split()))
print(recurrence_term(first_terms, coefficients, k))
