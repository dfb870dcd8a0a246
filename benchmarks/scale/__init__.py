"""Archives of 2,500 and 25,000 problems: import, test, list, site and the index page."""

import time
from pathlib import Path

from benchmarks.harness import Bench, Command, Failed, Measure, measure, tool
from benchmarks.scale.generate import COMMON_WORD, RARE_WORD, write_write_ups
from bundler.archive.search.index import SETTLING_NS
from tests.site.chromium import MISSING, find_chromium, launch_chromium

TINY, SMALL, LARGE = 3, 2_500, 25_000

_LOAD_TIME = "performance.getEntriesByType('navigation')[0].loadEventEnd"
# Resolves, with the milliseconds taken, once the frame that shows the result has been drawn.
_TYPE = """text => new Promise(resolve => {
    const start = performance.now(), box = document.querySelector("[name=q]");
    box.value = text;
    box.dispatchEvent(new Event("input", {bubbles: true}));
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
})"""


def run(bench: Bench) -> None:
    if not find_chromium():
        raise Failed(MISSING)
    roots = {size: bench.work / str(size) for size in (TINY, SMALL, LARGE)}
    imports = {size: _import(root, size) for size, root in roots.items()}
    time.sleep(SETTLING_NS / 1e9)  # the index does not keep files that changed this lately
    sizes = SMALL, LARGE
    steps = {
        "`cp import`": imports,
        "`cp list`, with no index": {size: measure(_cp(roots[size], "list")) for size in sizes},
        "`cp site`": {size: measure(_cp(roots[size], "site")) for size in sizes},
    }
    for label in ("`cp import`", "`cp site`"):
        growth = steps[label][LARGE].cpu / steps[label][SMALL].cpu / (LARGE / SMALL)
        bench.target(f"{label}: CPU a problem, {LARGE:,} against {SMALL:,}", growth, at_most=1.2)

    tests = bench.race({str(n): _test(roots[n]) for n in (TINY, LARGE)}, rounds=9, agree=False)
    slowdown = tests[str(LARGE)].wall / tests[str(TINY)].wall
    bench.target(f"`cp test ID`, {LARGE:,} problems against {TINY}", slowdown, at_most=1.1)

    for word, share, label in ((RARE_WORD, 100, "1%"), (COMMON_WORD, 1, "all")):
        taken = bench.race({str(n): _cp(roots[n], "list", word) for n in sizes}, agree=False)
        if (lines := taken[str(LARGE)].output.count(b"\n")) != LARGE // share:
            raise Failed(f"cp list {word} found {lines} problems, not {LARGE // share}")
        label = f"`cp list WORD` that finds {label}"
        steps[label] = {size: taken[str(size)] for size in sizes}
        bench.target(f"{label} of {LARGE:,}", steps[label][LARGE].wall, at_most=1, unit=" s")

    _browse(bench, roots[LARGE] / "_site" / "index.html")
    bench.table(
        ["Command", *(f"{size:,}: {figure}" for size in sizes for figure in ("wall s", "CPU s"))],
        [
            [label, *(figure for size in sizes for figure in (step[size].wall, step[size].cpu))]
            for label, step in steps.items()
        ],
    )
    bench.note(
        "The archives are imported from generated write-ups, each with 2.5 KB of notes, a table, "
        "three formulas and a ten-line solution. Import, first indexing and the site run once; the "
        "rest is the best of interleaved rounds, with a warm file cache. The index page is opened "
        "from file:// in headless Chromium, and a key is timed until the next frame is drawn."
    )


def _cp(root: Path, *arguments: str | Path) -> Command:
    return Command([tool("cpkit"), *arguments], cwd=root)


def _import(root: Path, size: int) -> Measure:
    write_ups = root.with_name(f"write-ups-{size}")
    write_write_ups(write_ups, size)
    measure(_cp(root.parent, "init", root))
    return measure(_cp(root, "import", write_ups))


def _test(root: Path) -> Command:
    samples = root / "solutions" / "codeforces" / "1A" / "samples"
    samples.mkdir(exist_ok=True)
    (samples / "1.in").write_text("0 1 3\n")
    (samples / "1.out").write_text("6\n")
    return _cp(root, "test", "1A")


def _browse(bench: Bench, index: Path) -> None:
    with launch_chromium() as browser:
        page = browser.new_page()
        openings = []
        for _ in range(3):  # the first also pays for the browser's own start
            page.goto(index.as_uri())
            page.wait_for_selector("tbody tr")
            openings.append(page.evaluate(_LOAD_TIME) / 1000)
        start = time.perf_counter()
        page.fill("[name=q]", RARE_WORD)
        page.get_by_text(f"{LARGE // 100} of {LARGE:,} problems", exact=True).wait_for()
        first_search = time.perf_counter() - start
        typed = f"{COMMON_WORD} {RARE_WORD} 2501"
        prefixes = [typed[:length] for length in range(len(typed) + 1)]
        slowest = max(min(page.evaluate(_TYPE, text) for _ in range(3)) for text in prefixes)
    bench.target(f"Index page of {LARGE:,}: opening", min(openings), at_most=1, unit=" s")
    bench.target("The same: first search of the notes", first_search, at_most=2, unit=" s")
    bench.target("The same: slowest key", slowest, at_most=100, unit=" ms")
