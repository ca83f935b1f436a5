"""Compiles a project's files with warnings as errors, and imports every module of its SDKs.

Prints one line for each fault, and nothing else.
"""

import importlib
import os
import sys
import warnings
from pathlib import Path

# Loaded before forking, so that it is loaded once.
importlib.import_module("pulumi")


def compiles(path: Path) -> bool:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            compile(path.read_bytes(), str(path), "exec")
    except (SyntaxError, ValueError) as fault:
        print(f"{path}: {fault}", flush=True)
        return False
    return True


def import_modules(sdk: Path) -> None:
    sys.path.insert(0, str(sdk.resolve()))
    for path in sorted(sdk.glob("*/**/*.py")):
        name = ".".join(path.relative_to(sdk).with_suffix("").parts).removesuffix(".__init__")
        try:
            module = importlib.import_module(name)
            for exported in getattr(module, "__all__", ()):
                getattr(module, exported)  # nothing is loaded until it is read
        except Exception as fault:
            print(f"{path}: {fault!r}", flush=True)


def main() -> None:
    for path in Path("programs").glob("*/main.py"):
        compiles(path)
    for sdk in sorted(Path("sdks").glob("*")):
        if not all([compiles(path) for path in [*sdk.rglob("*.py"), *sdk.rglob("*.pyi")]]):
            continue
        # Each SDK gets a process of its own, since several may have one name.
        if os.fork() == 0:
            import_modules(sdk)
            os._exit(0)
        if os.wait()[1] != 0:
            print(f"{sdk}: importing it ended the process", flush=True)


main()
