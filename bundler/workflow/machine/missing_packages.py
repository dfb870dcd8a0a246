"""Packages that the judge has and this machine lacks."""

import importlib.util
import os
import subprocess
import sys
from collections.abc import Iterator

from bundler.base.diagnostics import Place, UserError
from bundler.pack.scan.imports import may_load
from bundler.pack.scan.program import Program
from bundler.program.estimates.control import Reach
from bundler.run.commands import clean_environment
from bundler.run.interpreters import Interpreter
from bundler.workflow.build import Build

_DISTRIBUTIONS = {  # where pip's name is not the module's
    "acl_cpp": "acl-cpp-python",
    "atcoder": "ac-library-python",
    "pyximport": "cython",
    "sklearn": "scikit-learn",
    "z3": "z3-solver",
}
_PROBE = """
import sys, importlib.util
found = importlib.util.find_spec(sys.argv[1])
sys.exit(not (found and found.origin))  # a bare folder, such as solutions/atcoder, has none
"""


def require_packages(build: Build, python: Interpreter) -> None:
    try:
        program = build.program
    except UserError:  # running it will show what is wrong
        return
    lacking = program.external - program.packages.keys()
    for name, place in _needed(program) if lacking else ():
        probe = [python.executable, "-c", _PROBE, name]
        if name in lacking and subprocess.call(probe, cwd=os.sep, env=clean_environment()):
            message = f"'{name}' is not installed here"
            if name in build.target.runtime.packages:
                message += f", though {build.target.judge.name} has it"
            raise UserError.of("not-installed", message, _how_to_install(name, build), place)


def _how_to_install(name: str, build: Build) -> str:
    """What is installed beside cpkit is found, and a system's Python may refuse to take it."""
    python, package = build.options.python or sys.executable, _DISTRIBUTIONS.get(name, name)
    if not (build.options.python or importlib.util.find_spec("pip")):
        return f'run `uv pip install --python "{python}" {package}`'
    return f'run `"{python}" -m pip install {package}`'


def _needed(program: Program) -> Iterator[tuple[str, Place]]:
    """Yield the imports that are sure to run, and whose failure nothing catches."""
    modules = [program.main]
    for module in modules:
        for node in module.imports:
            control = module.facts.estimated.control
            is_run = control.reach(node, if_never_called=Reach.GUARDED) is Reach.SURE
            if is_run and not control.is_guarded(node):
                for name in may_load(node, module):
                    yield name, module.place(node)
                    if name in program.modules and program.modules[name] not in modules:
                        modules.append(program.modules[name])
