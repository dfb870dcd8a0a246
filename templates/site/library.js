// The library's page: a filter for its modules, which the address's #fragment mirrors.
"use strict";

const field = document.querySelector("#filter");
const squeeze = (text) => text.normalize("NFKC").toLowerCase().replaceAll("_", "");

function filter() {
  const words = squeeze(field.value).split(/\s+/);
  const cards = [...document.querySelectorAll(".cards li")];
  for (const card of cards) card.hidden = !words.every((word) => squeeze(card.dataset.words).includes(word));
  const shown = cards.filter((card) => !card.hidden).length;
  const share = shown < cards.length ? `${shown} of ` : "";
  document.querySelector("#count").textContent = `${share}${cards.length} module${cards.length === 1 ? "" : "s"}`;
}

function restore() {
  field.value = new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
  filter();
}

field.addEventListener("input", () => {
  history.replaceState(null, "", field.value ? `#${new URLSearchParams({ q: field.value })}` : location.pathname);
  filter();
});
field.form.addEventListener("submit", (event) => {
  event.preventDefault();
  document.querySelector(".cards li:not([hidden]) a")?.click();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === field || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  field.focus();
  field.select();
});
addEventListener("hashchange", restore);
restore();
