"""The site as a person uses it, in Chromium, from file://."""

import json
import re

import pytest

from tests.example_archive import write_archive, write_site
from tests.site.chromium import MISSING, find_chromium, launch_chromium
from tests.support import write_files

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not find_chromium(), reason=MISSING)]

ODD_TITLE = '</script><img src=x onerror="alert(1)"> {{ 7 }} ' + "long" * 30
WIDE_NOTES = (
    f"{'|column' * 30}|\n{'|-' * 30}|\n\n$${'x+' * 99}x$$\n\n${'y+' * 99}y$\n\n    {'z' * 300}"
    f"\n\n## ${'h+' * 99}h$\n\n- ${'i+' * 99}i$"
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = write_archive(tmp_path_factory.mktemp("archive"))
    files = {f"cses/{number}/notes.md": "filler" for number in range(60)}
    files["kattis/odd #1/problem.toml"] = f"title = {json.dumps(ODD_TITLE)}\ntags = ['<b>&']"
    files["kattis/odd #1/notes.md"] = WIDE_NOTES
    write_files(root / "solutions", files)
    write_site(root)
    return (root / "_site").as_uri()


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, site):
    """The index page. An error in a script, or a request that leaves the site, fails the test."""
    faults = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda r: r.url.startswith(site) or faults.append(r.url))
        page.goto(f"{site}/index.html")
        yield page
    assert faults == []


def expect_titles(page, *titles):
    playwright.expect(page.locator("td.title")).to_have_text(list(titles))


def test_search_covers_titles_notes_and_code(page):
    for text, titles in [
        ("chip", ["Chip Game", "Lihmuf Balling"]),
        ("GENERALIS floor", ["Lihmuf Balling"]),
        ("trees.depth", ["Straße"]),
        ("strasse", ["Straße"]),
        ("誕生", ["abc100_a"]),
        ("constructor", []),
        ("CF 1866L", ["Lihmuf Balling"]),
        ("cf/900a", ["Chip Game"]),
        ('"Codeforces 2000B"', ["Straße"]),
        ("cf/abc100_a", []),
        ("cf900a fenwick", ["Chip Game"]),  # in its brute force
    ]:
        page.get_by_role("searchbox").fill(text)
        expect_titles(page, *titles)


def test_filters_sorting_and_the_chart_survive_a_reload(page, site):
    page.get_by_label("Judge").select_option("codeforces")
    page.get_by_role("button", name="Rating", exact=True).click()
    expect_titles(page, "Chip Game", "Straße", "Lihmuf Balling")
    page.get_by_role("button", name="Rating ↑").click()
    page.get_by_label("Lowest rating").fill("900")
    page.reload()
    expect_titles(page, "Lihmuf Balling", "Straße")
    page.get_by_label("Status").select_option("solved")
    expect_titles(page, "Lihmuf Balling")
    page.locator("#chart [title^='Rating 800'][title$=': 1']").click()
    expect_titles(page, "Chip Game")

    page.get_by_role("button", name="Clear").click()
    assert page.locator("tbody tr").count() == 50
    page.get_by_role("button", name="Show more").click()
    assert page.locator("tbody tr").count() == 65
    assert page.url == f"{site}/index.html#rows=100"
    page.goto("about:blank")
    page.goto(f"{site}/index.html#rows=100")
    assert page.locator("tbody tr").count() == 65


def test_the_library_has_a_filter(page, site):
    page.goto(f"{site}/library/index.html")
    page.keyboard.type("/no such")
    page.reload()
    assert page.get_by_role("status").text_content() == "0 of 1 module"
    assert not page.locator(".cards li").is_visible()
    page.get_by_role("searchbox").fill("PREFIX fenwick")
    page.keyboard.press("Enter")
    page.wait_for_url("**/toolbox.trees.html")


def test_the_keyboard_alone_reaches_the_bundle(page):
    page.keyboard.type("/math")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/1866L.html")
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == "Copy the bundle":
            break
    page.keyboard.press("Enter")
    page.get_by_text("Copied", exact=True).wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == "# the bundle\nprint('<b>&amp;')\n"

    page.get_by_role("link", name="binary search").press("Enter")
    expect_titles(page, "Lihmuf Balling", "Straße")


def test_a_redraw_keeps_the_keyboards_place(page):
    page.keyboard.type("/math")
    page.keyboard.press("ArrowDown")
    before = page.evaluate("document.activeElement.href")
    page.evaluate("update()")
    assert before and page.evaluate("document.activeElement.href") == before


