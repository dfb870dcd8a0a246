"""Statements that change where imports are looked for."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bundler.base.diagnostics import Place
from bundler.pack.scan.path_values import Paths
from bundler.pack.scan.program import Module

_LAST = -1


class PathEdit(NamedTuple):
    """An edit of `sys.path` that does nothing else, or an addition to a package's `__path__`."""

    statement: ast.stmt  # with any `if folder not in sys.path:` around it
    folders: tuple[Path, ...] = ()
    position: int = _LAST  # where they are inserted; if negative, at the end
    is_certain: bool = True  # false if it may not run, or not just once
    removes: bool = False


class UncertainFolder(NamedTuple):
    """A folder that may or may not be on the path."""

    folder: Path
    is_first: bool
    place: Place


@dataclass(slots=True)
class ImportPath:
    """The user's own part of `sys.path`, as the program has edited it so far."""

    first: list[Path]  # before the standard library
    last: list[Path] = field(default_factory=list)  # after the installed packages
    uncertain: list[UncertainFolder] = field(default_factory=list)
    added: dict[Path, None] = field(default_factory=dict)

    def note_uncertain(self, module: Module, edits: Iterable[PathEdit]) -> None:
        for edit in edits:
            is_first, place = edit.position >= 0, module.place(edit.statement)
            self.uncertain += (UncertainFolder(folder, is_first, place) for folder in edit.folders)
            self.added |= dict.fromkeys(edit.folders)

    def apply(self, module: Module, edit: PathEdit) -> None:
        if edit.removes:  # any folder that was added may be the one to go
            for folders in (self.first, self.last):
                for folder in (each for each in self.added if each in folders):
                    folders.remove(folder)
                    self.uncertain.append(
                        UncertainFolder(folder, folders is self.first, module.place(edit.statement))
                    )
        elif edit.is_certain:
            self.added |= dict.fromkeys(edit.folders)
            if edit.position < 0:
                self.last += edit.folders
            else:
                self.first[edit.position : edit.position] = edit.folders


def path_edits(paths: Paths) -> Iterator[PathEdit]:
    for statement in paths.module.nodes(ast.Expr, ast.Assign, ast.AugAssign):
        if edit := _recognise(statement, paths):
            yield edit


def _recognise(statement: ast.stmt, paths: Paths) -> PathEdit | None:
    def means(node: ast.expr, name: str = "sys.path") -> bool:
        return paths.names.dotted(paths.module, node) == name

    entries: Sequence[ast.expr]
    index = _LAST
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(target, "pop" | "remove"), arguments, [])):
            is_plain = means(target) and all(map(paths.only_joins, arguments))
            return PathEdit(statement, removes=True) if is_plain else None
        case ast.Expr(ast.Call(ast.Attribute(target, "append"), [entry], [])):
            # Appending only matters to an import that fails without it, and that is refused.
            if means(target, "builtins.__path__") and paths.only_joins(entry):
                return PathEdit(statement)
            entries = [entry]
        case ast.Expr(ast.Call(ast.Attribute(target, "insert"), [ast.Constant(int(index)), entry])):
            entries = [entry]
        case ast.Expr(
            ast.Call(ast.Attribute(target, "extend"), [ast.List(entries) | ast.Tuple(entries)])
        ) | ast.AugAssign(target, ast.Add(), ast.List(entries)):
            pass
        case ast.Assign([target], ast.BinOp(old, ast.Add(), ast.List(entries))) if means(old):
            pass
        case ast.Assign([target], ast.BinOp(ast.List(entries), ast.Add(), old)) if means(old):
            index = 0
        case ast.Assign(
            [ast.Subscript(target, ast.Slice(None | ast.Constant(0), ast.Constant(0), None))],
            ast.List(entries),
        ):
            index = 0
        case ast.Expr(ast.Call(function, [entry], [])) if means(function, "site.addsitedir"):
            return _adding(statement, [entry], index, paths)
        case _:
            return None
    return _adding(statement, entries, index, paths) if means(target) else None


def _adding(
    statement: ast.stmt, entries: Sequence[ast.expr], index: int, paths: Paths
) -> PathEdit | None:
    scopes = paths.module.scopes
    turns = _turns(statement, paths)
    found = [turn.evaluate(entry) for turn in turns for entry in entries]
    if None in found:
        return None
    match scopes.parents[statement]:
        case ast.If(ast.Compare(folder, [ast.NotIn()], [where]), [_], []) as guard:
            is_elif = paths.module.source.segment(guard).startswith("elif")
            is_path = paths.names.dotted(paths.module, where) == "sys.path"
            if is_path and not is_elif and turns[0].evaluate(folder) in found:
                statement = guard
    is_sure = paths.module.facts.estimated.control.always_runs(statement)
    at_top_level = scopes.scope_of[statement] is scopes.module
    return PathEdit(statement, tuple(filter(None, found)), index, is_sure and at_top_level)


def _turns(statement: ast.stmt, paths: Paths) -> list[Paths]:
    """Unroll a loop over literal strings around the statement."""
    for loop in paths.module.scopes.ancestors(statement):
        match loop:
            case ast.For(ast.Name(name), ast.List([_, *_] as items) | ast.Tuple([_, *_] as items)):
                texts = [getattr(item, "value", None) for item in items]
                if all(isinstance(text, str) for text in texts):
                    return [paths._replace(known={name: str(text)}) for text in texts]
    return [paths]
