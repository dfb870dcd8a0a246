// The index page. The address's #fragment mirrors the form, and how many rows are shown.
"use strict";

const ROWS_AT_A_TIME = 50;
const MOST_BARS_ON_A_PHONE = 6; // each as wide as a finger
const FILES_AT_A_TIME = 12;
const PAUSES_BEFORE_TRIES = [0, 300, 1000]; // ms
const $ = (selector) => document.querySelector(selector);
const form = $("#filters");
const fields = form.elements;
const body = $("#problems tbody");

const fold = (text) => text.normalize("NFKC").toUpperCase().toLowerCase().replaceAll("ς", "σ");
const tagKey = (tag) => fold(tag).replace(/[-_\s]+/g, " ").trim();
const judgeNames = new Map([...fields.judge.options].map((option) => [option.value, option.text]));
const counted = (amount) => amount.toLocaleString("en");
const notice = element("p", { className: "notice", role: "alert", hidden: true });
const retry = element("button", { className: "plain", hidden: true, onclick: refresh }, "Try again");
let problems = null;
let found = [];
let terms = [];
let rowsWanted = ROWS_AT_A_TIME;
let placeToReturnTo = null; // after Back, until all has loaded

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function readProblem([judge, id, title, rating, status, tags, link], number) {
  const heading = fold([`${judge}/${id}`, title, ...tags].join(" "));
  return { number, judge, id, title: title || id, rating, status, tags, link, heading };
}

// Loading. The words and texts of notes and code are the bulk of the data, so they load when needed.

const lacking = new Map(); // the variables that the last update asked for in vain, and their files
let isLoading = false;
let hasFailed = false;

function need(variable, file) {
  if (!window[variable]) lacking.set(variable, file);
  return window[variable];
}

async function loadScript([variable, file]) {
  for (const pause of PAUSES_BEFORE_TRIES) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    await new Promise((end) => {
      document.head.append(element("script", { src: `assets/${file}.js`, onload: end, onerror: end }));
    });
    if (window[variable]) return;
  }
  hasFailed = true;
}

async function loadLacking() {
  if (isLoading || hasFailed || !lacking.size) return;
  isLoading = true;
  await Promise.all([...lacking].slice(0, FILES_AT_A_TIME).map(loadScript));
  isLoading = false;
  update();
}

// Searching

// Flag the problems with a word that contains `piece`, or with `whole`, that is `piece`.
function holdersOf(piece, whole) {
  const flags = new Uint8Array(problems.length);
  const { words = [], holders } = need("WORDS", "words") ?? {};
  words.forEach((word, index) => {
    if (whole ? word !== piece : !word.includes(piece)) return;
    let number = 0;
    for (const gap of holders[index].split(" ")) flags[(number += Number(gap))] = 1;
  });
  return flags;
}

// A problem's notes and code, as written and folded; undefined until they have loaded.
function textOf(problem) {
  const file = Math.floor(problem.number / ARCHIVE.textsPerFile);
  const written = need(`TEXTS_${file}`, `texts/${file}`)?.[problem.number % ARCHIVE.textsPerFile];
  return written === undefined ? undefined : (problem.text ??= { written, folded: fold(written) });
}

// Words, and phrases in quotes, which a phone's keyboard curls.
function termsOf(query) {
  const matches = fold(query).replace(/[“”„]/g, '"').matchAll(/"([^"]*)"?|\S+/g);
  return [...matches].map(([word, phrase]) => (phrase ?? word).trim().replace(/\s+/g, " ")).filter(Boolean);
}

// "cf 1866l", "cf/1866l" and "cf1866l" are "codeforces/1866l", and "cf" is "codeforces/".
function asName(term) {
  for (const [spelling, judge] of ARCHIVE.judgeSpellings) {
    const rest = term.startsWith(spelling) && term.slice(spelling.length).match(/^(?:[ /]|(?=\d)|$)(.*)/);
    if (rest) return `${judge}/${rest[1]}`;
  }
  return term;
}

const inHeading = ({ heading }, term, name = asName(term)) => heading.includes(term) || heading.startsWith(name);

// The words decide a single word. For anything else they narrow down whose text must be read.
function search(candidates, term) {
  const name = asName(term);
  const pieces = term.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const holders = pieces.map((piece) => holdersOf(piece, /^\w\w?$/.test(term)));
  const inBody = (problem) =>
    holders.every((flags) => flags[problem.number]) &&
    (pieces[0] === term || textOf(problem)?.folded.includes(term));
  return candidates.filter((problem) => inHeading(problem, term, name) || inBody(problem));
}

function inRange({ rating }, low, high) {
  if (low === "" && high === "") return true;
  return rating !== null && (low === "" || rating >= low) && (high === "" || rating <= high);
}

