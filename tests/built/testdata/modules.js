// node modules.js COMPILED PRINTED
//
// Fails unless each module that gen printed exports what the one that tsc compiled does, to require and to import.

const assert = require("node:assert");
const Module = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { sharedFiles } = require("./files");

const [compiled, printed] = process.argv.slice(2);

// Many of these SDKs have the same name and version, which the runtime would refuse.
const runtime = Module.createRequire(path.join(printed, "index.js"))("@pulumi/pulumi/runtime/rpc");
let registered = [];
runtime.registerResourceModule = (pkg, module) => registered.push(`${pkg}:${module}`);
runtime.registerResourcePackage = (pkg) => registered.push(pkg);

/** The first is the compiler's own, and the second is a helper that only a local SDK needs. */
const isVisible = (name) => name !== "__esModule" && name !== "__exportStar";

function describeMembers(owner, names) {
    return Object.fromEntries(names.filter(isVisible).map((name) => [name, describe(owner[name])]));
}

function describe(value) {
    if (typeof value === "function") {
        const statics = Object.getOwnPropertyNames(value).filter((name) => name !== "prototype");
        const methods = Object.getOwnPropertyNames(value.prototype ?? {}).filter((name) => name !== "constructor");
        const isClass = value.toString().startsWith("class");
        return isClass
            ? { base: Object.getPrototypeOf(value).name, ...describeMembers(value, statics), methods }
            : { name: value.name, parameters: value.length };
    }
    return typeof value === "object" && value !== null ? describeMembers(value, Object.keys(value)) : value;
}

async function load(folder, name) {
    registered = [];
    const file = path.join(folder, name);
    const required = describe(require(file));
    const imported = Object.keys(await import(pathToFileURL(file))).filter(isVisible);
    return { name, required, imported, registered: registered.sort() };
}

async function main() {
    for (const name of sharedFiles(compiled, printed, ".js")) {
        assert.deepStrictEqual(await load(printed, name), await load(compiled, name));
    }
}

main();
