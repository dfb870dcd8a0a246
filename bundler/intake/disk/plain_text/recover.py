"""Writing the blocks of a write-up as Markdown."""

import re
from collections.abc import Iterator, Sequence

from bundler.intake.disk.plain_text.blocks import Block, read_blocks
from bundler.intake.disk.plain_text.lines import FORMULA_OR_CODE, ITEM, ends_sentence

_LONGEST = 200_000  # characters; a longer text is kept as it is
_WRAPPED = range(60, 121)  # the lengths of lines that an editor has wrapped
_LINE_BREAK = "  \n"
# What Markdown would swallow: the stars of a*b*c, the underscores of __init__, and `[1]: a note`.
_SWALLOWED = re.compile(
    rf"(?s)(?P<kept>{FORMULA_OR_CODE.pattern}|https?://\S+)"
    r"|(?<=[\w)\]])\*+(?=[\w(])|(?<![\w\\])__(?=[a-z]+__)|\A\[(?=[^\]]*\]: (?!http))"
)
_RUN_IN_STEP = re.compile(r"(?:(?<=[a-z]{4}\.)|(?<=[])$]\.)) (?=\d\d?\. [A-Z])")
_MARKDOWN = re.compile(r"^(#{2,6} |[=-]{3,}$|> )|\A# |\]\(http|(?<!\S)\*\*\w.*\*\*", re.MULTILINE)


def as_markdown(text: str) -> str:
    """Return `text` itself if it is Markdown already."""
    if len(text) > _LONGEST:
        return text
    lines = text.replace("\xa0", " ").split("\n")
    blocks = read_blocks(lines)
    is_spaced = 4 * sum(not lines[b.start - 1].strip() for b in blocks[1:]) >= len(blocks)
    if _is_markdown(text, blocks, is_spaced):
        return text
    return "".join(_written(_numbered([*_with_steps_apart(blocks)]), is_spaced))


def _is_markdown(text: str, blocks: Sequence[Block], is_spaced: bool) -> bool:
    kinds = {block.kind for block in blocks}
    has_bare_code = any(_is_bare_program(block) for block in blocks)
    has_marks = "fenced" in kinds or bool(_MARKDOWN.search(text) and not has_bare_code)
    return is_spaced and has_marks


def _is_bare_program(block: Block) -> bool:
    """Markdown's own code without fences is indented."""
    lines = block.text.split("\n")[1:-1]
    return block.kind == "code" and len(lines) > 1 and not lines[0][0].isspace()


def _with_steps_apart(blocks: Sequence[Block]) -> Iterator[Block]:
    """The page that the text came from may have run step 4 into a remark on step 3."""
    for block in blocks:
        first, *steps = _RUN_IN_STEP.split(block.text) if block.kind == "prose" else [block.text]
        yield block._replace(text=first)
        yield from (block._replace(kind="item", text=step) for step in steps)


def _numbered(blocks: Sequence[Block]) -> list[Block]:
    """Three bullets and then `4.` were four steps."""
    result = list(blocks)
    bullets: list[int] = []
    for index, block in enumerate(blocks):
        item = ITEM.match(block.text) if block.kind == "item" else None
        if item and not (item["number"] or item["indent"]):
            bullets.append(index)
        elif item and item["number"] and 0 < (before := int(item["number"]) - 1) <= len(bullets):
            for number, at in enumerate(bullets[-before:], 1):
                result[at] = blocks[at]._replace(text=f"{number}.{blocks[at].text[1:]}")
        if block.kind == "heading" or (item and item["number"]):
            bullets = []
    return result


def _written(blocks: Sequence[Block], is_spaced: bool) -> Iterator[str]:
    for index, block in enumerate(blocks):
        if index:
            yield _gap(blocks[index - 1], block, is_spaced)
        if block.kind == "item":
            yield _escaped(re.sub("^( *)\u2022", r"\1-", block.text.rstrip()))
        elif block.kind == "prose":
            yield _escaped(block.text.strip())
        else:
            yield _escaped(block.text) if block.kind == "table" else block.text


def _gap(before: Block, after: Block, is_spaced: bool) -> str:
    if before.end < after.start:
        return "\n\n"
    if before.kind == after.kind == "item":
        return "\n"
    if before.kind not in ("prose", "item") or after.kind != "prose":
        return "\n\n"
    if re.fullmatch(r"[-=*_ ]+", after.text) or "$$" in (before.text[-2:], after.text[:2]):
        return "\n\n"  # a rule would make a heading of the line above
    first, length = after.text.lstrip()[0], len(before.text)
    if not ends_sentence(before.text) and first.islower() and length in _WRAPPED:
        return "\n"
    starts_sentence = first.isupper() and ends_sentence(after.text)
    if ends_sentence(before.text) or starts_sentence:
        is_paragraph = not is_spaced or before.kind == "item" or length >= _WRAPPED.stop
        return "\n\n" if is_paragraph and not after.text[0].isspace() else _LINE_BREAK
    return _LINE_BREAK


def _escaped(text: str) -> str:
    def escape(found: re.Match[str]) -> str:
        return found["kept"] or "".join(f"\\{mark}" for mark in found[0])

    return _SWALLOWED.sub(escape, text)
