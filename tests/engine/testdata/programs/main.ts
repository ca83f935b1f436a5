// Runs the operation named by its argument, and prints the number of changes of each kind.

import * as post from "@pulumi/post";
import { LocalWorkspace } from "@pulumi/pulumi/automation";

const operation = process.argv[2];

async function program(): Promise<Record<string, unknown>> {
    const isUpdate = operation === "update";
    const service = isUpdate ? post.Service.Express : post.Service.Standard;
    const letter = new post.Letter("letter", { recipientName: "ada", service, message: "meet at dawn" });
    new post.Letter("reply", { recipientName: isUpdate ? "cy" : "bo", service: letter.postmark.paidFor });
    const mailshot = new post.bulk.Mailshot("news", { recipientNames: ["di", "ed"], service: post.Service.Standard });
    const rate = post.getRateOutput({ service: letter.postmark.paidFor });
    return {
        configuredOffice: post.config.office,
        office: letter.postmark.officeName,
        isExpress: letter.postmark.paidFor.apply((paidFor) => paidFor === post.Service.Express),
        pickupCode: letter.pickupCode,
        standardRate: (await post.getRate({ service: post.Service.Standard })).pencePerLetter,
        lastRecipient: mailshot.lastLetter.recipientName,
        total: mailshot.estimate({ pencePerLetter: rate.pencePerLetter }).totalPence,
    };
}

async function run(): Promise<unknown> {
    const stack = await LocalWorkspace.selectStack({ projectName: "mail", stackName: "test", program }, { workDir: "." });
    switch (operation) {
        case "preview":
            return (await stack.preview()).changeSummary;
        case "destroy":
            return (await stack.destroy()).summary.resourceChanges;
        default:
            return (await stack.up()).summary.resourceChanges;
    }
}

// The runtime takes unhandled rejections for itself, and would exit with 0.
run().then((changes) => console.log(JSON.stringify(changes)), (error) => {
    console.error(error);
    process.exit(1);
});
