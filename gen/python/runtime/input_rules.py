"""Gives inputs their defaults, constants and secrets at any depth, and their names on the wire."""

from __future__ import annotations

import copy
import inspect
import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Any, TypedDict

import pulumi


class _Shape(TypedDict, total=False):
    """Where objects are inside a value: it is one of `objects`, or holds them as a list's `items` or a map's `values`."""

    union: bool
    objects: list[str]
    items: _Shape
    values: _Shape


class _Field(TypedDict, total=False):
    """The rules of one property. `name` is its name on the wire, and `key` that in Python, if it is another."""

    name: str
    key: str
    required: bool
    shape: _Shape
    env: list[str]
    envKind: str
    default: object
    const: object
    secret: bool
    json: bool


class _Entry(TypedDict, total=False):
    classes: list[str]
    fields: list[_Field]


def apply_rules(key: str, inputs: Mapping[str, object], typed: bool = False) -> dict[str, Any]:
    """Returns a copy of some inputs as they are to be sent. If they are typed, the runtime is left to rename the keys."""
    return _Walk(marks=not key.startswith("function ")).fields(dict(inputs), _TABLE[key]["fields"], rename=not typed)


class _Walk:
    """Goes through one value. If that can only be secret as a whole, the secrets in it are noted and not marked."""

    def __init__(self, marks: bool, is_whole: bool = False) -> None:
        self.marks = marks
        self.is_whole = is_whole
        self.has_secret = False

    def fields(self, values: dict[str, Any], fields: list[_Field], rename: bool) -> dict[str, Any]:
        for field in fields:
            value = self.field(_take(values, field), field, rename)
            if value is not None:
                values[field["name"] if rename else field.get("key", field["name"])] = value
        return values

    def field(self, value: Any, field: _Field, rename: bool) -> Any:
        value = field.get("const", value)
        if value is None:
            value = from_env(field.get("envKind", "string"), field.get("env", ()), field.get("default"))
        if value is None:
            return None
        if "shape" in field:
            value = self.shape(value, field["shape"], rename or "json" in field)
        if self.marks and field.get("secret"):
            self.has_secret = True
            value = value if self.is_whole else pulumi.Output.secret(value)
        return pulumi.Output.from_input(value).apply(_to_json) if "json" in field else value

    def shape(self, value: Any, shape: _Shape, rename: bool) -> Any:
        rename = rename or "union" in shape
        if isinstance(value, pulumi.Output):
            return value.apply(lambda known: self.known(known, shape, rename))
        if inspect.isawaitable(value):
            return self.shape(pulumi.Output.from_input(value), shape, rename)
        if isinstance(value, Sequence) and not isinstance(value, str | bytes):
            return [self.shape(item, shape["items"], rename) for item in value] if "items" in shape else value
        values = _values_of(value)
        if values is None:
            return value
        fields = _choose_fields(type(value).__name__, values, shape)
        if fields is None:
            return {key: self.shape(item, shape.get("values", {}), rename) for key, item in values.items()}
        values = self.fields(values, fields, rename)
        if isinstance(value, Mapping):
            return values
        # An input class stays one, since that is how the runtime knows its other properties.
        changed = copy.copy(value)
        vars(changed).update(_by_key(values, fields))
        return changed

    def known(self, value: Any, shape: _Shape, rename: bool) -> Any:
        # An Output is secret as a whole if anything in it is, as it has to be in Go. One of a union need not be.
        walk = _Walk(self.marks, is_whole=self.is_whole or "union" not in shape)
        result = walk.shape(value, shape, rename)
        return pulumi.Output.secret(True).apply(lambda _: result) if walk.is_whole and walk.has_secret else result


def _values_of(value: object) -> dict[str, Any] | None:
    """A copy of what is in a dict or an input class. An output class may have a property that hides `items`."""
    if isinstance(value, Mapping):
        return {key: value[key] for key in value}
    return dict(vars(value)) if hasattr(value, "_pulumi_input_type") else None


