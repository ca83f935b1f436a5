"""Runs the operation named by its argument, and prints the number of changes of each kind."""

import json
import sys

import pulumi
import pulumi_post as post
from pulumi import automation

OPERATION = sys.argv[1]


def program() -> None:
    is_update = OPERATION == "update"
    service = post.Service.EXPRESS if is_update else post.Service.STANDARD
    letter = post.Letter("letter", recipient_name="ada", service=service, message="meet at dawn")
    post.Letter("reply", recipient_name="cy" if is_update else "bo", service=letter.postmark.paid_for)
    mailshot = post.bulk.Mailshot("news", recipient_names=["di", "ed"], service=post.Service.STANDARD)
    rate = post.get_rate_output(service=letter.postmark.paid_for)
    pulumi.export("configuredOffice", post.config.office)
    pulumi.export("office", letter.postmark.office_name)
    pulumi.export("isExpress", letter.postmark.paid_for.apply(lambda paid_for: paid_for is post.Service.EXPRESS))
    pulumi.export("pickupCode", letter.pickup_code)
    pulumi.export("standardRate", post.get_rate(service=post.Service.STANDARD).pence_per_letter)
    pulumi.export("lastRecipient", mailshot.last_letter.recipient_name)
    pulumi.export("total", mailshot.estimate(pence_per_letter=rate.pence_per_letter).total_pence)


def run() -> object:
    stack = automation.select_stack("test", "mail", program, opts=automation.LocalWorkspaceOptions(work_dir="."))
    if OPERATION == "preview":
        return stack.preview().change_summary
    if OPERATION == "destroy":
        return stack.destroy().summary.resource_changes
    return stack.up().summary.resource_changes


print(json.dumps(run()))