def test_odd_text_stays_text_and_every_page_fits_a_phone(page, site):
    def expect_to_fit():
        assert page.evaluate("document.documentElement.scrollWidth") == 360, page.url

    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_label("Tag").select_option("<b>&")
    expect_titles(page, ODD_TITLE)
    expect_to_fit()
    page.get_by_role("searchbox").press("Enter")
    page.wait_for_url("**/odd%20%231.html")
    assert page.locator("h1").text_content() == ODD_TITLE
    expect_to_fit()
    for name in ("problems/codeforces/1866L", "library/index", "library/toolbox.trees"):
        page.goto(f"{site}/{name}.html")
        expect_to_fit()


def test_the_theme_follows_the_system_until_it_is_switched(page):
    def is_dark():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").partition(",")[0]) < 128

    assert not is_dark()
    page.emulate_media(color_scheme="dark")
    assert is_dark()
    page.get_by_label("Switch between light and dark").click()
    page.reload()
    assert not is_dark()


def test_a_phrase_is_searched_as_one_and_shown_in_an_excerpt(page):
    for text, titles in [('"sum floor"', []), ("“floor sum” chip", ["Lihmuf Balling"])]:
        page.get_by_role("searchbox").fill(text)
        playwright.expect(page.locator("#count")).to_have_text(f"{len(titles)} of 65 problems")
        expect_titles(page, *titles)
    assert page.locator(".excerpt mark").text_content() == "floor sum"
    assert "A generalised floor sum takes" in page.locator(".excerpt").text_content()


def test_back_after_the_skip_link_keeps_the_filters(page):
    page.get_by_label("Status").select_option("attempted")
    page.get_by_role("link", name="Skip to content").press("Enter")
    assert page.evaluate("document.activeElement.id") == "content"
    page.get_by_role("link", name="Straße").click()
    page.wait_for_url("**/2000B.html")
    page.go_back()
    expect_titles(page, "Straße")
    assert page.get_by_label("Status").input_value() == "attempted"


def test_back_after_show_more_keeps_the_place(page):
    page.get_by_role("searchbox").fill("filler")
    page.get_by_role("button", name="Show more").press("Enter")
    page.keyboard.press("ArrowDown")
    assert page.evaluate("document.activeElement.text") == "51"
    playwright.expect(page.locator(".excerpt")).to_have_count(60)
    scrolled = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    page.wait_for_url("**/51.html")
    page.go_back()
    playwright.expect(page.locator(".excerpt")).to_have_count(60)
    assert page.evaluate("[document.activeElement.text, scrollY]") == ["51", scrolled]
    assert scrolled > 0


@pytest.mark.slow
def test_an_unknown_filter_is_said_to_be(page, site):
    page.goto(f"{site}/index.html#tag=nothing&judge=AtCoder&sort=size&min=x&colour=red")
    expect_titles(page, "abc100_a")
    said = page.get_by_role("alert").text_content()
    assert re.findall("“(.*?)”", said) == ["nothing", "size", "x", "red"]
    page.get_by_role("button", name="Clear").click()
    assert not page.get_by_role("alert").count()


@pytest.mark.slow
@pytest.mark.parametrize(("file", "failures"), [("words", 1), ("problems", 1), ("texts/0", 3)])
def test_data_that_fails_to_load_is_tried_again(browser, site, file, failures):
    with browser.new_page() as page:
        page.route(f"**/assets/{file}.js", lambda route: route.abort(), times=failures)
        page.goto(f'{site}/index.html#q="floor sum"')
        if failures > 1:
            page.get_by_text("could not be loaded").wait_for()
            page.get_by_role("button", name="Try again").click()
        expect_titles(page, "Lihmuf Balling")


@pytest.mark.slow
def test_a_finger_can_hit_every_control_on_a_phone(page, site):
    small = """[...document.querySelectorAll("a[href], button, select, input, summary")]
        .filter((node) => node.checkVisibility() && !node.matches(".skip, article a"))
        .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
        .map((node) => node.outerHTML)"""
    page.set_viewport_size({"width": 360, "height": 700})
    for name in ("problems/codeforces/1866L", "library/toolbox.trees", "index"):
        page.goto(f"{site}/{name}.html")
        assert page.evaluate(small) == []
