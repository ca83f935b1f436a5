import * as pulumi from "@pulumi/pulumi";
import * as safe from "@pulumi/safe";

export = async () => {
    new safe.Provider("provider", { mainDoor: { pinCode: "1" }, certificate: new pulumi.asset.StringAsset("pem") });

    const given = { pinCode: "1", values: ["v"] };
    let transformed = false;
    const source = new safe.Vault("prompt", { door: given, keypad: { masterCode: "9" }, password: "" }, {
        transformations: [({ props }) => { transformed = props.door.kind === "door"; return undefined; }],
    });
    new safe.Vault("outputs", {
        door: pulumi.output({ pinCode: "1" }),
        doors: [pulumi.output({ boltCount: 0 }), Promise.resolve({})],
        doorsByName: pulumi.output({ back: { boltCount: 5 } }),
    });
    new safe.Vault("copied", { door: source.door });
    new safe.Vault("tagged", { watch: { kind: "alarm", phoneNumber: "5" }, notes: { phoneNumber: "5" } });
    new safe.Vault("ambiguous", { watch: { phoneNumber: "5", panel: { pinCode: "1" } }, notes: { any_key: "kept" } });

    safe.Vault.get("found", "id", { password: "p", door: { pinCode: "1" } });
    await safe.findVault();
    await safe.countVaults([{ pinCode: "1" }]);
    const found = safe.findVaultOutput({ nearDoor: pulumi.output({ pinCode: "1" }), limit: 0 });

    const { verify, retries, timeout, region } = safe.config;
    return {
        exists: safe.Vault.exists("id", { door: {} }),
        config: { verify, retries, timeout, region },
        resultIsSecret: pulumi.isSecret(found),
        callerKeepsItsValue: given.pinCode === "1" && !("kind" in given),
        transformed,
    };
};
