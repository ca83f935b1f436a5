// Prints what a program can import from the SDK in a folder: declarations.js NODE_MODULES FOLDER.
const path = require("path");
const ts = require(path.join(process.argv[2], "typescript"));

const index = path.join(process.argv[3], "index.ts");
const program = ts.createProgram([index], { noLib: true, types: [], moduleResolution: ts.ModuleResolutionKind.NodeJs });
const checker = program.getTypeChecker();

const show = (name, signature) => console.log(`${name.join(".")}: ${signature}`);
const has = (node, kind) => (node.modifiers ?? []).some((m) => m.kind === ts.SyntaxKind[kind + "Keyword"]);
const typed = (node) => `${node.name.getText()}${node.questionToken ? "?" : ""}: ${node.type.getText()}`;
const call = (name, node) => `${name}(${node.parameters.map(typed).join(", ")})${node.type ? ": " + node.type.getText() : ""}`;

function describeMembers(owner, members) {
    for (const member of members.filter((m) => !ts.getJSDocTags(m).some((tag) => tag.tagName.text === "internal"))) {
        const name = member.name?.text ?? "constructor";
        const keyword = has(member, "Static") ? "static " : has(member, "Readonly") ? "readonly " : "";
        show([...owner, name], keyword + (member.parameters ? call(name, member) : typed(member)));
    }
}

// An index exports a lazy value as a constant of the type `typeof import("./file").name`.
function resolve(symbol) {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const type = target.valueDeclaration?.type;
    return type && ts.isImportTypeNode(type) ? checker.getTypeFromTypeNode(type).symbol : target;
}

// name leads from the package to a declaration, and its last `depth` parts from the module.
function describe(node, name, depth) {
    const local = name.slice(-depth).join(".");
    if (ts.isClassDeclaration(node)) {
        show(name, `class ${local} ${node.heritageClauses[0].getText()}`);
        describeMembers(name, node.members);
    } else if (ts.isInterfaceDeclaration(node)) {
        show(name, `interface ${local}`);
        describeMembers(name, node.members);
    } else if (ts.isFunctionDeclaration(node)) {
        show(name, "function " + call(local, node));
    } else if (ts.isTypeAliasDeclaration(node)) {
        show(name, `type ${local}`);
    } else if (ts.isVariableDeclaration(node) && node.initializer) {
        for (const member of node.initializer.expression.properties) {
            show([...name, member.name.text], `${member.name.text} = ${member.initializer.getText()}`);
        }
    } else if (ts.isVariableDeclaration(node)) {
        show(name, "const " + typed(node));
    }
}

function describeExports(module, scope, depth) {
    for (const exported of checker.getExportsOfModule(module)) {
        const [symbol, name] = [resolve(exported), [...scope, exported.name]];
        // types.enums is a second way to the enums that each module exports.
        if (exported.name === "prototype" || name.join(".") === "types.enums" || symbol.flags & ts.SymbolFlags.ClassMember) {
            continue;
        }
        symbol.declarations.forEach((node) => describe(node, name, depth));
        if (symbol.flags & ts.SymbolFlags.Module) {
            describeExports(symbol, name, symbol.flags & ts.SymbolFlags.Class ? 2 : 1);
        }
    }
}

describeExports(checker.getSymbolAtLocation(program.getSourceFile(index)), [], 1);
