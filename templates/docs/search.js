// Search by name. The index is loaded when the box is first used.

/** @typedef {[kind: string, anchor: string, owner: string, names: Names]} IndexEntry */
/** @typedef {[kind: string, path: string, module: string, names: Names, entries: IndexEntry[]]} IndexPage */

/**
 * @typedef {object} Item
 * @property {IndexPage} page
 * @property {IndexEntry} [entry]
 * @property {string[]} keys its names, folded
 * @property {string[]} ownKeys those that are its own, and not of what comes with it, such as Go's GetTree for a resource
 * @property {string} context the names of what holds it, folded
 */

const maxResults = 50;

/** @type {Item[] | undefined} */
let searchItems;

/**
 * Makes team_id, teamId and TeamId the same.
 * @param {string} name
 */
function fold(name) {
    return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * search-index.js calls this.
 * @param {{name: string, qualifiers: string[]}[]} modules each with all that can stand before the names in it
 * @param {IndexPage[]} pages
 */
function useSearchIndex(modules, pages) {
    const contexts = new Map(modules.map(({ name, qualifiers }) => [name, qualifiers.map(fold).join(" ")]));
    /** @param {Names} names */
    const keysOf = (names) => [...new Set(names.filter(Boolean).map(fold))];
    /** @param {Names} names */
    const named = (names) => ({ keys: keysOf(names), ownKeys: keysOf(names.slice(0, sdkLanguages.length + 1)) });
    searchItems = pages.flatMap((page) => {
        const [, , module, names, entries] = page;
        const { keys, ownKeys } = named(names);
        const context = contexts.get(module) ?? "";
        const within = [context, ...keys].join(" ");
        const inPage = entries.map((entry) => ({ page, entry, ...named(entry[3]), context: fold(entry[2]) + " " + within }));
        return [{ page, keys, ownKeys, context }, ...inPage];
    });
    document.dispatchEvent(new Event("sdkgen:index"));
}

/**
 * @param {string[]} keys
 * @param {string} word
 * @returns {number} 0 for the whole name, 1 for its start, 2 for a part of it, and Infinity otherwise
 */
function closeness(keys, word) {
    return Math.min(...keys.map((key) => (key === word ? 0 : key.startsWith(word) ? 1 : key.includes(word) ? 2 : Infinity)));
}

/**
 * Reads the words as a program writes a name: what holds the item, and then the item, as in pulumi_tls.PrivateKey.
 * @param {Item} item
 * @param {string[]} words
 * @returns {number} as for closeness
 */
function qualifiedCloseness({ keys, ownKeys, context }, words) {
    let distance = Infinity;
    for (let start = 1; start < words.length && context.includes(words[start - 1]); start++) {
        const name = words.slice(start).join("");
        distance = Math.min(distance, closeness(keys, name) + (ownKeys.includes(name) ? 0 : 0.25));
    }
    return distance;
}

/**
 * Lower is better. The words can spell the name together, or be a part of it and of what holds it.
 * Resources and functions come before types, and those before properties. A stable module comes before a beta one.
 * @param {Item} item
 * @param {string[]} words
 */
function rank(item, words) {
    const { page, entry, keys, context } = item;
    let distance = Math.min(closeness(keys, words.join("")), qualifiedCloseness(item, words));
    if (distance === Infinity && words.length > 1) {
        const each = words.map((word) => closeness(keys, word));
        if (words.every((word, i) => each[i] < Infinity || context.includes(word))) {
            distance = Math.min(...each) + (each.at(-1) === Infinity ? 2 : 0.5);
        }
    }
    const isType = ["Type", "Enum"].includes((entry ?? page)[0]);
    const standing = isType ? 1.2 : !entry ? 0 : entry[2] || page[0] === "Type" ? 1.8 : 1.5;
    const unstable = /alpha/i.test(page[2]) ? 0.2 : /beta|preview/i.test(page[2]) ? 0.1 : 0;
    return distance + standing + unstable + keys[0]?.length / 1000 + (entry ? page[3][0].length / 10000 : 0);
}

/**
 * @param {string} query
 * @returns {Item[]}
 */
function search(query) {
    const words = query.replace(/^\s*new\s+(?=\S+\.)/, "").split(/[\s.:/]+/).map(fold).filter(Boolean);
    if (words.length === 0) {
        return [];
    }
    const ranked = (searchItems ?? []).map((item) => ({ item, rank: rank(item, words) })).filter(({ rank }) => rank < Infinity);
    if (ranked.length === 0 && query.includes(".")) {
        // A program can import the package under any name, as in k8s.apps.v1.Deployment.
        return search(query.slice(query.indexOf(".") + 1));
    }
    const found = ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
    // Only the best with that very name goes first: a hundred properties may have it.
    const exact =
        found.find((item) => item.ownKeys.includes(words.join(""))) ??
        found.find((item) => item.keys.includes(words.join(""))) ??
        found.find((item) => qualifiedCloseness(item, words) < 1);
    return (exact ? [exact, ...found.filter((item) => item !== exact)] : found).slice(0, maxResults);
}

/**
 * @param {Item} item
 * @param {number} index
 */
function searchResult({ page, entry }, index) {
    const [kind, path, module, names] = page;
    const where = entry ? [module, chosenName(names), entry[2]] : [module];
    return element(
        "a",
        { href: siteURL(entry ? path + "#" + entry[1] : path), role: "option", id: "Result" + index, tabindex: "-1" },
        element("b", {}, ...breakable(chosenName(entry ? entry[3] : names))),
        element("span", { class: "kind" }, entry ? entry[0] : kind),
        element("small", {}, ...breakable(where.filter(Boolean).join(" › "))),
    );
}

function setUpSearch() {
    const box = element("input", {
        id: "Search", type: "search", placeholder: "Search", autocomplete: "off", spellcheck: "false", autocapitalize: "off",
        role: "combobox", "aria-label": "Search by name", "aria-controls": "Results", "aria-expanded": "false",
    });
    const results = element("div", { id: "Results", role: "listbox", "aria-label": "Results", tabindex: "-1", hidden: "" });
    part(".chooser").before(element("div", { class: "search", role: "search" }, box, element("kbd", {}, "/"), results));

    let selected = 0;
    /** @param {number} index */
    const select = (index) => {
        const links = results.querySelectorAll("a");
        selected = (index + links.length) % links.length || 0;
        links.forEach((link, i) => link.setAttribute("aria-selected", String(i === selected)));
        box.setAttribute("aria-activedescendant", links[selected]?.id ?? "");
        links[selected]?.scrollIntoView({ block: "nearest" });
    };
    let isIndexWanted = false;
    let isEnterWaiting = false;
    const open = () => {
        isEnterWaiting = !searchItems;
        results.querySelectorAll("a")[selected]?.click();
    };
    const update = () => {
        if (!isIndexWanted) {
            isIndexWanted = true;
            loadScript("assets/search-index.js");
        }
        const found = search(box.value).map(searchResult);
        const note = element("p", {}, searchItems ? "Nothing has that name." : "Loading…");
        results.replaceChildren(...(found.length > 0 ? found : [note]));
        results.hidden = box.value.trim() === "" || document.activeElement !== box;
        box.setAttribute("aria-expanded", String(!results.hidden));
        select(0);
    };
    /** @type {Record<string, () => void>} */
    const keys = {
        ArrowDown: () => select(selected + 1),
        ArrowUp: () => select(selected - 1),
        Enter: open,
        Escape: () => box.blur(),
    };

    for (const event of ["input", "focus", "blur"]) {
        box.addEventListener(event, () => {
            isEnterWaiting = false;
            update();
        });
    }
    document.addEventListener("sdkgen:index", () => {
        update();
        if (isEnterWaiting) {
            open();
        }
    });
    box.addEventListener("keydown", (event) => {
        if (keys[event.key] && !event.isComposing) {
            event.preventDefault();
            keys[event.key]();
        }
    });
    // The box has to keep the focus, or the results would be gone before the click.
    results.addEventListener("mousedown", (event) => event.preventDefault());
    results.addEventListener("click", () => setTimeout(() => box.blur()));
    document.addEventListener("keydown", (event) => {
        const hasModifier = event.ctrlKey || event.metaKey;
        if (hasModifier ? event.key === "k" : event.key === "/" && document.activeElement !== box) {
            event.preventDefault();
            box.focus();
            box.select();
        }
    });
}