const collator = new Intl.Collator(undefined, { numeric: true });
const ORDERS = new Map([
  ["id", (a, b) => a.number - b.number],
  ["title", (a, b) => collator.compare(a.title, b.title)],
  ["rating", (a, b) => a.rating - b.rating],
  ["status", (a, b) => collator.compare(a.status, b.status)],
]);

// `sort` is a column's name, with a minus for descending. Without it, the best matches lead.
function order(list, sort) {
  const column = sort.replace(/^-/, "");
  const compare = ORDERS.get(column);
  if (!compare) {
    const names = terms.map(asName);
    for (const problem of list) problem.hits = terms.filter((t, i) => inHeading(problem, t, names[i])).length;
    return list.sort((a, b) => b.hits - a.hits);
  }
  const sign = sort === column ? 1 : -1;
  const unrated = (problem) => column === "rating" && problem.rating === null;
  return list.sort((a, b) => unrated(a) - unrated(b) || sign * compare(a, b));
}

function update() {
  const state = Object.fromEntries(new FormData(form));
  lacking.clear();
  problems ??= need("ARCHIVE", "problems")?.problems.map(readProblem);
  terms = termsOf(state.q);
  if (problems) {
    const filtered = problems.filter(
      ({ judge, status, tags }) =>
        (!state.judge || judge === state.judge) &&
        (!state.status || status === state.status) &&
        (!state.tag || tags.includes(state.tag)),
    );
    const atAnyRating = terms.reduce(search, filtered);
    found = order(atAnyRating.filter((p) => inRange(p, state.min, state.max)), state.sort);
    drawChart(atAnyRating, state);
  }
  drawCount(); // before the rows, whose excerpts load later and do not change it
  drawHeadings(state.sort);
  drawRows();
  retry.hidden = !(hasFailed && lacking.size);
  $("#clear").hidden = !Object.values(state).some(Boolean) && notice.hidden;
  if (placeToReturnTo) scrollTo(0, placeToReturnTo.scrollY);
  if (!lacking.size) placeToReturnTo = null;
  loadLacking();
}

function refresh() {
  hasFailed = false;
  update();
}

function change(values) {
  for (const [name, value] of Object.entries(values)) fields[name].value = value;
  [rowsWanted, placeToReturnTo, notice.hidden] = [ROWS_AT_A_TIME, null, true];
  writeAddress();
  refresh();
}

// The address and the history

function writeAddress() {
  const fragment = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  if (rowsWanted > ROWS_AT_A_TIME) fragment.set("rows", rowsWanted);
  history.replaceState(null, "", fragment.size ? `#${fragment}` : location.pathname);
}

// Set a field as the address asks, if it can be. A page links to a tag as that problem spells it.
function accepts(name, value) {
  if (name === "rows" && /^\d+$/.test(value)) {
    rowsWanted = Math.max(ROWS_AT_A_TIME, value);
    return true;
  }
  const field = fields.namedItem(name);
  if (!field || (name === "sort" && !ORDERS.has(value.replace(/^-/, "")))) return false;
  const option = [...(field.options ?? [])].find((each) => tagKey(each.value) === tagKey(value));
  field.value = field.options ? (option?.value ?? "") : value;
  return field.value !== "";
}

function restore() {
  for (const field of fields) field.value = "";
  rowsWanted = ROWS_AT_A_TIME;
  const asked = [...new URLSearchParams(location.hash.slice(1))].filter(([, value]) => value);
  const unknown = asked.filter(([name, value]) => !accepts(name, value));
  notice.textContent = unknown.map(([name, value]) => `Unknown filter, left out: ${name} “${value}”.`).join(" ");
  notice.hidden = !unknown.length;
  placeToReturnTo = history.state;
  refresh();
}

function rememberPlace() {
  if (!placeToReturnTo) history.replaceState({ scrollY, link: focusedLink() }, "");
}

// Drawing

const focusedLink = () => body.contains(document.activeElement) && document.activeElement.href;

function drawCount() {
  const share = found.length < problems?.length ? `${counted(found.length)} of ` : "";
  const total = problems ? `${share}${counted(problems.length)} problem${problems.length === 1 ? "" : "s"}` : "";
  const caveat = `(${problems ? "notes and code" : "the problems"} ${hasFailed ? "could not be loaded" : "are still loading"})`;
  $("#count").textContent = lacking.size ? `${total} ${caveat}` : total;
}

function drawRows() {
  // More data may arrive while the arrow keys are already among the rows.
  const focused = focusedLink() || placeToReturnTo?.link;
  body.replaceChildren(...found.slice(0, rowsWanted).map(row));
  [...body.querySelectorAll("a")].find(({ href }) => href === focused)?.focus({ preventScroll: true });
  $("#more").hidden = found.length <= rowsWanted;
}

