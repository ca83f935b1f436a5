#!/usr/bin/env python3
"""Checks that gen's SDKs keep the public API of Pulumi's own.

    parity.py [-l nodejs,python,go] [-n SHOWN] [--schema-dir DIR] [--faults TSV] [--split-go] GEN_BINARY SCHEMA...

A SCHEMA may be a folder of them. For each it runs `GEN_BINARY sdk` and Pulumi's
generators, lists the public API of both, and prints what Pulumi's has and ours lacks
or spells differently. Additions are allowed, and facts listed in pulumi-faults.tsv
are not asked for. Exits 1 on any difference.
-l also takes java (needs a JDK, 17 or later) and dotnet (needs a .NET SDK's `dotnet` on PATH).
Builds and reference output are cached under $PARITY_CACHE or ~/.cache/sdkgen-parity.
"""

import argparse
import csv
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
TOOLS = HERE.parent
CACHE = Path(os.environ.get("PARITY_CACHE", Path.home() / ".cache" / "sdkgen-parity"))
FAULTS = HERE / "pulumi-faults.tsv"
TYPESCRIPT = "typescript@5.9.3"
SOURCES = [Path(__file__), *sorted([*HERE.glob("surface/**/*.*"), *TOOLS.glob("refgen/*"), *TOOLS.glob("*.mod")])]
HOME = CACHE / hashlib.sha256(b"".join(p.read_bytes() for p in SOURCES)).hexdigest()[:12]
LISTERS: dict[str, list[object]] = {
    "go": [HOME / "gosurface"],
    "python": [sys.executable, HERE / "surface" / "pysurface.py"],
    "nodejs": ["node", HERE / "surface" / "tssurface.js"],
    "java": ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", HOME, "JavaSurface"],
    "dotnet": ["dotnet", HOME / "CsSurface.dll"],
}
PACKAGE_NAMES = {
    "pyproject.toml": r"""\bname\s*=\s*["']([^"']+)""",
    "setup.py": r"""\bname\s*=\s*["']([^"']+)""",
    "go.mod": r"module\s+(\S+)",
}


class Failure(Exception):
    pass


def run(*command: object) -> str:
    env = {**os.environ, "NODE_PATH": str(HOME / "node_modules")}
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, env=env)
    if done.returncode:
        raise Failure(" | ".join((done.stderr or done.stdout).strip().splitlines()[-3:])[:400])
    return done.stdout


def set_up_java() -> None:
    files = ("refgen/main.go", "refgen/java.go")
    run("go", "build", "-C", TOOLS, "-modfile", "java.mod", "-o", HOME / "refgen-java", *files)
    run("javac", "-d", HOME, HERE / "surface" / "JavaSurface.java")


def set_up_dotnet() -> None:
    """Calls the SDK's compiler directly, and borrows its libraries: `dotnet build` would restore packages."""
    version, folder = run("dotnet", "--list-sdks").splitlines()[-1].split(" ", 1)
    roslyn = Path(folder[1:-1], version, "Roslyn", "bincore")
    framework = Path(folder[1:-1]).parent.glob(f"packs/Microsoft.NETCore.App.Ref/{version.split('.')[0]}.*/ref/*")
    libraries = [shutil.copy(roslyn / f"Microsoft.CodeAnalysis{part}.dll", HOME) for part in ("", ".CSharp")]
    references = (f"-r:{dll}" for dll in [*libraries, *max(framework).glob("*.dll")])
    run("dotnet", roslyn / "csc.dll", f"-out:{HOME}/CsSurface.dll", *references, HERE / "surface" / "CsSurface.cs")
    shutil.copy(roslyn / "csc.runtimeconfig.json", HOME / "CsSurface.runtimeconfig.json")


def set_up(languages: list[str]) -> None:
    if not (HOME / "ready").exists():
        HOME.mkdir(parents=True, exist_ok=True)
        run("go", "build", "-C", TOOLS, "-o", f"{HOME}/", "./refgen", "./parity/surface/gosurface")
        run("npm", "install", "--silent", "--prefix", HOME, TYPESCRIPT)
        (HOME / "ready").touch()
    for language, step in {"java": set_up_java, "dotnet": set_up_dotnet}.items():
        if language in languages and not (HOME / f"ready-{language}").exists():
            step()
            (HOME / f"ready-{language}").touch()


def packaging(root: Path) -> Iterator[str]:
    """What the package is called, and what it tells the engine about its plugin."""
    for path in root.rglob("pulumi-plugin.json"):
        yield f"{path.relative_to(root)}: {json.dumps(json.loads(path.read_text()), sort_keys=True)}"
    if (root / "package.json").exists():
        package = json.loads((root / "package.json").read_text())
        for key in package.keys() & {"name", "version", "pulumi"}:
            yield f"package.json: {key} {json.dumps(package[key], sort_keys=True)}"
        yield from (f"package.json: depends on {name}" for name in package.get("dependencies", {}))
    for name, pattern in PACKAGE_NAMES.items():
        for path in root.rglob(name):
            found = re.search(pattern, path.read_text())
            yield f"{path.relative_to(root)}: name {found and found[1]}"
    yield from nuget_packaging(root)
    yield from java_packaging(root)


