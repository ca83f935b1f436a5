// Compiles the package when it is installed from a folder, where nobody has built it.

const { execFileSync } = require("node:child_process");
const { copyFileSync } = require("node:fs");
const { join } = require("node:path");

const root = join(__dirname, "..");
const compiler = require.resolve("typescript/bin/tsc", { paths: [root] });
execFileSync(process.execPath, [compiler], { cwd: root, stdio: "inherit" });

// The compiled code reads its version from the manifest beside it.
copyFileSync(join(root, "package.json"), join(root, "bin", "package.json"));
