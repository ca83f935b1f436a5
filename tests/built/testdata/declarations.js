// node declarations.js EMITTED PRINTED TYPESCRIPT
//
// Fails unless the declarations that gen printed pass the type checker, and have the same syntax trees and doc comments
// as those that tsc emitted. It passes over only what cannot change their meaning.

const assert = require("node:assert");
const fs = require("node:fs");
const path = require("node:path");
const { sharedFiles } = require("./files");

const [emitted, printed, compiler] = process.argv.slice(2);
const ts = require(compiler);
const Kind = ts.SyntaxKind;

/** Everything in a declaration file is ambient, and a member is public by default. */
const impliedModifiers = [Kind.DeclareKeyword, Kind.PublicKeyword];

/** A namespace in a declaration file exports all that it holds, unless it has a list of exports. */
function isImpliedExport(node) {
    const block = node.parent.parent;
    return node.kind === Kind.ExportKeyword && ts.isModuleBlock(block) && !block.statements.some(ts.isExportDeclaration);
}

function docComment(node) {
    return (node.jsDoc ?? []).map((comment) => comment.getText().replace(/^[ \t]+/gm, ""));
}

/** Returns a node as lines of text. Literals count by their values, however they are spelled. */
function describe(node, indent = "") {
    const flags = ts.isVariableDeclarationList(node) ? node.flags & ts.NodeFlags.BlockScoped : undefined;
    const facts = [node.text, node.operator, node.isTypeOnly, node.isTypeOf, node.token, flags, ...docComment(node)];
    const lines = [indent + Kind[node.kind] + " " + JSON.stringify(facts.filter((fact) => fact !== undefined))];
    ts.forEachChild(node, (child) => {
        if (!impliedModifiers.includes(child.kind) && !isImpliedExport(child)) {
            lines.push(describe(child, indent + " "));
        }
    });
    return lines.join("\n");
}

/** "export {}" only says that a file is a module. */
function isEmptyExport(node) {
    return ts.isExportDeclaration(node) && !node.moduleSpecifier && node.exportClause.elements.length === 0;
}

function read(folder, name) {
    const file = ts.createSourceFile(name, fs.readFileSync(path.join(folder, name), "utf8"), ts.ScriptTarget.Latest, true);
    assert(ts.isExternalModule(file), `${folder}/${name} is no module`);
    const statements = file.statements.filter((node) => !ts.isImportDeclaration(node) && !isEmptyExport(node));
    return {
        imports: file.statements.filter(ts.isImportDeclaration).map((node) => describe(node)),
        statements: statements.map((node) => describe(node)),
    };
}

const names = sharedFiles(emitted, printed, ".d.ts");
for (const name of names) {
    const want = read(emitted, name);
    const got = read(printed, name);
    // The compiler drops the imports that no declaration uses.
    assert.deepEqual({ name, missing: want.imports.filter((line) => !got.imports.includes(line)) }, { name, missing: [] });
    assert.equal(got.statements.length, want.statements.length, `${name} has other statements`);
    want.statements.forEach((statement, i) => assert.strictEqual(`${name}\n${got.statements[i]}`, `${name}\n${statement}`));
}

const files = names.map((name) => path.join(printed, name));
const program = ts.createProgram(files, {
    strict: true,
    noUnusedLocals: true,
    noImplicitOverride: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: ["node"],
});
const problems = files.flatMap((name) => {
    const file = program.getSourceFile(name);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
});
assert.equal(ts.formatDiagnostics(problems, ts.createCompilerHost({})), "");
