"""Brings the stack up, or previews it. Each use of the SDK is one line, which starts with the name of its resource."""

import os
import sys
from collections.abc import Callable

import pulumi
import pulumi_depot as depot
from pulumi import ResourceOptions as Options
from pulumi import automation


def attempt(name: str, use: Callable[[], object]) -> None:
    try:
        use()
    except (AttributeError, TypeError):
        with open(os.environ["DEPOT_REFUSALS"], "a") as refusals:
            print(name, file=refusals)


def program() -> None:
    rule = depot.BucketRuleArgs
    attempt("plain", lambda: depot.Bucket("plain", label="Plain").endpoint.apply(lambda text: text.upper()))
    attempt("counted", lambda: depot.Bucket("counted", replicas=3).usage.apply(lambda usage: usage.bytes + 1))
    attempt("single", lambda: depot.Bucket("single", replicas=1, quota="1G"))
    attempt("pinned", lambda: depot.Bucket("pinned", zone_id="z1", tier=depot.Tier.FREE))
    attempt("frozen", lambda: depot.Bucket("frozen", Options(ignore_changes=["replicas", "tier", "zoneId"])))
    attempt("fragile", lambda: depot.Bucket("fragile", Options(replace_on_changes=["replicas", "tier"])))
    attempt("pro", lambda: depot.Bucket("pro", tier=depot.Tier.PRO, password="hunter2"))
    attempt("ruled", lambda: depot.Bucket("ruled", rules=[rule(prefix="a/"), rule(prefix="b/", days=7)]))
    attempt("hidden", lambda: depot.Bucket("hidden", rules=[rule(prefix=pulumi.Output.secret("c/"), days=9)]))
    attempt("site", lambda: depot.Site("site", folder="www"))
    attempt("eu", lambda: depot.Provider("eu", region="eu", token="t0ken"))
    attempt("program", lambda: depot.get_zone("nl", "z1").capacity)


stack = automation.select_stack("test", "mail", program, opts=automation.LocalWorkspaceOptions(work_dir="."))
if sys.argv[1] == "up":
    stack.up()
else:
    stack.preview(plan="plan.json")
