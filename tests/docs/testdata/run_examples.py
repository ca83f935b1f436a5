"""Runs each of the minimal examples in the project against mocks."""

import pathlib
import runpy

import pulumi
from pulumi.runtime import MockCallArgs, MockResourceArgs, Mocks
from pulumi.runtime.proto.resource_pb2 import RESOURCE_MONITOR_FEATURE_RESOURCE_REFERENCES


class Echo(Mocks):
    def new_resource(self, args: MockResourceArgs) -> tuple[str, dict[str, object]]:
        return "id", {}

    def call(self, args: MockCallArgs) -> tuple[dict[str, object], list[tuple[str, str]]]:
        # A function whose result is no object takes the one value of the reply.
        return {"onlyValue": "example"}, []


@pulumi.runtime.test
def run_all() -> None:
    for program in sorted(pathlib.Path("programs").glob("*/main.py")):
        if not program.parent.name.startswith(("runner", "whole_")):
            runpy.run_path(str(program))


pulumi.runtime.set_mocks(Echo(), preview=True)
# The mocks read a reference to a resource on another thread, where it cannot be awaited.
pulumi.runtime.settings.SETTINGS.monitor_features.discard(RESOURCE_MONITOR_FEATURE_RESOURCE_REFERENCES)
run_all()