function showMore() {
  const first = rowsWanted;
  rowsWanted += ROWS_AT_A_TIME;
  writeAddress();
  update();
  body.rows[first]?.querySelector("a").focus();
}

// The text around the first term that the row itself does not show.
function excerpt(problem) {
  const term = terms.find((each) => !inHeading(problem, each));
  const text = term && textOf(problem);
  const start = text ? text.folded.indexOf(term) : -1;
  if (start < 0) return [];
  const source = text.written.length === text.folded.length ? text.written : text.folded;
  const end = start + term.length;
  const before = source.slice(Math.max(0, start - 40), start).replace(/^\S* /, start > 40 ? "… " : "$&");
  const after = source.slice(end, end + 60).replace(/ \S*$/, end + 60 < source.length ? " …" : "$&");
  return [element("p", { className: "excerpt" }, before, element("mark", {}, source.slice(start, end)), after)];
}

function row(problem) {
  const { judge, id, title, rating, status, tags, link } = problem;
  const chip = (tag) => element("button", { tabIndex: -1, onclick: () => change({ tag }) }, tag);
  const cell = (className, ...children) => element("td", { className }, ...children);
  return element(
    "tr",
    {},
    cell("name", element("span", { className: "quiet" }, judgeNames.get(judge)), " ", id),
    cell("title", element("a", { href: link }, title)),
    cell("tags", ...tags.map(chip), ...excerpt(problem)),
    cell("rating", String(rating ?? "")),
    cell("state", element("span", { className: `status ${status}` }, status)),
  );
}

function drawHeadings(sort) {
  for (const heading of document.querySelectorAll("th[data-sort]")) {
    const column = heading.dataset.sort;
    heading.ariaSort = sort === column ? "ascending" : sort === `-${column}` ? "descending" : null;
    heading.onclick = () => change({ sort: sort === column ? `-${column}` : column });
  }
}

function drawChart(list, { min, max }) {
  const joined = matchMedia("(max-width: 46rem)").matches ? Math.ceil(ARCHIVE.bands.length / MOST_BARS_ON_A_PHONE) : 1;
  const bands = ARCHIVE.bands.flatMap(([low], index, all) =>
    index % joined ? [] : [[low, all.slice(index, index + joined).at(-1)[1]]],
  );
  const counts = bands.map(() => 0);
  for (const { rating } of list) {
    if (rating !== null) counts[bands.findIndex(([, high]) => rating <= high)]++;
  }
  const tallest = Math.max(1, ...counts);
  const labelEvery = Math.ceil(bands.length / 6);
  const bars = bands.map(([low, high], index) => {
    const chosen = min === String(low) && max === String(high);
    const title = `Rating ${low}–${high}: ${counts[index]}`;
    const onclick = () => change(chosen ? { min: "", max: "" } : { min: low, max: high });
    // The keyboard has the two rating fields instead.
    const bar = element("button", { title, ariaLabel: title, tabIndex: -1, onclick });
    bar.style.setProperty("--share", counts[index] / tallest);
    bar.classList.toggle("muted", (min !== "" && high < min) || (max !== "" && low > max));
    if (index % labelEvery === 0) bar.dataset.label = low;
    return bar;
  });
  $("#chart").replaceChildren(...bars);
}

// Keys and clicks

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const inSearch = event.target === fields.q;
  const current = event.target.closest("tbody tr");
  const focusRow = (target) => (target?.querySelector("a") ?? fields.q).focus();
  if (event.key === "/" && !inSearch) {
    fields.q.focus();
    fields.q.select();
  } else if (event.key === "Enter" && inSearch) {
    body.querySelector("a")?.click();
  } else if (event.key === "ArrowDown" && (inSearch || current)) {
    if (inSearch || current.nextSibling) focusRow(inSearch ? body.rows[0] : current.nextSibling);
    else if (found.length > rowsWanted) showMore();
  } else if (event.key === "ArrowUp" && current) {
    focusRow(current.previousSibling);
  } else {
    return;
  }
  event.preventDefault();
}

$("#count").after(retry);
$("#problems").before(notice);
form.addEventListener("input", () => change({}));
form.addEventListener("submit", (event) => event.preventDefault());
fields.q.addEventListener("focus", () => need("WORDS", "words") ?? loadLacking());
$("#more").addEventListener("click", showMore);
$("#clear").addEventListener("click", () => change(Object.fromEntries([...fields].map(({ name }) => [name, ""]))));
document.addEventListener("keydown", onKey);
for (const type of ["click", "scrollend"]) document.addEventListener(type, rememberPlace);
addEventListener("hashchange", restore);
restore();
