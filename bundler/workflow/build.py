"""From a problem to its bundle: joins the archive's settings to the bundler."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from bundler.archive.borrowed import match_bundle_to_solution, warn_of_untracked_work
from bundler.archive.bundle_file import BundleFile
from bundler.archive.ids import page_url
from bundler.archive.problem import Problem
from bundler.archive.root import Config, library_roots
from bundler.base.cache import digest, tool_digest
from bundler.base.diagnostics import Diagnostic, Place, UsageError, UserError, did_you_mean
from bundler.base.inputs import Inputs
from bundler.base.judges import GENERIC, RuntimeName, Version, find_judge
from bundler.pack.bundle import Bundle, TracedBundle
from bundler.pack.scan.program import Program
from bundler.pack.scan.scanner import SearchPath, scan
from bundler.pack.stored import bundle_from_json, bundle_to_json
from bundler.program.request import Request, Target
from bundler.workflow.machine.site_folders import site_folders


class BuildOptions(NamedTuple):
    judge: str | None = None
    runtime: RuntimeName | None = None
    include: tuple[Path, ...] = ()
    fast_io: bool = True
    without: tuple[str, ...] = ()  # names of levers
    force: bool = False
    python: str | None = None  # the run interpreter, whose installed packages can be inlined
    time_limit: float | None = None  # seconds, in place of the problem's
    on_compile: Callable[[Path], None] = lambda source: None  # before a wait for the C++ compiler
    on_write: Callable[[Sequence[Diagnostic]], None] = lambda warnings: None  # of a bundle's file


@dataclass(frozen=True)
class Build:
    """One problem built for one judge. Each step is taken when first asked for, and once."""

    problem: Problem
    options: BuildOptions = field(default=BuildOptions())
    inputs: Inputs = field(default_factory=Inputs, compare=False)  # of building and of testing it

    @cached_property
    def target(self) -> Target:
        problem, options, facts = self.problem, self.options, self.problem.metadata
        judge = find_judge(problem.judges, options.judge) if options.judge else problem.judge
        offered = f"it offers {', '.join(judge.runtimes)}"
        if options.runtime and options.runtime not in judge.runtimes:
            raise UsageError.of("no-runtime", f"{judge.name} has no {options.runtime}", offered)
        preferred = facts.runtime if facts.runtime in judge.runtimes else None
        if facts.runtime and not (preferred or options.judge or options.runtime):
            place = Place(problem.folder / "problem.toml")
            raise UserError.of("no-runtime", f"{judge.name} has no {facts.runtime}", offered, place)
        return Target(
            judge,
            options.runtime or preferred or judge.default_runtime,
            facts.input_file,
            facts.output_file,
            facts.stack_size,
        )

    @property
    def time_limit(self) -> float:
        return self.options.time_limit or self.problem.metadata.time_limit

    @cached_property
    def import_roots(self) -> tuple[Path, ...]:
        """The folders that the modular run needs on its path, after the solution's own."""
        return (*self.search_roots, *self.program.added_folders)

    @cached_property
    def program(self) -> Program:
        """The solution and what it imports. Quick: nothing is linked or formatted."""
        problem, target = self.problem, self.target
        search = SearchPath(
            self.search_roots,
            lambda: site_folders(target, self.options.python),
            target.runtime.packages,
            {name for runtime in target.judge.runtimes.values() for name in runtime.packages},
            (*self._config.local_only, *problem.metadata.local_only),
        )
        with self.inputs.recording():
            problem.note_settings()
            problem.require_solution()
            return scan(problem.solution, search)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of all that decides the bundle, except for the files that packing reads."""
        return digest(tool_digest(), repr(self._request), self.program.digest)

    @cached_property
    def needed_version(self) -> Version:
        """The oldest Python that can run the modular program."""

        def minor() -> int:
            from bundler.gate import needed_version

            return needed_version([module.source for module in self.program.modules.values()])[1]

        return 3, self.problem.cache.remember("versions", [self.program.digest], minor)

    @cached_property
    def bundle(self) -> Bundle:
        """Raises UserError when the build is refused."""
        cache, key, used = self.problem.cache, self.fingerprint, Inputs()
        with self.inputs.recording(), used.recording():
            if stored := bundle_from_json(cache.recall("bundles", key)):
                return stored
            from bundler.pack.pipeline import pack, pack_cpp  # black and jinja2 come with them

            request = self._request._replace(import_lines=self._import_lines)
            bundle = (pack_cpp if self.target.is_cpp else pack)(self.program, request)
        cache.keep("bundles", key, bundle_to_json(bundle), used)
        return bundle

    @cached_property
    def traced_bundle(self) -> TracedBundle:
        from bundler.pack.pipeline import pack_traced

        return pack_traced(self.program, self._request._replace(import_lines=self._import_lines))

    @property
    def dist_path(self) -> Path:
        problem = self.problem
        dist = problem.archive.dist if problem.archive else problem.folder / "dist"
        path = dist / self.target.judge.key / problem.bundle_name
        return path.with_suffix(".cpp") if self.target.is_cpp else path

    def is_written(self, path: Path) -> bool:
        """Tell whether a file holds this bundle, with whatever line ends git has given it."""
        return BundleFile(path, self.problem.cache).holds(self.bundle.text)

    def write(self, path: Path | None = None) -> Path:
        """Write the bundle, by default to `dist_path`."""
        path = path or self.dist_path
        if os.path.exists(path) and any(map(path.samefile, self.program.files)):
            message = "the bundle would overwrite one of its own sources"
            raise UsageError.of("overwrite", message, "name another file with -o", Place(path))
        problem, text = self.problem, self.bundle.text
        file = BundleFile(path, problem.cache, path == self.dist_path and not os.path.islink(path))
        is_changed = not file.holds(text)
        if is_changed and not (self.options.force or file.is_replaceable()):
            message = "this file exists and is not a bundle"
            hint = "name another file with -o; --force overwrites it"
            raise UsageError.of("overwrite", message, hint, Place(path))
        if file.is_in_dist:
            match_bundle_to_solution(problem, path)
        if is_changed:
            self.options.on_write(list(warn_of_untracked_work(problem)))
        self.options.on_write(file.write(text))
        return path

    @property
    def search_roots(self) -> tuple[Path, ...]:
        """Where imports are looked for, after the solution's own folder."""
        return library_roots(self.problem.archive, self.options.include)

    def _import_lines(self, name: str) -> list[str]:
        from bundler.archive.library.lookup import import_lines

        return import_lines(self.search_roots, name)

    @property
    def _config(self) -> Config:
        return self.problem.archive.config if self.problem.archive else Config()

    @cached_property
    def _request(self) -> Request:
        problem, archive = self.problem, self.problem.archive
        config = self._config
        has_judge = problem.judge_key != GENERIC
        header = {
            "problem": f"{problem.judge.name} {problem.id}" if has_judge else problem.solution.name,
            "title": problem.metadata.title,
            "url": page_url(problem),
            "author": config.author,
            "library_url": config.library_url,
        }
        withheld, settings = problem.metadata.without, Place(problem.folder / "problem.toml")
        return Request(
            self.target,
            header,
            archive.templates if archive else None,
            self.options.fast_io,
            self.options.force,
            (*config.allow, *problem.metadata.allow),
            cache=problem.cache,
            without=(*self.options.without, *known_levers(withheld, UserError, settings)),
        )


def lever_names() -> list[str]:
    from bundler.tune import OPTIONAL  # a cached bundle needs none of the tuner

    return OPTIONAL


def known_levers(
    names: Sequence[str], error: type[UserError], place: Place | None = None
) -> tuple[str, ...]:
    for name in names:
        if name not in (known := lever_names()):
            hint = did_you_mean(name, known) or f"the levers are {', '.join(known)}"
            raise error.of("unknown-lever", f"there is no lever '{name}'", hint, place)
    return tuple(names)
