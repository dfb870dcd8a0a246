"""The expression that makes each string, word or token with a format."""

from bundler.generate.draft.fields import Field
from bundler.generate.draft.makers import Maker, literal
from bundler.generate.draft.patterns import pattern_code
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.ranges import Ranges

_LOWER_CASE = "abcdefghijklmnopqrstuvwxyz"
_MOST_WORDS = 12


class Strings:
    def __init__(self, plan: Plan, ranges: Ranges, traits: dict[Field, str]) -> None:
        self._plan, self._ranges, self._traits = plan, ranges, traits

    def one(self, part: Field) -> Maker:
        if self.is_from_samples(part):
            self._traits[part] = "one of the samples' words"
            listed = ", ".join(map(literal, sorted(set(part.tokens))[:_MOST_WORDS]))
            return Maker(f"random.choice([{listed}])", (part.name,), is_narrow=True)
        if part.stated_words:
            listed = ", ".join(map(literal, part.stated_words))
            self._traits[part] = f"one of {listed}"
            return Maker(f"random.choice([{listed}])")
        if part.kind == "word":
            words = sorted(set(part.tokens))
            if all(len(word) == 1 for word in words):
                self._traits[part] = f"one of {literal(part.alphabet())}"
                return Maker(f"random.choice({self._alphabet(part)})")
            self._traits[part] = "one of the samples' words"
            return Maker(f"random.choice([{', '.join(map(literal, words))}])")
        if part.kind == "pattern":
            self._traits[part] = f"like {part.tokens[0]}"
            return Maker(pattern_code(part.tokens), (part.name,))
        if part.letters:
            return self.of_length(part, Maker(self._ranges.count(part.letters)))
        known = self._ranges.decide(part)
        bounds = self._ranges.text(known)
        length = self._ranges.spelt(known.low) if known.low == known.high else f"size({bounds})"
        return self.of_length(part, Maker(length, (part.name,) * known.guessed))

    def of_length(self, part: Field, length: Maker) -> Maker:
        alphabet = part.alphabet()
        first = (
            f"the first {self._ranges.spelt(part.letter_count)} of " if part.letter_count else ""
        )
        self._traits[part] = f"of {first}{_letters(alphabet)}"
        function = "random_text" if " " in "".join(part.tokens) else "random_string"
        code = f"{function}({length.code}{self._alphabet_argument(part)})"
        if part.needed_letters and function == "random_string":
            code = f"{code[:-1]}, needed={literal(part.needed_letters)})"
        if part.is_balanced:
            self._traits[part], code = "balanced brackets", f"random_brackets({length.code})"
        if part.is_capitalised:
            code += ".capitalize()"
        if part.is_numeral:
            code = f're.sub("^0", "1", {code})'
        return length._replace(code=code)

    def _alphabet(self, part: Field) -> str:
        cut = f"[:{self._ranges.spelt(part.letter_count)}]" if part.letter_count else ""
        return literal(part.alphabet()) + cut

    def _alphabet_argument(self, part: Field) -> str:
        alphabet = self._alphabet(part)
        return "" if alphabet == literal(_LOWER_CASE) else f", {alphabet}"

    def is_from_samples(self, part: Field) -> bool:
        """A short token of which the statement gives no length or letters has some format."""
        is_unknown = part.is_free_string and not (part.stated_letters or part.distinct)
        is_unknown &= self._plan.has_statement and part in self._plan.unbounded
        is_mixed = len({token.lstrip("-").isdigit() for token in part.tokens}) > 1
        is_mixed &= part.kind == "string" and not any(map(str.isdigit, part.stated_letters))
        return (is_unknown and len(self._plan.fields) > 1) or (is_mixed and not part.letters)

    def words(self, part: Field, count: str) -> Maker:
        """Make strings that all differ."""
        self._traits[part] = "distinct"
        guesses: tuple[str, ...] = ()
        if part.letters:
            bounds = ", ".join([self._ranges.count(part.letters)] * 2)
        else:
            known = self._ranges.decided.get(part) or self._ranges.decide(part)
            bounds, guesses = self._ranges.text(known), (part.name,) * known.guessed
        code = f"random_words({count}, {bounds}{self._alphabet_argument(part)})"
        if part.order == "rising":
            self._traits[part], code = part.order, f"sorted({code})"
        return Maker(f"list(map(str.capitalize, {code}))" if part.is_capitalised else code, guesses)


def _letters(alphabet: str) -> str:
    for whole in (_LOWER_CASE, _LOWER_CASE.upper(), "0123456789"):
        alphabet = alphabet.replace(whole, f"{whole[0]}-{whole[-1]}")
    return literal(alphabet)
