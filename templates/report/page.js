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
const changes = all(".change");
const totals = new Map(all(".count").map((count) => [count, count.textContent ?? ""]));
const packageName = fold(search.dataset.package ?? "");
/** What programs put between a package and a name, and no token has. */
const namespace = /^(index|types|inputs?|outputs?|enums|.*functions)$/;
/** @type {Map<HTMLElement, string>} the text by which each change and file is found, once there is a search */
const names = new Map();
let hasAddress = true;

function collectNames() {
  const subjects = new Map();
  for (const change of changes) {
    const token = textOf([parentOf(change).querySelector(":scope > h4 code")]);
    // Go programs import the module apps/v1 as appsv1.
    const subject = fold([token, token.replaceAll("/", ""), change.dataset.names ?? ""].join(" "));
    subjects.set("#" + change.id, subject);
    names.set(change, subject + " " + fold(textOf(all(":scope > p:not(.hunks), .signature p code", change))));
  }
  // A file is found by the causes of its hunks, too.
  for (const file of files) {
    const causes = new Set(all(".causes a", file).map((link) => subjects.get(link.getAttribute("href"))));
    names.set(file, [pathOf(file), ...causes].join(" "));
  }
}

/** @type {(file: HTMLElement) => string} */
const pathOf = (file) => fold(textOf([file.querySelector(".path")]));

/** @type {(part: string) => boolean} */
const isKnown = (part) => [...names.values()].some((text) => text.includes(part));
/**
 * A change has only the SDKs' names for what it touches, so NewCrate and CrateArgs fall back on Crate.
 * @type {(part: string) => string}
 */
const stemOf = (part) => part.replace(/^(new|lookup)\B|\B(args|output|plain|result|state)+$/g, "");

/**
 * Cuts a name that is qualified as in a program, such as Pulumi.Depot.Storage.Crate, into the parts to look for.
 * @param {string} word
 */
function partsOf(word) {
  const parts = fold(word).replace(/\.invoke(async)?$/, "").split(/[.:/]/).filter(Boolean);
  const name = parts.pop();
  const packageAt = parts.findIndex((part) => part === packageName || part === "pulumi" + packageName);
  const isPath = files.some((file) => pathOf(file).includes(fold(word)));
  if (!name || !/[.:]/.test(word) || (isPath && (packageAt < 0 || word.includes("/")))) return [fold(word)];
  // A program can import the package under any name, as in k8s.apps.v1.Deployment. In Crate.size, Crate is no package.
  const isAlias = packageAt < 0 && (parts.length > 1 || /^[a-z]/.test(word)) && !isKnown(parts[0]);
  const qualifiers = parts.slice(isAlias ? 1 : packageAt + 1);
  return [...qualifiers.filter((part) => !namespace.test(part)), name].map(stemOf);
}

function searchedWords() {
  const words = search.value.replace(/^\s*new\s+(?=\S+\.)|\(\)?\s*$/g, "").split(/\s+/).filter(Boolean);
  if (words.length > 0 && names.size === 0) collectNames();
  return words.flatMap(partsOf);
}

// What the address leads to stays in view, whatever the filters say.
function applyFilters() {
  const words = searchedWords();
  const language = chosen("language");
  /** @type {(item: HTMLElement, hidden: boolean) => void} */
  const hide = (item, hidden) => void item.toggleAttribute("hidden", hidden && !item.classList.contains("sought"));
  for (const item of [...changes, ...files]) {
    const isInLanguage = language === "all" || (item.dataset.language?.split(" ").includes(language) ?? true);
    hide(item, !isInLanguage || !words.every((word) => names.get(item)?.includes(word)));
    links.get(item)?.toggleAttribute("hidden", item.hidden);
  }
  for (const members of all(".members")) {
    const hasMatch = members.querySelector(".change:not([hidden])") !== null;
    hide(all(".change", parentOf(members))[0], !hasMatch);
    if (hasMatch && words.length > 0) setOpen(members, true);
  }
  for (const box of all(".group, #others")) box.hidden = box.querySelector(":is(.change, .file, nav a):not([hidden])") === null;
  const severity = chosen("severity");
  for (const section of all(".section")) {
    const [count] = all(".count", section);
    const shown = all(":is(.group:not(.fold) > .change, .file, nav a):not([hidden])", section).length;
    const total = totals.get(count) ?? "";
    const isFiltered = section.querySelector(":is(.change, .file, a)[hidden]") !== null;
    count.textContent = isFiltered ? `${shown.toLocaleString("en")} of ${total}` : total;
    hide(section, (isFiltered && shown === 0) || (severity !== "all" && (section.dataset.severity ?? severity) !== severity));
    if (section.dataset.severity === severity) setOpen(section, true);
  }
  for (const nothing of all(".nothing")) {
    nothing.hidden = parentOf(nothing).querySelector(":scope > .section:not([hidden]), .file:not([hidden])") !== null;
  }
}

/** @param {HTMLElement | null} target */
function markSought(target) {
  for (const element of all(".sought")) element.classList.remove("sought");
  for (let element = target; element; element = element.parentElement) element.classList.add("sought");
}

// The filters are kept in the address, so that they outlast a reload and can be shared.
function saveFilters() {
  const address = new URL(location.href);
  address.hash = ""; // The reader has moved on from what the last link led to.
  for (const [name, value] of [["filter", search.value], ["language", chosen("language")], ["severity", chosen("severity")]]) {
    if (value === "" || (name !== "filter" && value === "all")) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  try {
    history.replaceState(history.state, "", address);
  } catch {
    hasAddress = false; // A sandboxed frame has no address of its own.
  }
}

function restoreFilters() {
  const saved = new URL(location.href).searchParams;
  search.value = saved.get("filter") ?? "";
  for (const name of ["language", "severity"]) {
    const choice = document.getElementById(name + "-" + (saved.get(name) ?? "all"));
    if (choice instanceof HTMLInputElement) choice.checked = true;
  }
}

// The page follows its address: after a link, a reload, Back and Forward.
function followAddress() {
  const target = document.getElementById(location.hash.slice(1));
  if (hasAddress) restoreFilters();
  markSought(target);
  applyFilters();
  // Not every browser unfolds what a link leads into.
  for (let box = target?.closest("details"); box; box = parentOf(box).closest("details")) box.open = true;
  target?.querySelector(":scope > details.hunks")?.setAttribute("open", "");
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

document.body.classList.add("scripted");
for (const control of all("#search, #fold, #unfold")) control.hidden = false;
document.getElementById("fold")?.addEventListener("click", () => foldAll(false));
document.getElementById("unfold")?.addEventListener("click", () => foldAll(true));
document.querySelector(".filters")?.addEventListener("input", () => {
  markSought(null);
  applyFilters();
  saveFilters();
});
addEventListener("pageshow", followAddress);
// This fires for every link within the page too. The browser restores the controls as it saw them last just after it.
addEventListener("popstate", () => setTimeout(followAddress));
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
