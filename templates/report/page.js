// The page works without this script. It adds the search, live counts, and help in moving between files.
"use strict";

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
const all = (selector, root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
/** @type {(element: Element | null) => HTMLElement} */
const parentOf = (element) => /** @type {HTMLElement} */ (element?.parentElement);
/** @type {(details: Element, open: boolean) => void} */
const setOpen = (details, open) => void details.toggleAttribute("open", open);
/** @type {(filter: string) => string} */
const chosen = (filter) => document.querySelector(`[name=${filter}]:checked`)?.id.slice(filter.length + 1) ?? "all";
/** @type {(parts: (Element | null)[]) => string} */
const textOf = (parts) => parts.map((part) => part?.textContent).join(" ");
/**
 * Makes team_id, teamId and TeamId the same.
 * @type {(text: string) => string}
 */
const fold = (text) => text.toLowerCase().replace(/[-_]/g, "");

const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const anchors = /** @type {HTMLAnchorElement[]} */ (all("nav a"));
const links = new Map(anchors.map((link) => [parentOf(document.getElementById(link.hash.slice(1))), link]));
const files = [...links.keys()];
const names = new Map(files.map((file) => [file, fold(textOf([file.querySelector(".path")]))]));
for (const change of all(".change")) {
  const subject = fold(textOf([parentOf(change).querySelector("h4 code")]) + " " + change.dataset.names);
  names.set(change, subject + " " + fold(textOf(all(":scope > p, .signature p code", change))));
  // A file is found by the changes that lead to it, too.
  for (const link of /** @type {HTMLAnchorElement[]} */ (all(".links a", change))) {
    const file = /** @type {HTMLElement} */ (document.getElementById(link.hash.slice(1))?.closest(".file"));
    names.set(file, names.get(file) + " " + subject);
  }
}
const totals = new Map(all(".count").map((count) => [count, count.textContent ?? ""]));

function applyFilters() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  const [language, severity] = [chosen("language"), chosen("severity")];
  for (const [item, name] of names) {
    const isInLanguage = language === "all" || (item.dataset.language?.split(" ").includes(language) ?? true);
    item.hidden = !isInLanguage || !words.every((word) => name.includes(word));
    links.get(item)?.toggleAttribute("hidden", item.hidden);
  }
  /** @type {(box: HTMLElement) => number} */
  const shownIn = (box) => all(":is(.change, .file, nav a):not([hidden])", box).length;
  for (const group of all(".group")) group.hidden = shownIn(group) === 0;
  for (const section of all(".section")) {
    const [count] = all(".count", section);
    const shown = shownIn(section), total = totals.get(count) ?? "";
    const isFiltered = section.querySelector(":is(.change, .file, a)[hidden]") !== null;
    count.textContent = isFiltered ? `${shown.toLocaleString("en")} of ${total}` : total;
    section.hidden = (isFiltered && shown === 0) || (severity !== "all" && (section.dataset.severity ?? severity) !== severity);
    if (section.dataset.severity === severity) setOpen(section, true);
  }
  for (const nothing of all(".nothing")) {
    nothing.hidden = parentOf(nothing).querySelector(":scope > .section:not([hidden]), .file:not([hidden])") !== null;
  }
}

// The filters are kept in the address, so that they outlast a reload and can be shared.
function saveFilters() {
  const address = new URL(location.href);
  for (const [name, value] of [["filter", search.value], ["language", chosen("language")], ["severity", chosen("severity")]]) {
    if (value === "" || (name !== "filter" && value === "all")) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

function restoreFilters() {
  const saved = new URL(location.href).searchParams;
  search.value = saved.get("filter") ?? search.value;
  for (const name of ["language", "severity"]) {
    const choice = document.getElementById(name + "-" + saved.get(name));
    if (choice instanceof HTMLInputElement) choice.checked = true;
  }
}

// Not every browser unfolds what a link leads into.
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  target?.closest(".file")?.removeAttribute("hidden");
  for (let box = target?.closest("details"); box; box = parentOf(box).closest("details")) box.open = true;
  target?.scrollIntoView();
}

/** @param {boolean} open */
function foldAll(open) {
  // What is out of sight stays folded, which keeps a large report quick.
  for (const file of files) setOpen(file, open && !file.hidden && !parentOf(file).matches("details:not([open])"));
}

// The list follows the file that is being read.
const reading = new IntersectionObserver((entries) => {
  const current = entries.filter((entry) => entry.isIntersecting).pop();
  const link = links.get(/** @type {HTMLElement} */ (current?.target));
  const list = link?.closest("nav");
  if (!link || !list) return;
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  link.setAttribute("aria-current", "true");
  const offset = link.getBoundingClientRect().top - list.getBoundingClientRect().top;
  const isOutOfView = offset < 0 || offset > list.clientHeight - link.offsetHeight;
  if (link.offsetParent !== null && !link.closest("details:not([open])") && isOutOfView) list.scrollTop += offset - list.clientHeight / 2;
}, { rootMargin: "-9% 0px -90% 0px" });

for (const file of files) {
  reading.observe(file);
  // Folding a long file from its stuck heading would otherwise leave the reader far below it.
  file.addEventListener("toggle", () => {
    if (!file.hasAttribute("open") && file.contains(document.activeElement)) file.scrollIntoView({ block: "nearest" });
  });
}

for (const control of all("#search, #fold, #unfold")) control.hidden = false;
document.getElementById("fold")?.addEventListener("click", () => foldAll(false));
document.getElementById("unfold")?.addEventListener("click", () => foldAll(true));
document.querySelector(".filters")?.addEventListener("input", () => {
  applyFilters();
  saveFilters();
});
addEventListener("hashchange", reveal);
addEventListener("pageshow", () => {
  restoreFilters();
  applyFilters();
  reveal();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  search.focus();
});

// A selection stays on the side where it starts, so that what is copied is code.
addEventListener("pointerdown", (event) => {
  const cell = event.target instanceof Element ? event.target.closest(".file td") : null;
  if (cell instanceof HTMLTableCellElement) cell.closest("table")?.setAttribute("data-side", String(cell.cellIndex | 1));
});
