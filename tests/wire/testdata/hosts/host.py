"""Runs a program in a stack, as the language host does."""

import asyncio
import os
import runpy
import sys

import pulumi
from pulumi.runtime.stack import run_in_stack


async def main():
    project, stack, monitor = (os.environ["PULUMI_" + name] for name in ["PROJECT", "STACK", "MONITOR"])
    pulumi.runtime.configure(pulumi.runtime.Settings(project, stack, monitor=monitor, engine=monitor, dry_run=False))
    await run_in_stack(lambda: runpy.run_path(sys.argv[1]) and None)


asyncio.run(main())