def _given(values: Mapping[str, Any], field: _Field) -> Any:
    value = values.get(field.get("key", field["name"]))
    return values.get(field["name"]) if value is None else value


def _take(values: dict[str, Any], field: _Field) -> Any:
    """Removes a property that is given under either of its names, and returns it."""
    value = _given(values, field)
    if value is not None:
        values.pop(field["name"], None)
        values.pop(field.get("key", field["name"]), None)
    return value


def _by_key(values: dict[str, Any], fields: list[_Field]) -> dict[str, Any]:
    keys = {field["name"]: field["key"] for field in fields if "key" in field}
    return {keys.get(name, name): value for name, value in values.items()}


def _choose_fields(class_name: str, values: Mapping[str, Any], shape: _Shape) -> list[_Field] | None:
    """The rules of the object type that a value is of, or None if it is a map."""
    entries = [_TABLE[key] for key in shape.get("objects", ())]
    named = [entry for entry in entries if class_name in entry.get("classes", ())]
    members = [entry["fields"] for entry in named or entries]
    if not members or "union" not in shape:
        return members[0] if members else None
    given = {name for name, value in values.items() if value is not None}

    def declares_all(fields: list[_Field]) -> bool:
        return given <= {name for field in fields for name in (field["name"], field.get("key"))}

    def agrees(fields: list[_Field]) -> bool:
        pairs = ((field["const"], _given(values, field)) for field in fields if "const" in field)
        return all(value is None or isinstance(value, pulumi.Output) or value == constant for constant, value in pairs)

    def is_met(fields: list[_Field]) -> bool:
        demanded = (field for field in fields if "required" in field and not {"const", "default", "env"} & field.keys())
        return all(_given(values, field) is not None for field in demanded)

    if "values" in shape and not named and not (given and any(map(declares_all, members))):
        return None
    for fits in (agrees, declares_all, is_met):
        members = list(filter(fits, members)) or members
    return members[0] if len(members) == 1 else _merge(members)


def _merge(members: list[list[_Field]]) -> list[_Field]:
    """A value that could be of several types gets no defaults or constants of its own, and is secret where any of them is."""
    merged: dict[str, _Field] = {}
    for field in (field for fields in members for field in fields):
        joint = merged.setdefault(field["name"], {"name": field["name"], "key": field.get("key", field["name"])})
        if "shape" in field:
            joint.setdefault("shape", field["shape"])
        if "secret" in field:
            joint["secret"] = True
    return list(merged.values())


def _to_json(value: object) -> str | None:
    """Providers are configured with text. It is sorted and compact, so that it is the same from every language."""
    if value is None:
        return None
    plain = _tidy(json.loads(pulumi.runtime.to_json(_tidy(value))))
    return json.dumps(plain, ensure_ascii=False, separators=(",", ":"), sort_keys=True)


def _tidy(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _tidy(value[key]) for key in value if value[key] is not None}
    if isinstance(value, list | tuple):
        return [_tidy(item) for item in value]
    if isinstance(value, Enum):
        return _tidy(value.value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


_PARSERS: dict[str, tuple[str, Callable[[str], object]]] = {
    "string": (r"(?s).*", str),
    "strings": (r"(?s).*", lambda text: text.split(";") if text else []),
    "integer": (r"[+-]?[0-9]{1,15}", int),
    "number": (r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,2})?", float),
    "boolean": (r"1|t|T|true|True|TRUE|0|f|F|false|False|FALSE", lambda text: text[0] in "1tT"),
}


def from_env(kind: str, names: Sequence[str], fallback: object = None) -> Any:
    """The first of the environment variables that is set to a value of the kind, or else the fallback."""
    pattern, parse = _PARSERS[kind]
    texts = (os.environ[name] for name in names if name in os.environ)
    return next((parse(text) for text in texts if re.fullmatch(pattern, text)), fallback)


_TABLE: dict[str, _Entry] = {}
