// The index page. The form holds all state, and the address's #fragment mirrors it.
"use strict";

const ROWS_AT_A_TIME = 50;
const $ = (selector) => document.querySelector(selector);
const form = $("#filters");
const fields = form.elements;
const body = $("#problems tbody");

const fold = (text) => text.normalize("NFKC").toUpperCase().toLowerCase().replaceAll("ς", "σ");
const tagKey = (tag) => fold(tag).replace(/[-_\s]+/g, " ").trim();
const judgeNames = new Map([...fields.judge.options].map((option) => [option.value, option.text]));
const problems = ARCHIVE.problems.map(([judge, id, title, rating, status, tags, link], number) => {
  const heading = fold([`${judge}/${id}`, title, ...tags].join(" "));
  return { number, judge, id, title: title || id, rating, status, tags, link, heading };
});
let found = [];

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Searching

// The words of notes and code are the bulk of the data, so they load when first needed.
let wordsRequested = false;
function loadWords() {
  if (wordsRequested) return;
  wordsRequested = true;
  document.head.append(element("script", { src: "assets/words.js", onload: update }));
}

// Flag the problems with a word that contains `piece`. A very short piece must be the whole word.
function holdersOf(piece) {
  const flags = new Uint8Array(problems.length);
  const whole = /^\w\w?$/.test(piece);
  window.WORDS?.words.forEach((word, index) => {
    if (whole ? word !== piece : !word.includes(piece)) return;
    let number = 0;
    for (const gap of WORDS.holders[index].split(" ")) flags[(number += Number(gap))] = 1;
  });
  return flags;
}

function search(candidates, term) {
  const pieces = (term.match(/[\p{L}\p{N}_]+/gu) ?? []).map(holdersOf);
  const inBody = ({ number }) => pieces.length && pieces.every((flags) => flags[number]);
  return candidates.filter((problem) => problem.heading.includes(term) || inBody(problem));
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
function order(list, sort, terms) {
  const column = sort.replace(/^-/, "");
  const compare = ORDERS.get(column);
  if (!compare) {
    for (const problem of list) problem.hits = terms.filter((t) => problem.heading.includes(t)).length;
    return list.sort((a, b) => b.hits - a.hits);
  }
  const sign = sort === column ? 1 : -1;
  const unrated = (problem) => column === "rating" && problem.rating === null;
  return list.sort((a, b) => unrated(a) - unrated(b) || sign * compare(a, b));
}

function update() {
  const state = Object.fromEntries(new FormData(form));
  const terms = fold(state.q).split(/\s+/).filter(Boolean);
  if (terms.length) loadWords();
  const filtered = problems.filter(
    ({ judge, status, tags }) =>
      (!state.judge || judge === state.judge) &&
      (!state.status || status === state.status) &&
      (!state.tag || tags.includes(state.tag)),
  );
  const atAnyRating = terms.reduce(search, filtered);
  found = order(atAnyRating.filter((p) => inRange(p, state.min, state.max)), state.sort, terms);

  drawChart(atAnyRating, state);
  drawHeadings(state.sort);
  // The words may arrive while the arrow keys are already among the rows.
  const focused = body.contains(document.activeElement) && document.activeElement.href;
  body.replaceChildren();
  drawMoreRows();
  if (focused) [...body.querySelectorAll("a")].find(({ href }) => href === focused)?.focus();
  const total = problems.length.toLocaleString("en");
  const share = found.length < problems.length ? `${found.length.toLocaleString("en")} of ` : "";
  const caveat = terms.length && !window.WORDS ? " (notes and code are still loading)" : "";
  $("#count").textContent = `${share}${total} problem${problems.length === 1 ? "" : "s"}${caveat}`;

  const fragment = String(new URLSearchParams(Object.entries(state).filter(([, value]) => value)));
  $("#clear").hidden = !fragment;
  history.replaceState(null, "", fragment ? `#${fragment}` : location.pathname);
}

function change(values) {
  for (const [name, value] of Object.entries(values)) fields[name].value = value;
  update();
}

function restore(fragment) {
  const saved = new URLSearchParams(fragment);
  const values = Object.fromEntries([...fields].map(({ name }) => [name, saved.get(name) ?? ""]));
  // A problem's page links to a tag as that problem spells it.
  values.tag = [...fields.tag.options].find(({ value }) => tagKey(value) === tagKey(values.tag))?.value ?? "";
  change(values);
}

// Drawing

function drawMoreRows() {
  const shown = body.rows.length;
  body.append(...found.slice(shown, shown + ROWS_AT_A_TIME).map(row));
  $("#more").hidden = body.rows.length === found.length;
}

function row({ judge, id, title, rating, status, tags, link }) {
  const chip = (tag) => element("button", { tabIndex: -1, onclick: () => change({ tag }) }, tag);
  const cell = (className, ...children) => element("td", { className }, ...children);
  return element(
    "tr",
    {},
    cell("name", element("span", { className: "quiet" }, judgeNames.get(judge)), " ", id),
    cell("title", element("a", { href: link }, title)),
    cell("tags", ...tags.map(chip)),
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
  const { bands } = ARCHIVE;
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
    if (current && !current.nextSibling) drawMoreRows();
    focusRow(inSearch ? body.rows[0] : (current.nextSibling ?? current));
  } else if (event.key === "ArrowUp" && current) {
    focusRow(current.previousSibling);
  } else {
    return;
  }
  event.preventDefault();
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
fields.q.addEventListener("focus", loadWords);
$("#more").addEventListener("click", drawMoreRows);
$("#clear").addEventListener("click", () => restore(""));
document.addEventListener("keydown", onKey);
addEventListener("hashchange", () => location.hash === "#content" || restore(location.hash.slice(1)));
restore(location.hash.slice(1));
