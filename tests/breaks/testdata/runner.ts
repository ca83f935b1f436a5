// Runs the programs that are named on the command line, with mocks for the engine.
import * as pulumi from "@pulumi/pulumi";

async function main(): Promise<void> {
    await pulumi.runtime.setMocks({
        newResource: (args) => ({ id: args.name, state: args.inputs }),
        call: () => ({}),
    });
    for (const name of process.argv.slice(2)) {
        try {
            require(`../${name}/main.js`);
            console.log(`${name}: ok`);
        } catch (fault) {
            console.log(`${name}: ${fault}`);
        }
    }
}

void main();
