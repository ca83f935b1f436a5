// The language chooser, the theme, copy buttons and deep links. This runs before the page is
// drawn, so that the wrong language never shows. The site is readable without any of it.
"use strict";

const html = document.documentElement;
const siteRoot = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** The languages with an SDK, in the order in which the data files list their names. gen fills them in. */
const sdkLanguages = ["{{.SDKLanguages}}"];

/** Each language that is offered: its key, and then its other names. gen fills them in too. */
const languageNames = [["{{.LanguageNames}}"]];

/**
 * A name as the schema has it, then as each SDK has it ("" if it is the same), then any others.
 * @typedef {string[]} Names
 */

/** @param {Names} names */
function chosenName(names) {
    return names[sdkLanguages.indexOf(html.dataset.lang ?? "") + 1] || names[0];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        made.setAttribute(name, value);
    }
    made.append(...children);
    return made;
}

/** @param {string} selector of something that every page has */
function part(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} path from the root of the site */
function siteURL(path) {
    return new URL(path, siteRoot).href;
}

/** @param {string} path */
function loadScript(path) {
    document.head.append(element("script", { src: siteURL(path) }));
}

/**
 * Reads a setting, after storing the value if there is one. Browsers can refuse storage.
 * @param {string} key
 * @param {string | null} [value]
 */
function setting(key, value) {
    try {
        if (value) {
            localStorage.setItem("sdkgen." + key, value);
        }
        return localStorage.getItem("sdkgen." + key);
    } catch {
        return value ?? null;
    }
}

/** Returns the key of the language that the address names, if this site has it. */
function languageFromAddress() {
    const name = new URL(location.href).searchParams.get("lang")?.toLowerCase() ?? "";
    return languageNames.find((names) => names.includes(name))?.[0];
}

/** A link wins over the stored choice, unless the reader has come back to it, and may have chosen since. */
function firstLanguage() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return (visit?.type === "back_forward" && setting("lang")) || setting("lang", languageFromAddress());
}

/** Keeps the language in the address, so that whoever gets a link to the page sees the same. */
function putLanguageInAddress() {
    const address = new URL(location.href);
    address.searchParams.set("lang", html.dataset.lang ?? "");
    history.replaceState(history.state, "", address);
}

/**
 * Gives a link within the site the language, just before it is followed, copied or dragged.
 * @param {Event} event
 */
function putLanguageInLink(event) {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.href.startsWith(siteRoot.href)) {
        return;
    }
    // A link into this page needs its very query, or else the page would load again.
    link.search = link.pathname === location.pathname ? location.search : "lang=" + html.dataset.lang;
}

/** @param {string | null | undefined} language */
function showLanguage(language) {
    const choices = [...part(".chooser").querySelectorAll("input")];
    const choice = choices.find((input) => input.value === language) ?? choices[0];
    choice.checked = true;
    if (html.dataset.lang !== choice.value) {
        html.dataset.lang = choice.value;
        document.dispatchEvent(new Event("sdkgen:language"));
    }
    putLanguageInAddress();
}

/** @param {() => void} change which makes parts of the page come and go */
function keepingPlace(change) {
    const top = part("header").getBoundingClientRect().bottom;
    const fixed = [...document.querySelectorAll("main [id]:not([data-for])")].find((e) => e.getBoundingClientRect().top >= top);
    const before = fixed?.getBoundingClientRect().top ?? Infinity;
    change();
    if (fixed && scrollY > 0 && before < innerHeight / 2) {
        scrollBy(0, fixed.getBoundingClientRect().top - before);
    }
}

function setUpChooser() {
    showLanguage(html.dataset.lang);
    part(".chooser").addEventListener("change", (event) => {
        keepingPlace(() => showLanguage(setting("lang", /** @type {HTMLInputElement} */ (event.target).value)));
    });
    // On going back, a browser restores the page, or its radio buttons, as they were.
    addEventListener("pageshow", (event) => showLanguage((event.persisted && setting("lang")) || html.dataset.lang));
    // An earlier place on this page still has the address that it had before the reader chose.
    addEventListener("popstate", putLanguageInAddress);
    for (const event of ["pointerdown", "contextmenu", "click"]) {
        document.addEventListener(event, putLanguageInLink);
    }
}

