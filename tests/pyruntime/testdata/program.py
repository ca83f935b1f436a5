"""Runs against mocks that answer with what they are sent."""

import asyncio
import copy
import importlib.metadata
import json

import pulumi
import pulumi_post as post
from pulumi.runtime.sync_await import _sync_await
from pulumi_post import _utilities

sent = {}


class Echo(pulumi.runtime.Mocks):
    def new_resource(self, args):
        sent[args.name] = args.inputs
        return args.name, args.inputs

    def call(self, args):
        return args.args


def known(output):
    return _sync_await(output.future())


def show(label, read):
    try:
        print(f"{label}: {json.dumps(read(), sort_keys=True)}")
    except (AssertionError, ValueError) as error:
        print(f"{label}: {type(error).__name__}")


def version_when_installed_as(version):
    importlib.metadata.version = lambda _: version
    _utilities.get_version.cache_clear()
    return _utilities.get_version()


asyncio.set_event_loop(asyncio.new_event_loop())
def post_code(stop):
    """An SDK for an older runtime gives an object in a union as it came, since that runtime cannot build its class."""
    return stop.post_code if hasattr(pulumi._types, "is_discriminated_union") else stop["postCode"]


pulumi.runtime.set_mocks(Echo())

lists = post.Round(
    "lists",
    stops=[{"post_code": "1", "labels": ["a"]}, post.StopArgs(post_code="2", labels=["b"])],
    stops_by_day={"mon_day": pulumi.Output.from_input([{"post_code": "3"}]), "tue_day": [{"post_code": "4"}]},
    speeds=["slow"],
)
show("read from a list", lambda: [post_code(stop) for stop in known(lists.stops)])
show("read from a map", lambda: post_code(known(lists.stops_by_day)["tue_day"][0]))
show("list beside an enum", lambda: known(lists.speeds))
show("sent", lambda: sent["lists"])
show("through a function", lambda: post.plan(first=post.Stop(labels=["c"])).first.labels)

single = post.Round("single", stops_by_day={"wed_day": {"post_code": "5"}})
assert post_code(known(single.stops_by_day)["wed_day"]) == "5"
assert sent["single"] == {"stopsByDay": {"wed_day": {"postCode": "5"}}}

newer = post.Round("newer", speed="express", zone=9, stops=[{"speed": ""}])
show("unlisted", lambda: [known(newer.speed), known(newer.speed).value, known(newer.zone), known(newer.stops)[0]["speed"]])
show("sent on", lambda: known(post.Round("copy", speed=newer.speed, zone=newer.zone).urn) and sent["copy"])
show("members", lambda: list(post.Speed))
show("a program's own call", lambda: post.Speed("express"))

bag = post.Round("bag", bag=post.BagArgs(items=["letter"], values="low")).bag
show("a property named items", lambda: [known(bag).items, known(bag.items)])
show("the runtime's items", lambda: known(pulumi.Output.from_input(known(bag))))
show("the library's items", lambda: [known(bag), copy.deepcopy(known(bag)).items])

show("as built", _utilities.get_version)
for installed in ["2.1.0+nightly.7.build.5", "3.0.0a17+9f8e", "3.0.0b2.dev4", "3.0.0.dev4+x", "3.0.0.post1", "3.0.0+next.1"]:
    show(installed, lambda installed=installed: version_when_installed_as(installed))
