"""The modules of the libraries: each public name with its signature and contract."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from bundler.archive.library.modules import library_files
from bundler.archive.search.record import read_leniently
from bundler.archive.search.used_names import parse
from bundler.base.diagnostics import Diagnostic, Place

_FIELD = re.compile(r"(?:^|(?<=\. ))(Requires|Returns|Raises|Time|Memory|Status): ", re.MULTILINE)
_Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True, slots=True)
class Block:
    """A piece of a docstring."""

    kind: Literal["prose", "field", "example", "verbatim"]
    text: str
    label: str = ""  # a field's, such as "Time"


@dataclass(frozen=True, slots=True)
class Symbol:
    name: str
    signature: str
    contract: Sequence[Block]
    methods: Sequence["Symbol"] = ()


@dataclass(frozen=True, slots=True)
class LibraryModule:
    name: str
    path: Path
    source: str
    about: Sequence[Block]
    symbols: Sequence[Symbol]

    @property
    def page(self) -> str:
        return f"library/{self.name}.html"

    @property
    def is_private(self) -> bool:
        return "._" in f".{self.name}"

    def used_by(self, uses: Collection[str]) -> list[str] | None:
        """Name the symbols that a problem with these `uses` takes; None if it imports nothing."""
        inside = [use[len(self.name) + 1 :] for use in uses if use.startswith(f"{self.name}.")]
        taken = {name.partition(".")[0] for name in inside}
        if "*" in taken:
            taken.update(use[2:] for use in uses if use.startswith("*."))
        names = [symbol.name for symbol in self.symbols if symbol.name in taken]
        imported = self.name in uses or (inside and self.path.stem != "__init__")
        return names if names or imported else None

    def reached_by(self, through: Mapping[str, list[str]]) -> list[str]:
        """Name what a problem calls that leads here, given `LibraryUses.through`."""
        inside = (names for use, names in through.items() if use.rpartition(".")[0] == self.name)
        return sorted({name for names in inside for name in names})


def read_library(
    roots: Sequence[Path], warnings: list[Diagnostic], mentioning: str = ""
) -> list[LibraryModule]:
    """Read every module, or only those whose text has the word `mentioning`."""
    modules = []
    for name, path in library_files(roots).items():
        if mentioning in (source := read_leniently(path, warnings)):
            modules.append(_read_module(name, path, source, warnings))
    return [module for module in modules if module.symbols or module.path.stem != "__init__"]


def _read_module(name: str, path: Path, source: str, warnings: list[Diagnostic]) -> LibraryModule:
    if not (tree := parse(source)):
        message = "this is not valid Python, so its names are not listed"
        warnings.append(Diagnostic("syntax", message, "", Place(path), "warning"))
        return LibraryModule(name, path, source, (), ())
    symbols = [symbol for symbol in _symbols(tree.body) if not _is_special(symbol.name)]
    return LibraryModule(name, path, source, _contract(tree), symbols)


def _symbols(body: Sequence[ast.stmt]) -> list[Symbol]:
    classes: dict[str, list[ast.stmt]] = {}  # the members of each, after those that it inherits
    found: dict[str, Symbol] = {}  # of overloads, the last stands
    for node in body:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() if not _is_marked(node, "setter"):
                found[node.name] = Symbol(node.name, _signature(node), _contract(node))
            case ast.ClassDef():
                bases = (ast.unparse(base).partition("[")[0] for base in reversed(node.bases))
                inherited = [member for base in bases for member in classes.get(base, ())]
                classes[node.name] = list(dict.fromkeys([*inherited, *node.body]))
                found[node.name] = _class(node, classes[node.name])
            case ast.Assign([ast.Name(name)], ast.Name(other)) if (
                _is_special(name) and other in found
            ):
                signature = found[other].signature.replace(other, name, 1)  # __radd__ = __add__
                found[name] = Symbol(name, signature, ())
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if name.isupper() and len(name) > 1 and value:  # T is a type variable
                    shown = ast.unparse(value)
                    found[name] = Symbol(
                        name, f"{name} = {shown[:60]}{'…' * (len(shown) > 60)}", ()
                    )
    return [each for name, each in found.items() if _is_special(name) or not name.startswith("_")]


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def _class(node: ast.ClassDef, members: Sequence[ast.stmt]) -> Symbol:
    """Show a class as it is called, with its constructor's contract after its own."""
    signature, contract = f"class {node.name}", _contract(node)
    constructors = [m for m in members if isinstance(m, _Function) and m.name == "__init__"]
    if constructors:
        signature += _parameters(constructors[-1])
        contract += _contract(constructors[-1])
    methods = [symbol for symbol in _symbols(members) if symbol.name != "__init__"]
    return Symbol(node.name, signature, contract, methods)


def _is_marked(node: _Function, decorator: str) -> bool:
    return any(ast.unparse(mark).endswith(decorator) for mark in node.decorator_list)


def _signature(node: _Function) -> str:
    returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
    if _is_marked(node, "property"):
        return node.name + returns.replace(" ->", ":", 1)
    return f"def {node.name}{_parameters(node)}{returns}"


def _parameters(node: _Function) -> str:
    return "(" + re.sub(r"^(self|cls)\b(, )?", "", ast.unparse(node.args)) + ")"


def _contract(node: ast.Module | ast.ClassDef | _Function) -> list[Block]:
    paragraphs = re.split(r"\n\s*\n|\n(?=>>>)(?<=[.:]\n)", ast.get_docstring(node) or "")
    return [block for paragraph in paragraphs if paragraph for block in _blocks(paragraph)]


def _blocks(paragraph: str) -> Iterator[Block]:
    if paragraph.startswith((">>>", " ")):
        yield Block("example" if paragraph.lstrip().startswith(">>>") else "verbatim", paragraph)
        return
    prose, *fields = _FIELD.split(paragraph)
    if prose:
        yield Block("prose", prose.strip())
    for label, text in zip(fields[::2], fields[1::2], strict=True):
        yield Block("field", text.strip(), label)
