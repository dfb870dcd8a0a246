"""The edits that make one statement fit the flat namespace."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from unicodedata import normalize

from bundler.pack.link.graph import External, Graph, NotFlat, Part, Ref, Variable, obstacle
from bundler.pack.link.shake import Kept
from bundler.pack.scan.program import Module
from bundler.program.text.edits import insert_first, remove_statements
from bundler.program.text.nodes import Import, field_of
from bundler.program.text.scopes import Scope, mangle
from bundler.program.text.source import Edit, Source

_GAP = r"(?:[\s)]|\\\n|#[^\n]*)*"
_NAME = r"([^\s:(\[\],})\\#]+)"
_DEFINED = re.compile(rf"(?:async{_GAP})?(?:def|class){_GAP}{_NAME}")
_AFTER_AS = re.compile(rf"{_GAP}as{_GAP}{_NAME}")
_AFTER_STARS = re.compile(rf"(?:{_GAP},)?{_GAP}\{{?{_GAP}\*\*?{_GAP}{_NAME}")
_SELF_DOCUMENTING = re.compile(r"[\s)]*(=\s*)(?=([!:}]))")


class Speller:
    def __init__(self, graph: Graph, kept: Kept, names: Mapping[Variable, str]) -> None:
        self.graph, self.kept, self.names = graph, kept, names

    def name(self, variable: Variable) -> str:
        return self.names.get(variable.root, variable.name)

    def edits(self, part: Part) -> list[Edit]:
        module, source = part.module, part.module.source
        edits: list[Edit] = []
        in_fstrings: dict[ast.JoinedStr, list[tuple[ast.expr, Edit]]] = defaultdict(list)
        needs_global: dict[Scope, dict[str, None]] = defaultdict(dict)
        respelt: set[ast.AST] = set()  # `global a, b` is one node with two references
        for ref in part.refs:
            name, node = self.name(ref.variable), ref.node
            is_dotted = isinstance(node, ast.Attribute)
            if ref.source or node in respelt or not (is_dotted or name != ref.variable.name):
                continue
            respelt.add(node)
            if is_dotted and ref.writes and ref.scope.kind != "module":
                needs_global[ref.scope][name] = None
            edit = self._respell(ref, name)
            if any(type(n).__name__ == "Interpolation" for n in module.scopes.ancestors(node)):
                raise NotFlat(obstacle(module, node, "a t-string keeps the text of this name"))
            around = [n for n in module.scopes.ancestors(node) if isinstance(n, ast.JoinedStr)]
            if around and isinstance(node, ast.expr):
                in_fstrings[around[-1]].append((node, edit))
            else:
                edits.append(edit)
        for string, changes in in_fstrings.items():
            edits.append(_respell_fstring(module, string, changes))
        for scope, declared in needs_global.items():
            edits.append(
                insert_first(source, field_of(scope.node, "body"), "global " + ", ".join(declared))
            )
        emptied = []
        for node in part.imports:
            if (statements := self.import_statements(part, node)) is None:
                continue
            if statements:
                edits.append(source.replace(node, "; ".join(statements)))
            else:
                emptied.append(node)
        return [*edits, *remove_statements(module.source, emptied)]

    def import_statements(self, part: Part, node: Import) -> list[str] | None:
        """Return what takes the place of an import statement, or None if it stays as it is."""
        bindings = self.graph.bound_by[node]
        if not bindings and not self.graph.loads[node]:
            return None  # `from missing import *`
        statements: list[str] = []
        members: list[str] = []
        unchanged = True
        for ref in bindings:
            variable, source, name = ref.variable, ref.source, self.name(ref.variable)
            is_moved = variable.merged_into or variable.hoisted
            stays = ref in self.kept.imported_names and not is_moved
            is_as_written = name == variable.name and not ref.is_starred
            unchanged &= stays and isinstance(source, External) and is_as_written
            if stays and isinstance(source, External):
                (members if source.name else statements).append(import_item(source, name, ref))
            elif stays and isinstance(source, Variable) and not variable.holds:
                statements.append(f"{name} = {self.name(source)}")
        if members and isinstance(node, ast.ImportFrom):
            statements.append(f"from {node.module} import {', '.join(members)}")
        return None if unchanged and bindings else statements

    def _respell(self, ref: Ref, name: str) -> Edit:
        source, node = ref.part.module.source, ref.node
        match node:
            case ast.Name() | ast.Attribute() | ast.MatchAs(None):
                return source.replace(node, name)
            case ast.Global(declared):
                module, class_name = ref.part.module, ref.scope.class_name
                variables = (self.graph.variable(module, mangle(n, class_name)) for n in declared)
                return source.replace(node, "global " + ", ".join(map(self.name, variables)))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                found = _DEFINED.match(source.text, source.span(node)[0])
            case ast.ExceptHandler(ast.expr() as before) | ast.MatchAs(ast.pattern() as before):
                found = _AFTER_AS.match(source.text, source.span(before)[1])
            case ast.MatchMapping(_, [*_, last]):
                found = _AFTER_STARS.match(source.text, source.span(last)[1])
            case ast.MatchMapping() | ast.MatchStar():
                found = _AFTER_STARS.match(source.text, source.span(node)[0])
            case _:
                found = None
        if not found or normalize("NFKC", found[1]) != ref.variable.name:
            raise NotFlat(
                obstacle(ref.part.module, node, f"'{ref.variable.name}' cannot be renamed here")
            )
        return Edit(*found.span(1), name)


def import_item(source: External, name: str, ref: Ref) -> str:
    """Spell `import module as name`, or for a member only what follows `from module import`."""
    if source.name:
        return source.name + (f" as {name}" if name != source.name else "")
    is_plain = name == ref.variable.name and not ref.has_as
    return f"import {source.module}" + ("" if is_plain else f" as {name}")


def _respell_fstring(
    module: Module, string: ast.JoinedStr, changes: list[tuple[ast.expr, Edit]]
) -> Edit:
    """Apply edits inside an f-string, and check the result: positions there can be off."""
    source = module.source
    start, end = source.span(string)
    edits = [edit for _, edit in changes]
    around = {each for node, _ in changes for each in module.scopes.ancestors(node)}
    for field in around:
        if isinstance(field, ast.FormattedValue):
            edits += _expand_equals(source, field)
    text = (
        source.slice(start, end)
        .edited(edit.moved(-start) for edit in edits if start <= edit.start <= edit.end <= end)
        .text
    )
    renamed = {node: edit.text for node, edit in changes}

    def shape(node: object) -> object:
        if isinstance(node, list):
            return list(map(shape, node))
        if isinstance(node, ast.Name) or (isinstance(node, ast.expr) and node in renamed):
            return renamed.get(node) or field_of(node, "id")
        if isinstance(node, ast.AST):
            return type(node), [shape(value) for _, value in ast.iter_fields(node)]
        return node

    try:
        statement = Source.generated(f"({text})").tree.body[0]
        is_faithful = shape(field_of(statement, "value")) == shape(string)
    except SyntaxError:
        is_faithful = False
    if not is_faithful:
        raise NotFlat(obstacle(module, string, "a name in this f-string cannot be changed safely"))
    return Edit(start, end, text)


def _expand_equals(source: Source, field: ast.FormattedValue) -> Iterator[Edit]:
    """Turn `{x=}` into `x={x!r}`, which keeps its text when `x` is renamed."""
    start, end = source.span(field.value)
    if found := _SELF_DOCUMENTING.match(source.text, end):
        brace = source.text.rfind("{", 0, start)
        label = source.text[brace + 1 : found.end()].replace("{", "{{").replace("}", "}}")
        yield Edit(brace, brace, label, in_string=True)
        yield Edit(*found.span(1), "!r" if found[2] == "}" else "", in_string=True)
