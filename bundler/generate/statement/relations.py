"""The inequalities in a sentence: 1 <= l, r <= n is four relations.

A symbol is a name without its subscript i or j. Another subscript stays, as in x_1, and a
leading underscore stands for bars: _s is |s|.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import Literal, NamedTuple

from bundler.generate.statement.expressions import Expr, Number
from bundler.generate.statement.text import LIST, NAME, SUBSCRIPT
from bundler.generate.statement.wordings import in_signs

Sign = Literal["<=", "<", "!=", "="]

_SIGNS = ("<=", "<", "!=", "=", ">=", ">")
_TOKEN = re.compile(rf"\d+(?:\.\d+)?(?:[eE]\d+)?|[A-Za-z]+(?:'?{SUBSCRIPT})?|[<>!]=|\.\.\.|->|\S")


class Relation(NamedTuple):
    left: Expr
    sign: Sign
    right: Expr

    @property
    def names(self) -> frozenset[str]:
        return self.left.names | self.right.names

    def holds(self, numbers: Mapping[str, Number]) -> bool:
        left, right = self.left.value(numbers), self.right.value(numbers)
        if left == right:
            return self.sign in ("<=", "=")
        return self.sign == "!=" or (self.sign != "=" and left < right)

    def replacing(self, names: Mapping[str, Expr]) -> "Relation":
        return Relation(self.left.replacing(names), self.sign, self.right.replacing(names))


def symbol(name: str) -> str:
    """a_i and a_{i,j} are a; a_{i+1} is a_next, and a_{n-1} is a_n_1."""
    base, _, subscript = name.replace("'", "p").partition("_")
    subscript = subscript.strip("{}")
    if neighbour := re.fullmatch(r"[ij]([-+])1", subscript):
        return f"{base}_{'next' if neighbour[1] == '+' else 'previous'}"
    if not subscript or re.fullmatch(r"[ij](,?[ijk]|_.*)?", subscript):
        return base
    return f"{base}_{re.sub(r'[^A-Za-z0-9]+', '_', subscript)}"


def symbols_in(text: str) -> list[str]:
    return list(dict.fromkeys(map(symbol, re.findall(NAME, text))))


def term(text: str) -> Expr:
    """Raise ValueError if this is no arithmetic."""
    code, last = "", "("
    for token in _TOKEN.findall(re.sub(r"\| ?([^|]+?) ?\|", r"@\1", text)):
        starts_value = token[0].isalnum() or token in "(@"
        ends_value = (last[0].isalnum() and last not in ("min", "max")) or last == ")"
        if starts_value and ends_value:
            if last[0].isdigit() and token[0].isdigit():
                raise ValueError(text)
            code += "*"
        if token[0].isalpha():
            code += symbol(token)
        elif scientific := re.fullmatch(r"(\d+)\.?(\d*)[eE](\d+)", token):
            whole, places, exponent = scientific.groups()
            shift = int(exponent) - len(places)
            code += f"({int(whole + places)}*10**{shift})"
        else:
            code += {"^": "**", "/": "//", "@": "_"}.get(token, token)
        last = token
    found = Expr.parse(code)
    is_whole = not found.names and "^" in text and found.value() == round(found.value())
    return Expr.of(round(found.value())) if is_whole else found  # as 2.5*10^5 is


def find_relations(sentence: str) -> tuple[list[Relation], str]:
    """Return the relations, and the rest of the sentence."""
    text = _unbracketed(in_signs(LIST.sub(r"\g<name>_i", sentence)))
    text = re.sub(rf"(?<=[=;] )({NAME}(?:, ?{NAME})*),? and (?={NAME} <)", r"\1, ", text)
    relations: list[Relation] = []
    for start, end in reversed(list(_runs(text))):
        found = [r for chain in _chains(text[start:end]) for r in _related(chain)]
        relations[:0] = filter(None, found)
        if all(found):
            text = f"{text[:start]};{text[end:]}"
    return relations, text


def _unbracketed(text: str) -> str:
    """Brackets around a relation are punctuation and not arithmetic, as is a stray one."""
    letters, opened = list(text), []
    for at, letter in enumerate(text):
        if letter == "(":
            opened.append(at)
        elif letter == ")" and not opened:
            letters[at] = ";"
        elif letter == ")" and re.search("[<>=]", text[(start := opened.pop()) : at]):
            letters[start] = letters[at] = ";"
    for at in opened:
        letters[at] = ";"
    return "".join(letters)


def _runs(text: str) -> Iterator[tuple[int, int]]:
    """Find each stretch of mathematics that has a sign of comparison."""
    tokens = list(_TOKEN.finditer(text))
    words = ["", *(token[0] for token in tokens), ""]
    runs: list[list[re.Match[str]]] = [[]]
    for token, before, after in zip(tokens, words, words[2:], strict=False):
        word = token[0]
        is_long = word.isalpha() and len(word) > 1 and word not in ("min", "max")
        is_long &= not (len(word) == 2 and word.isupper())  # a product, as HW is
        is_beside_sign = bool({before, after} & {*_SIGNS, "|"})
        is_math = (
            is_beside_sign
            if is_long
            else word[0].isalnum() or word in (*_SIGNS, *"+-*/^(),|", "...")
        )
        is_spaced = text[token.start() - 1 : token.start()] == " "
        ends_value = before[:1].isalnum() or before == ")"
        is_remark = word == "(" and before not in ("min", "max") and not after.isalnum()
        is_dash = word == "-" and after.isalpha() and len(after) > 1
        if (
            not is_math
            or is_dash
            or (is_spaced and ends_value and (word[0].isalnum() or is_remark))
        ):
            runs.append([])
        if is_math and not is_dash:
            runs[-1].append(token)
    for run in runs:
        while run and run[-1][0] in (*"+-*/(,",):
            run.pop()
        if any(token[0] in _SIGNS for token in run):
            yield run[0].start(), run[-1].end()


def _chains(run: str) -> Iterator[list[list[str]]]:
    """Cut at the commas between chains. A chain alternates lists of terms with signs."""
    chain: list[list[str]] = []
    for piece in _between_commas(run):
        first, *rest = (part.strip() for part in re.split(r"([<>!]=|[<>=])", piece))
        is_open = len(chain) == 1 or (len(chain) == 3 and not _is_name(chain[0][0]))
        if is_open and _is_name(first) and _is_name(chain[-1][-1]):
            chain[-1].append(first)
        else:
            yield chain
            chain = [[first]]
        chain += [[part] for part in rest]
    yield chain


def _between_commas(run: str) -> list[str]:
    """A comma inside brackets does not count."""
    pieces, depth = [""], 0
    for letter in run:
        depth += (letter in "({") - (letter in ")}")
        if letter == "," and depth <= 0:
            pieces.append("")
        else:
            pieces[-1] += letter
    return pieces


def _is_name(text: str) -> bool:
    return bool(re.fullmatch(rf"\|?[A-Za-z]+'?(?:{SUBSCRIPT})?\|?", text))


def _related(chain: Sequence[list[str]]) -> Iterator[Relation | None]:
    """None stands for a link of the chain that is no arithmetic."""
    groups, signs = list(chain[::2]), [sign for [sign] in chain[1::2]]
    if ["..."] in groups[1:-1]:  # 1 <= a_1 < ... < a_n <= 9
        at = groups.index(["..."])
        name = groups[at - 1][0].partition("_")[0]
        members = [k for k, [text, *_] in enumerate(groups) if text.startswith(f"{name}_")]
        if not members:
            yield None
            return
        yield _relation(name, signs[at], f"{name}_{{i+1}}")
        if members[0] and signs[members[0] - 1] == "=":  # 0 = a_1 < ... speaks of one item
            yield _relation(groups[members[0]][0], "=", groups[members[0] - 1][0])
            signs[members[0] - 1] = "<="
        if signs[members[-1] :][:1] == ["="]:
            yield _relation(groups[members[-1]][0], "=", groups[members[-1] + 1][0])
            signs[members[-1]] = "<="
        groups[members[0] : members[-1] + 1] = [[name]]
        del signs[members[0] : members[-1]]
    for (lefts, rights), sign in zip(pairwise(groups), signs, strict=True):
        for left, right in product(lefts, rights):
            yield from _for_each_operand(_relation(left, sign, right))
    if signs[1:2] == ["!="] and len(signs) == 3:  # 1 <= u != v <= n bounds both
        yield from _related([groups[0], signs[:1], groups[1] + groups[2], signs[2:], groups[3]])


def _for_each_operand(relation: Relation | None) -> list[Relation | None]:
    """k <= min(n, 9) is two relations, and either can then bound n too."""
    if not relation or relation.sign not in ("<", "<="):
        return [relation]
    return [relation._replace(right=end) for end in relation.right.operands("min")]


def _relation(before: str, sign: str, after: str) -> Relation | None:
    try:
        left, right = term(before), term(after)
    except ValueError:
        return None
    forward: dict[str, Sign] = {"<=": "<=", "<": "<", "!=": "!=", "=": "="}
    if sign in forward:
        return Relation(left, forward[sign], right)
    return Relation(right, forward[sign.replace(">", "<")], left)
