// Checks the SDKs in the folders under src, and prints each error and each output that has no usable type.
//
// Whether TypeScript can resolve a cycle depends on where it enters, and a program may enter by any output.
// So each SDK is checked once for each of its outputs, with that one resolved first.

const fs = require("fs");
const path = require("path");
const ts = require("typescript");

const outputLine = /declare public readonly (\w+):/g;
const root = path.resolve("src");
const sources = new Map();
const copies = [];

for (const sdk of fs.readdirSync(root)) {
    const names = fs.readdirSync(path.join(root, sdk), { recursive: true }).filter((name) => name.endsWith(".ts"));
    const texts = new Map(names.map((name) => [name, fs.readFileSync(path.join(root, sdk, name), "utf8")]));
    for (const [file, text] of texts) {
        for (const [, output] of text.matchAll(outputLine)) {
            addCopy(sdk, texts, file, output);
        }
    }
}

function addCopy(sdk, texts, file, output) {
    const folder = path.join(root, `${sdk}-${copies.length}`);
    const files = [];
    for (const [name, text] of texts) {
        if (name.startsWith("utilities.")) {
            // One copy of the helpers serves all, which saves most of the time.
            sources.set(path.join(root, name), text);
            sources.set(path.join(folder, name), `export * from "../utilities";`);
        } else if (name !== "index.ts") {
            sources.set(path.join(folder, name), text);
            files.push(path.join(folder, name));
        }
    }
    copies.push({ label: `${sdk}, entered by ${file} ${output}`, files, entry: path.join(folder, file), output });
}

const options = { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS, types: ["node"] };
const host = {
    ...ts.createCompilerHost(options),
    directoryExists: undefined,
    fileExists: (file) => sources.has(file) || ts.sys.fileExists(file),
    getSourceFile: (file, target) => ts.createSourceFile(file, sources.get(file) ?? ts.sys.readFile(file), target),
};
const program = ts.createProgram(copies.flatMap((copy) => copy.files), options, host);
const checker = program.getTypeChecker();

for (const { label, files, entry, output } of copies) {
    const members = program.getSourceFile(entry).statements.find(ts.isClassDeclaration).members;
    const type = checker.getTypeAtLocation(members.find((member) => member.name?.text === output).name);
    if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Never)) {
        console.log(`${label}: its type is ${checker.typeToString(type)}`);
    }
    for (const file of files) {
        for (const { messageText } of program.getSemanticDiagnostics(program.getSourceFile(file))) {
            console.log(`${label}: ${path.basename(file)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
        }
    }
}
console.log(copies.length > 0 ? "done" : "no outputs were found");
