"""The stages that every back end shares."""

from bundler.pack.explain import report
from bundler.pack.pipeline import assemble
from bundler.pack.scan.scanner import SearchPath, scan
from bundler.program.request import Request, Target
from bundler.program.text.source import Source
from tests.pack.bundling import JUDGES, bundle
from tests.support import write_files

REQUEST = Request(Target(JUDGES["codeforces"], "pypy"))
LIB = "def twice(x):\n    return 2 * x\ndef unused(): pass"
MAIN = "import lib\nfor _ in range(int(input())):\n    print(lib.twice(int(input())))\n"


def assembled(folder, main):
    write_files(folder, {"main.py": main, "lib.py": LIB})
    return assemble(scan(folder / "main.py", SearchPath((), list, (), (), ())), REQUEST)


def test_the_program_is_one_module_untuned_and_with_its_warnings(tmp_path):
    found = assembled(tmp_path, MAIN + "breakpoint()")
    assert not found.libraries and not found.forced_by
    assert "    print(twice(int(input())))\n" in found.main.text and "unused" not in found.main.text
    assert [warning.code for warning in found.warnings] == ["breakpoint"]


def test_an_obstacle_leaves_it_in_modules(tmp_path):
    found = assembled(tmp_path, MAIN + "print(lib)")
    assert [module.label for module in found.libraries] == ["lib.py"]
    assert found.forced_by.place.line == 4


def test_the_report_takes_code_in_another_language(tmp_path):
    found = assembled(tmp_path, MAIN)
    place = found.linked.program.main.source.origins[0]
    built = report(found._replace(main=Source("int main() {}", [place])), REQUEST)
    assert (built.text, built.locate("", 1)) == ("int main() {}", place)
    assert [module.label for module in built.modules] == ["main.py"]


def test_tuning_is_left_out_where_only_that_makes_the_bundle_fit(tmp_path):
    loop = "for _ in range(int(input())):\n    print(input())\n"
    built = {}
    for size in (60_000, 65_200):
        write_files(tmp_path, {"main.py": f"#{'x' * size}\n{loop}"})
        built[size] = bundle(tmp_path, "codeforces")
    assert (built[60_000].fast_io, built[60_000].warnings) == ("full", ())
    assert built[65_200].fast_io == "off" and built[65_200].size <= 65_535
    assert [each.code for each in built[65_200].warnings] == ["too-large"]
