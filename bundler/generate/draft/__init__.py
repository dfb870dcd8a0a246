"""Drafting a generator from sample inputs and from how a solution reads them. Runs nothing.

reading   the solution's name for each token of a sample, and where it reads each line
layout    the lines and loops that fit every sample, with their `counts`
roles     makes a `plan` of that: test cases, edges and queries, as `fields` with their `naming`
script    the text of gen.py, from each field's `ranges` and `values`
"""
