// Runs a program in a stack, as the language host does.
const { resolve } = require("node:path");

const program = resolve(process.argv[2]);
const pulumi = require(require.resolve("@pulumi/pulumi", { paths: [program] }));
pulumi.runtime.runInPulumiStack(async () => {
    const exported = require(program);
    return typeof exported === "function" ? exported() : exported;
});
