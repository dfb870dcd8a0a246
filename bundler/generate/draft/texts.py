"""Laying what a statement says of strings over a plan: their letters, or the words they may be."""

import re
from collections.abc import Sequence
from itertools import accumulate
from string import ascii_lowercase, ascii_uppercase, digits

from bundler.generate.draft.fields import Field
from bundler.generate.draft.matching import meant, meant_by
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.rounding import ROUNDINGS
from bundler.generate.draft.rules import Rule
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.kinds import Guarantee
from bundler.generate.statement.relations import Relation, term
from bundler.generate.statement.text import Sentence
from bundler.generate.statement.wordings import AMOUNT


def give_text(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    """A guarantee belongs to each string whose samples keep to it."""
    texts = [part for part in plan.fields if part.kind in ("string", "word")]
    match said.kind:
        case "letters":
            fitting = _written_with(texts, said.letters)
            for part in fitting:  # of two alphabets, the smaller
                part.stated_letters = min(
                    part.stated_letters or said.letters, said.letters, key=len
                )
        case "quoted letters":  # they may be only some of those allowed
            fitting = _written_with(texts, said.letters)
            for part in fitting if said.letters[1:] else ():
                part.stated_letters = part.stated_letters or said.letters
        case "words":
            fitting = [p for p in texts if len(said.choices) > 1 and {*p.tokens} <= {*said.choices}]
            for part in fitting:
                part.kind, part.stated_words = "word", tuple(dict.fromkeys(said.choices))
        case "numeral":
            named = meant_by(plan, said.symbols, sentence)
            numerals = [part for part in texts if "".join(part.tokens).isdigit()]
            fitting = named if said.letters else numerals
            for part in fitting:
                part.kind, part.is_numeral = "string", True
                part.stated_letters = part.stated_letters or said.letters or digits
            return True  # no int is printed with one
        case "balanced":
            fitting = [part for part in texts if all(map(_is_balanced, part.tokens))]
            for part in fitting:
                _balance(plan, part)
        case "each letter" if "exactly" in said.words.lower():
            return state_marks(plan)
        case "each letter":  # which letter is not known, so the sentence stays in doubt
            for part in texts:
                part.has_each_letter = True
            return False
        case _:
            fitting = [part for part in texts if " " in "".join(part.tokens)]
    return bool(fitting)


def give_choices(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    """For x in {0, 90, 180}. Said of a string, they are its letters."""
    named = meant_by(plan, said.symbols, sentence)
    for part in named:
        if {*part.tokens} <= {*said.choices} and part.slot not in plan.sizes:
            part.kind, part.stated_words = "word", tuple(dict.fromkeys(said.choices))
        elif part.kind == "string" and {*"".join(part.tokens)} <= {*said.choices}:
            part.stated_letters = "".join(sorted({*"".join(said.choices)}))
        else:
            return False
    return bool(named)


def limit_digits(part: Field, relation: Relation) -> bool:
    """For 0 <= s_i <= 2, said of a string."""
    allowed = [
        digit
        for digit in part.stated_letters or digits
        if digit.isdigit() and relation.holds(dict.fromkeys(relation.names, int(digit)))
    ]
    if is_kept := {*"".join(part.tokens)} <= {*allowed}:
        part.stated_letters = "".join(allowed)
    return is_kept


def limit_letters(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    """For "the first k letters". With "at most k different letters", those will do too."""
    amount = re.search(rf"(?<![\w-])({AMOUNT})(?=\W{{0,2}}th | )", said.words)
    try:
        stated = term(amount[1] if amount else "")
    except ValueError:
        return False
    given = {name: meant(plan, name, sentence) for name in stated.names}
    numbers = {name: parts[0] for name, parts in given.items() if len(parts) == 1}
    if len(numbers) < len(given) or any(part.kind != "integer" for part in numbers.values()):
        return False
    count = stated.replacing({name: part.expr for name, part in numbers.items()})
    texts = [part for part in plan.fields if part.kind in ("string", "word")]
    texts = [p for p in texts if all(plan.can_see(p, number) for number in numbers.values())]
    fitting = [p for p in texts if "".join(p.tokens).isalpha() and not p.stated_words]
    for part in fitting:
        is_lower = "".join(part.tokens).islower()
        part.stated_letters = part.stated_letters or (
            ascii_lowercase if is_lower else ascii_uppercase
        )
        part.letter_count = count
    return bool(fitting)


def _written_with(texts: Sequence[Field], letters: str) -> list[Field]:
    return [part for part in texts if set("".join(part.tokens)) <= {*letters, " "}]


def _balance(plan: Plan, part: Field) -> None:
    part.is_balanced, part.stated_letters = True, "()"
    plan.rules += [Rule(Expr("2"), "<=", part.expr)] * part.is_free_string
    if part.letters and part.letters.form == "{}":
        for size in plan.counters(part.letters):
            size.rounding = ROUNDINGS["even"]
            plan.rules.append(Rule(Expr("2"), "<=", size.expr))


def _is_balanced(text: str) -> bool:
    depths = [*accumulate(1 if letter == "(" else -1 for letter in text)]
    return set(text) == {"(", ")"} and min(depths) == depths[-1] == 0


def state_marks(plan: Plan) -> bool:
    """Note that a grid holds some letters exactly once, if the samples have such."""
    plan.are_marks_stated = any(maze.once for rows in plan.loops if (maze := rows.maze))
    return plan.are_marks_stated