def nuget_packaging(root: Path) -> Iterator[str]:
    for path in root.glob("*.csproj"):
        project = path.read_text()  # not parsed: Pulumi leaves & and < in the description unescaped
        found = re.search(r"<PackageId>([^<]+)", project)
        yield f"nuget: id {found[1] if found else path.stem}"
        for name in re.findall(r'<PackageReference Include="([^"]+)"(?![^>]*PrivateAssets)', project):
            yield f"nuget: depends on {name}"


def java_packaging(root: Path) -> Iterator[str]:
    """A Java SDK may be built by Gradle or by Maven, and may ship plugin.json or have Gradle write it."""
    if (root / "build.gradle").exists():
        script = (root / "build.gradle").read_text()
        for key, value in re.findall(r"""\b(groupId|artifactId) = ["']([^"']+)""", script):
            yield f"maven: {key} {value}"
        for key, value in re.findall(r"""(?m)^\s*(name|server) ["']([^"']+)""", script):
            yield f"plugin.json: {key} {value}"
    if (root / "pom.xml").exists():
        pom = ElementTree.parse(root / "pom.xml")
        yield from (f"maven: {key} {pom.findtext('{*}' + key)}" for key in ("groupId", "artifactId"))
    for path in root.glob("src/main/resources/**/plugin.json"):
        plugin = json.loads(path.read_text())
        for part in (plugin, plugin.get("parameterization", {})):
            yield from (f"plugin.json: {key} {part[key]}" for key in part.keys() & {"name", "server"})


def surface(language: str, folder: Path) -> set[str]:
    return {*run(*LISTERS[language], folder / language).splitlines(), *packaging(folder / language)} - {""}


def lacking(want: set[str], have: set[str]) -> list[str]:
    """The facts that we lack. A parameter that Pulumi leaves untyped may have any type."""
    only_ours = defaultdict(list)
    for fact in have - want:
        only_ours[fact.partition("(")[0]].append(fact)

    def filled(fact: str) -> bool:
        pattern = "[^:=]*".join(map(re.escape, fact.split("<?>")))
        return any(re.fullmatch(pattern, ours) for ours in only_ours[fact.partition("(")[0]])

    return sorted(fact for fact in want - have if not filled(fact))


def read_faults(tables: list[Path]) -> dict[str, list[str]]:
    faults = defaultdict(list)
    for table in tables:
        for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
            faults[f"{row['schema']} {row['language']}"].append(row["facts_matching"])
    return faults


def list_schemas(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        yield from sorted(p for p in path.iterdir() if p.suffix in (".json", ".yaml", ".yml")) if path.is_dir() else [path]


def packages_of(schema: Path) -> Path:
    """Where the packages that a schema refers to are, unless that is given."""
    packages = schema.parent / "packages"
    return packages if packages.is_dir() else schema.parent


def reference(schema: Path, language: str, packages: Path) -> set[str]:
    folder = HOME / "reference" / hashlib.sha256(schema.read_bytes()).hexdigest()[:16]
    listing = folder / f"{language}.api"
    if not listing.exists():
        refgen = HOME / ("refgen-java" if language == "java" else "refgen")
        run(refgen, "-language", language, "-schema-dir", packages, "-out", folder, schema)
        listing.write_text("\n".join(sorted(surface(language, folder))))
    return set(listing.read_text().splitlines())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("-l", default="nodejs,python,go", help="languages")
    parser.add_argument("-n", type=int, default=5, help="differences shown per SDK")
    parser.add_argument("--faults", type=Path, action="append", default=[FAULTS], help="another table of faults")
    parser.add_argument("--schema-dir", type=Path, help="the packages that the schemas refer to")
    parser.add_argument("--split-go", dest="flags", action="append_const", const="--split-go", default=[], help="for gen")
    parser.add_argument("gen")
    parser.add_argument("schemas", nargs="+", type=Path)
    args = parser.parse_args()
    set_up(args.l.split(","))
    faults = read_faults(args.faults)
    kept = total = equal = compared = 0
    for schema in list_schemas(args.schemas):
        packages = args.schema_dir or packages_of(schema)
        for language in args.l.split(","):
            label = f"{schema.parent.name if schema.stem == 'schema' else schema.name} {language}"
            try:
                want = reference(schema, language, packages)
            except Failure as why:
                print(f"skip {label}: Pulumi has no usable output: {str(why)[:120]}")
                continue
            known = faults[label] + faults[f"* {language}"]
            want = {fact for fact in want if not any(re.search(fault, fact) for fault in known)}
            out = Path(tempfile.mkdtemp())
            try:
                run(args.gen, "sdk", schema, "--language", language, "--schema-dir", packages, "--out", out, *args.flags)
                missing = lacking(want, surface(language, out))
            except (Failure, OSError, ValueError, ElementTree.ParseError) as why:
                print(f"FAIL {label}: {why}")
                missing = sorted(want)
            finally:
                shutil.rmtree(out)
            compared, equal = compared + 1, equal + (not missing)
            total, kept = total + len(want), kept + len(want) - len(missing)
            if missing:
                print(f"FAIL {label}: {len(missing)} of {len(want)} facts missing")
                for fact in missing[: args.n]:
                    print(f"    {fact[:600]}")
    print(f"{equal} of {compared} SDKs keep Pulumi's API; {kept} of {total} facts")
    return 0 if compared and equal == compared else 1


if __name__ == "__main__":
    sys.exit(main())
