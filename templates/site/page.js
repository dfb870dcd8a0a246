// What every page has: the skip link, the light and dark switch, and copy buttons.
"use strict";

const rootStyle = document.documentElement.style;

// A browser may refuse storage. The choice then lasts for this page alone.
try {
  rootStyle.colorScheme = localStorage.getItem("cpkit-theme") ?? "";
} catch {}

function switchTheme() {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const chosen = (rootStyle.colorScheme || preferred) === "dark" ? "light" : "dark";
  rootStyle.colorScheme = chosen === preferred ? "" : chosen;
  try {
    localStorage.setItem("cpkit-theme", rootStyle.colorScheme);
  } catch {}
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    field.style.position = "fixed";
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

async function pressCopy(button) {
  const { source } = button.dataset;
  const code = source ? document.getElementById(source) : button.closest(".panel").querySelector("code");
  button.dataset.label ??= button.textContent;
  button.setAttribute("aria-live", "polite");
  button.textContent = (await copy(code.textContent)) ? "Copied" : "Not copied";
  button.focus();
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}

// Following the link would replace the address's #fragment, where the index keeps its filters.
function skipToContent(event) {
  event.preventDefault();
  const main = document.querySelector("main");
  main.tabIndex = -1;
  main.focus();
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches("a.skip")) skipToContent(event);
  if (target.id === "theme") switchTheme();
  if (target.matches("button.copy")) pressCopy(target);
});
