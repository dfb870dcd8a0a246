"""The comment that shows where the helpers end and the author's code begins."""

from bundler.program.text.edits import after_imports, lines_inside_strings
from bundler.program.text.nodes import last_line
from bundler.program.text.source import Edit, Source


def with_heading_after_imports(source: Source) -> Source:
    """Name the file that the code below the opening imports comes from.

    A flat bundle has such headings already, but the first may stand above a docstring or an import.
    """
    opening = source.tree.body[: after_imports(source.tree.body)]
    end = last_line(opening[-1]) if opening else 0
    below = [n for n in range(end + 1, len(source.lines) + 1) if source.lines[n - 1].strip()]
    first = next((n for n in below if source.origins[n - 1]), None)
    if first is None or not (place := source.origins[first - 1]):
        return source
    quoted = lines_inside_strings(opening)
    heading, edits = f"# {place.path.name}" if place.path.name.isprintable() else "# Solution", []
    for number, line in enumerate(source.lines[:first], 1):
        names_the_file = f"/{place.path.as_posix()}".endswith(f"/{line.removeprefix('# ')}")
        if line.startswith("# ") and names_the_file and number not in quoted:
            if number > end:
                return source
            heading, edits = line, [Edit(source.offset(number), source.offset(number + 1))]
    return source.edited([*edits, source.insert_lines(below[0] - 1, heading)])
