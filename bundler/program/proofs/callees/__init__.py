"""A proof of which of a program's functions each of its nodes can run.

Functions, classes and instances are followed through variables, attributes, containers and calls,
whatever the order of statements. Numbers and strings run no code, so they have no value here. Code
outside the program is taken to call whatever it is given, unless `tables` knows better.

Three things are assumed: `eval` runs no function that its call does not spell, a trampoline sends
no generator back, and an operator's method does not recurse through its operand's reflected one.
"""
