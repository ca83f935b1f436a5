// The sidebar, which is drawn from navigation.js so that no page has to hold all of it.

/** @typedef {[kind: string, path: string, names: Names]} NavigationPage */
/** @typedef {[name: string, path: string, pages: NavigationPage[]]} NavigationModule */

const sidebarGroups = { Resources: ["Resource", "Component"], Functions: ["Function"], Types: ["Type", "Enum"] };

/**
 * @param {string} path
 * @param {string} text
 */
function sidebarLink(path, text) {
    const link = element("a", { href: siteURL(path) }, ...breakable(text));
    if (path === html.dataset.page) {
        link.setAttribute("aria-current", "page");
    }
    return link;
}

/**
 * Types would crowd out the rest, so they are there only for a reader who is among them.
 * @param {NavigationPage[]} pages
 */
function sidebarPages(pages) {
    return Object.entries(sidebarGroups).flatMap(([title, kinds]) => {
        const group = pages.filter(([kind]) => kinds.includes(kind));
        const isShown = title === "Types" ? group.some(([, path]) => path === html.dataset.page) : group.length > 0;
        return isShown ? [element("p", {}, title), ...group.map(([, path, names]) => sidebarLink(path, chosenName(names)))] : [];
    });
}

/**
 * A module is filled when it is opened, as there can be thousands of pages.
 * @param {NavigationModule} module
 */
function sidebarModule([name, path, pages]) {
    const folder = element("details", {}, element("summary", {}, ...breakable(name)));
    const fill = () => {
        if (folder.childElementCount === 1) {
            folder.append(element("div", {}, sidebarLink(path, "Overview"), ...sidebarPages(pages)));
        }
    };
    folder.addEventListener("toggle", fill);
    if (path === html.dataset.page || pages.some(([, page]) => page === html.dataset.page)) {
        folder.open = true;
        fill();
    }
    return folder;
}

/**
 * navigation.js calls this, with the root module first.
 * @param {NavigationModule[]} all
 */
function showNavigation([[, rootPath, rootPages], ...modules]) {
    const sidebar = part("#Sidebar");
    const draw = () => {
        sidebar.replaceChildren(
            sidebarLink(rootPath, "Overview"),
            ...rootPages.filter(([kind]) => kind === "Provider").map(([kind, path]) => sidebarLink(path, kind)),
            ...(modules.length > 0 ? [element("p", {}, "Modules"), ...modules.map(sidebarModule)] : []),
            ...sidebarPages(rootPages),
        );
    };
    draw();
    scrollSidebar();
    document.addEventListener("sdkgen:language", draw);
}

function scrollSidebar() {
    const sidebar = part("#Sidebar");
    const current = /** @type {HTMLElement | null} */ (sidebar.querySelector("[aria-current]"));
    if (current && current.offsetTop > sidebar.clientHeight * 0.8) {
        sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 3;
    }
}

function setUpSidebar() {
    const menu = element("button", { class: "menu", type: "button", "aria-label": "Pages", "aria-controls": "Sidebar" });
    /** @param {boolean} open */
    const show = (open) => {
        html.classList.toggle("menu-open", open);
        menu.setAttribute("aria-expanded", String(open));
        if (open) {
            scrollSidebar();
        }
    };
    show(false);
    menu.addEventListener("click", () => show(!html.classList.contains("menu-open")));
    document.addEventListener("keydown", (event) => event.key === "Escape" && show(false));
    // A link into this page loads nothing, so the menu would stay over its target.
    document.addEventListener("click", (event) => /** @type {Element} */ (event.target).closest("a") && show(false));
    part("header").prepend(menu);
    loadScript("assets/navigation.js");
}
