"""Edits of source text, and Python's scoping rules."""

import ast
from pathlib import Path

import pytest

from bundler.program.text.source import Edit, OverlappingEdits, Source, outermost


def source(text):
    return Source.of_file(text, Path("a.py"))


def replacing(text, old, new):
    return Edit(text.index(old), text.index(old) + len(old), new)


def line_numbers(edited):
    return [place and place.line for place in edited.origins]


@pytest.mark.parametrize(
    ("text", "old", "new", "expected"),
    [
        ("return[x]", "[x]", "f(x)", "return f(x)"),
        ("f(x)if y else z", "f(x)", "n", "n if y else z"),
        ("not(lib).x", "(lib).x", "x", "not x"),
        ("(n).real", "(n)", "1", "1 .real"),
        ("a or(b)", "(b)", "'s'", "a or 's'"),
        ("''(b)", "(b)", "'s'", "'' 's'"),
        ("x if(a)else y", "(a)", "", "x if else y"),
        ("f(x)+g(y)", "g(y)", "z", "f(x)+z"),
    ],
)
def test_an_edit_never_fuses_with_the_token_beside_it(text, old, new, expected):
    assert source(text).edited([replacing(text, old, new)]).text == expected


def test_an_edit_in_a_string_adds_no_space():
    assert source("'ac'").edited([Edit(2, 2, "b", in_string=True)]).text == "'abc'"


@pytest.mark.parametrize("second", [(2, 6), (3, 4), (3, 3), (5, 8)])
def test_edits_that_overlap_raise_with_their_line(second):
    with pytest.raises(OverlappingEdits) as caught:
        source("0\n2345678").edited([Edit(2, 6, "a"), Edit(*second, "b")])
    assert caught.value.place.line == 2


def test_edits_may_touch_and_insertions_keep_their_order():
    edits = [Edit(2, 3, "]"), Edit(1, 2, "+"), Edit(1, 1, "("), Edit(1, 1, "[")]
    assert source("a,b").edited(edits).text == "a([+]"


def test_outermost_drops_only_what_lies_inside_another_edit():
    before, whole, inside, after = Edit(2, 2, "("), Edit(2, 6), Edit(3, 4, "x"), Edit(6, 6, ")")
    assert list(outermost([inside, after, whole, before])) == [before, whole, after]


def test_lines_remember_their_origin_through_edits():
    first = source("a\nb\nc\nd")
    second = first.edited([Edit(0, 2), first.insert_lines(2, "new")])
    assert (second.text, line_numbers(second)) == ("b\nnew\nc\nd", [2, None, 3, 4])
    third = second.edited([replacing(second.text, "c", "x\ny")])
    assert line_numbers(third) == [2, None, 3, 3, 4]


def test_a_span_counts_characters_where_the_parser_counts_bytes():
    text = source("s = 'é€'; value = 1")
    assert text.segment(text.tree.body[1]) == "value = 1"


@pytest.mark.parametrize(
    ("text", "owner"),
    [
        ("def f(): print(x)", "module"),
        ("def f(x): print(x)", "function"),
        ("def f(x=x): pass", "module"),
        ("def f():\n print(x)\n x = 1", "function"),
        ("def f():\n x: int\n print(x)", "function"),
        ("def f():\n global x\n x = 1\n print(x)", "module"),
        ("def f(x):\n def g():\n  nonlocal x\n  x = 1\n  print(x)", "function"),
        ("def f():\n import x.y\n print(x)", "function"),
        ("def f():\n try: pass\n except E as x: print(x)", "function"),
        ("def f():\n match 1:\n  case [*x]: print(x)", "function"),
        ("class A:\n x = 1\n print(x)", "class"),
        ("class A:\n x = 1\n def f(self): print(x)", "module"),
        ("class A:\n x = 1\n y = [x for _ in ()]", "module"),
        ("class A:\n x = 1\n y = [0 for _ in x]", "class"),
        ("[x for x in ()]", "comprehension"),
        ("[0 for x in x]", "module"),
        ("def f():\n [(x := 1) for _ in ()]\n print(x)", "function"),
    ],
)
def test_whose_variable_a_read_means(text, owner):
    (read,) = (u for u in source(text).scopes.uses if (u.name, u.action) == ("x", "read"))
    assert read.owner.kind == owner


def test_a_private_name_is_mangled_inside_its_class():
    scopes = source("class _A:\n def f(self): return __x, __y__").scopes
    assert [use.name for use in scopes.uses if use.action == "read"] == ["_A__x", "__y__"]


def test_only_function_bodies_and_generators_may_run_later():
    scopes = source("a\n[b for _ in ()]\n(c for _ in d)\nclass K: e\nlambda x=f: g").scopes
    reads = (use for use in scopes.uses if use.action == "read")
    assert [use.name for use in reads if use.scope.deferred] == ["c", "g"]


def test_block_of_tells_the_clauses_apart():
    text = source("try: a\nexcept E: b\nelse: c\nfinally: d; e")
    statements = [node for node in text.scopes.scope_of if isinstance(node, ast.Expr)]
    blocks = ["".join(map(ast.unparse, text.scopes.block_of(node))) for node in statements]
    assert blocks == ["a", "b", "c", "de", "de"]
