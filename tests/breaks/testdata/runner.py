"""Runs the programs that are named on the command line, with mocks for the engine."""

import asyncio
import runpy
import sys
from typing import Any

import pulumi


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> tuple[str | None, dict[str, Any]]:
        return args.name, args.inputs

    def call(self, args: pulumi.runtime.MockCallArgs) -> tuple[dict[str, Any], list[tuple[str, str]]]:
        return {"size": 1}, []


@pulumi.runtime.test
def run(name: str) -> None:
    runpy.run_path(f"programs/{name}/main.py")


def main() -> None:
    asyncio.set_event_loop(asyncio.new_event_loop())
    pulumi.runtime.set_mocks(Mocks())
    for name in sys.argv[1:]:
        try:
            run(name)
            print(f"{name}: ok")
        except Exception as fault:
            print(f"{name}: {fault!r}")


main()
