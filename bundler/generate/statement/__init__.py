"""Reading a statement's Input and Constraints by rules. Knows nothing of samples or solutions.

text         TeX, Markdown or copied text, as plain sentences
subtasks     which of those hold for some tests only
relations    the inequalities in a sentence, each side one of the `expressions`
wordings     bounds in words, put into signs
guarantees   the stock sentences, of several `kinds`; also `formulas` such as sums, and `alphabets`
lengths      of strings, as in "n characters"
named_sums   sums that are bounded under a name of their own
outline      the names on each line of the input, as `pieces`; or from the `clauses` of `prose`
unread       whether what is left of a sentence restricts the input
reader       all of these, for one statement
"""
