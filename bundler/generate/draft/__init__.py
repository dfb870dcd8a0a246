"""Drafting a generator from samples, a statement and how a solution reads. Runs nothing.

reading   the solution's name for each token of a sample, and where it reads each line
layout    the `blocks` of lines and loops that fit every sample, with the statement as a `guide`
roles     makes a `plan` of that: test cases, `edges` and queries, as `fields` with their `naming`
stated    lays the statement over the plan, by `matching` names: its `bounds` and its `traits`
lengths   which number counts a thing, where the samples allow several
likeness  keeps to the samples where that is not enough; they also show `parents` and `references`
script    the text of gen.py, from each field's `ranges`, `sizes`, `columns`, `values` and `strings`
"""