function setUpTheme() {
    const button = element("button", { class: "theme", type: "button", "aria-label": "Switch between light and dark" });
    button.addEventListener("click", () => {
        const isDark = html.dataset.theme ? html.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
        html.dataset.theme = setting("theme", isDark ? "light" : "dark") ?? "";
    });
    part("header").append(button);
}

/** @param {Element} code */
async function copy(code) {
    const withoutPrompts = [...code.childNodes].filter((node) => !(node instanceof Element && node.matches(".p")));
    try {
        await navigator.clipboard.writeText(withoutPrompts.map((node) => node.textContent).join(""));
        return "Copied";
    } catch {
        // There is no clipboard on plain http.
        getSelection()?.selectAllChildren(code);
        return document.execCommand("copy") ? "Copied" : "Selected";
    }
}

function setUpCopyButtons() {
    for (const code of document.querySelectorAll(".code code")) {
        const button = element("button", { class: "copy", type: "button", "aria-live": "polite" }, "Copy");
        button.addEventListener("click", async () => {
            button.textContent = await copy(code);
            setTimeout(() => (button.textContent = "Copy"), 1500);
        });
        code.closest(".code")?.append(button);
    }
}

/** Shows what the address points to, even if it is folded away or in another language. */
function revealTarget() {
    const target = document.getElementById(location.hash.slice(1));
    if (target && (target.closest("details:not([open])") || target.offsetParent === null)) {
        target.closest("details")?.setAttribute("open", "");
        showLanguage(target.dataset.for?.split(" ")[0] ?? html.dataset.lang);
        target.scrollIntoView();
    }
}

/**
 * Lets a long name wrap between its words.
 * @param {string} name
 */
function breakable(name) {
    return name.split(/(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=[_./:])/).flatMap((word) => [word, element("wbr", {})]).slice(0, -1);
}

function breakLongNames() {
    const places = "h1, h3, h4, main :not(pre) > code, .name, .links dt, .trail, var, .contents a, main p > a";
    for (const place of document.querySelectorAll(places)) {
        const texts = [place, ...place.querySelectorAll("*")].flatMap((e) => [...e.childNodes].flatMap((node) => (node instanceof Text ? [node] : [])));
        for (const text of texts.filter(({ data }) => /\S{17}/.test(data))) {
            text.replaceWith(...breakable(text.data));
        }
    }
}

/** A narrow screen has no room for the list of contents beside the text, so it gets a copy that folds. */
function copyContents() {
    const links = [...part(".contents").querySelectorAll("a")].map((link) => link.cloneNode(true));
    if (links.length > 0) {
        (document.querySelector(".title + .names") ?? part(".title")).after(element("details", { class: "outline" }, element("summary", {}, "On this page"), ...links));
    }
}

/** Marks, in the list of contents, the section that is being read. */
function setUpContents() {
    const links = [...part(".contents").querySelectorAll("a")];
    const mark = () => {
        const passed = links.filter((link) => {
            const box = document.getElementById(link.hash.slice(1))?.getBoundingClientRect();
            return box && box.height > 0 && box.top < innerHeight / 4;
        });
        part(".contents").querySelector("[aria-current]")?.removeAttribute("aria-current");
        passed.at(-1)?.setAttribute("aria-current", "location");
    };
    addEventListener("scroll", mark, { passive: true });
    mark();
}

html.dataset.lang = firstLanguage() ?? sdkLanguages[0];
html.dataset.theme = setting("theme") ?? "";

document.addEventListener("DOMContentLoaded", () => {
    setUpChooser();
    setUpSidebar();
    setUpSearch();
    setUpTheme();
    setUpCopyButtons();
    breakLongNames();
    copyContents();
    setUpContents();
    revealTarget();
    addEventListener("hashchange", revealTarget);
});
