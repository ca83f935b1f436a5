import pulumi
import pulumi_safe as safe

safe.Provider("provider", main_door={"pin_code": "1"}, certificate=pulumi.StringAsset("pem"))

transformed = []
given = safe.DoorArgs(pin_code="1", values=["v"])
options = pulumi.ResourceOptions(transformations=[lambda args: transformed.append(args.props["door"].kind == "door")])
source = safe.Vault("prompt", door=given, keypad={"master_code": "9"}, password="", opts=options)


async def later():
    return {}


safe.Vault(
    "outputs",
    door=pulumi.Output.from_input({"pin_code": "1"}),
    doors=[pulumi.Output.from_input(safe.DoorArgs(bolt_count=0)), later()],
    doors_by_name=pulumi.Output.from_input({"back": {"boltCount": 5}}),
)
safe.Vault("copied", door=source.door)
safe.Vault("tagged", watch=safe.AlarmArgs(phone_number="5"), notes={"phone_number": "5"})
safe.Vault("ambiguous", watch={"phone_number": "5", "panel": {"pin_code": "1"}}, notes={"any_key": "kept"})

safe.Vault.get("found", "id", password="p", door={"pin_code": "1"})
safe.find_vault()
safe.count_vaults([{"pin_code": "1"}])
found = safe.find_vault_output(near_door=pulumi.Output.from_input({"pin_code": "1"}), limit=0)

pulumi.export("exists", safe.Vault.exists("id", door={}))
pulumi.export("config", {name: getattr(safe.config, name) for name in ["verify", "retries", "timeout", "region"]})
pulumi.export("resultIsSecret", found.is_secret())
pulumi.export("callerKeepsItsValue", given.pin_code == "1" and given.kind is None)
pulumi.export("transformed", transformed == [True])
