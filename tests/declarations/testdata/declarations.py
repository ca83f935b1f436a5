"""Prints what a program can import from the SDK in a folder: declarations.py FOLDER."""

import ast
import sys
from pathlib import Path

HELPERS = {"_internal_init", "__getattribute__", "__missing__", "_missing_"}


class Source:
    def __init__(self, path):
        self.lines = path.read_bytes().split(b"\n")
        # As a type checker sees it, which takes the first branch of every "if".
        blocks = [node.body if isinstance(node, ast.If) else [node] for node in ast.parse(path.read_bytes()).body]
        self.body = [node for block in blocks for node in block]

    def text(self, node):
        return self.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()

    def find(self, name):
        return next(node for node in self.body if getattr(node, "name", None) == name)

    def describe(self, node, module, name):
        """Prints a declaration. name is its name within the module."""
        last = name.rpartition(".")[2]
        if isinstance(node, ast.ClassDef):
            bases = ", ".join(map(self.text, node.bases))
            show(module, name, f"class {name}({bases})" if bases else f"class {name}")
            for member in members(node):
                self.describe(member, module, f"{name}.{name_of(member)}")
        elif isinstance(node, ast.AnnAssign):
            show(module, name, f"{last}: {self.text(node.annotation)}")
        elif isinstance(node, ast.Assign):
            show(module, name, f"{last} = {self.text(node.value)}")
        elif has_decorator(node, "property"):
            show(module, name, f"{last}: {self.text(node.returns)}")
        else:
            bound = "." in name and not has_decorator(node, "staticmethod")
            show(module, name, f"def {last}({', '.join(self.params(node.args)[bound:])}) -> {self.text(node.returns)}")

    def params(self, args):
        def spell(arg, default):
            annotation = self.text(arg.annotation) if arg.annotation else ""
            return f"{arg.arg}: {annotation}" + (f" = {self.text(default)}" if default else "")

        defaults = [None] * (len(args.args) - len(args.defaults)) + args.defaults
        star = ["*"] if args.kwonlyargs else []
        return [*map(spell, args.args, defaults), *star, *map(spell, args.kwonlyargs, args.kw_defaults)]


def show(module, name, signature):
    print(f"{'.'.join([*module, name])}: {signature}")


def name_of(node):
    if isinstance(node, ast.Assign):
        return node.targets[0].id
    return node.target.id if isinstance(node, ast.AnnAssign) else getattr(node, "name", None)


def has_decorator(node, name):
    return any(ast.unparse(d).rpartition(".")[2] == name for d in getattr(node, "decorator_list", []))


def members(cls):
    """Leaves out setters, which repeat their getters, and the function that implements some overloads."""
    overloaded = {node.name for node in cls.body if has_decorator(node, "overload")}
    for node in cls.body:
        name = name_of(node)
        if name is None or name in HELPERS or has_decorator(node, "setter"):
            continue
        if name not in overloaded or has_decorator(node, "overload"):
            yield node


def describe_package(folder, module):
    stub = folder / "__init__.pyi"
    index = Source(stub if stub.exists() else folder / "__init__.py")
    for node in index.body:
        if isinstance(node, ast.AnnAssign):
            index.describe(node, module, node.target.id)
        elif isinstance(node, ast.ImportFrom) and node.level == 1 and node.module:
            source = Source(folder / f"{node.module}.py")
            for alias in node.names:
                source.describe(source.find(alias.name), module, alias.asname or alias.name)
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "outputs" and (folder / "outputs.py").exists():
            source = Source(folder / "outputs.py")
            for cls in source.body:
                if isinstance(cls, ast.ClassDef):
                    source.describe(cls, [*module, "outputs"], cls.name)
    for child in folder.glob("*/__init__.py"):
        describe_package(child.parent, [*module, child.parent.name])


(root,) = Path(sys.argv[1]).glob("*/__init__.py")
describe_package(root.parent, [])
