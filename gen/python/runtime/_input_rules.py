"""
Gives inputs their defaults, constants and secrets at any depth, and their names on the wire, by the table at the end.

_utilities loads this file when it is first needed.
"""

from __future__ import annotations

import asyncio
import copy
import inspect
from collections.abc import Awaitable, Mapping, Sequence
from typing import Any, Literal, TypedDict

import pulumi

from ._utilities import from_env


class _Shape(TypedDict, total=False):
    """Where objects are in a value: it is one of `objects`, or holds them as a list's `items` or a map's `values`."""

    union: bool
    objects: list[str]
    items: _Shape
    values: _Shape


class _Field(TypedDict, total=False):
    """The rules of one property. `name` is its name on the wire, and `key` that in Python, if it is another."""

    name: str
    key: str
    # Only the members of a union say which properties are required, since that helps to tell them apart.
    required: bool
    shape: _Shape
    env: list[str]
    envKind: str
    default: object
    const: object
    secret: bool
    # A provider takes this input as JSON text, or in one piece. Python sends all of the second kind as text.
    json: bool
    whole: bool


class _Entry(TypedDict, total=False):
    classes: list[str]
    fields: list[_Field]


def apply_rules(key: str, inputs: dict[str, Any], typed: bool) -> dict[str, Any]:
    """Replaces each of the inputs by what is to be sent for it. The values that they held are not changed."""
    # A secret inside a function's argument would make the function's result secret.
    secrets: _Secrets = "ignore" if key.startswith("function ") else "mark"
    for field in _TABLE[key]["fields"]:
        slot = _key_of(field) if typed else field["name"]
        walk = _Walk(secrets, renames=not typed or "json" in field)
        value = walk.field(inputs.get(slot), field)
        if value is None:
            continue
        if "secret" in field and key.startswith("resource "):
            # This resolves the Outputs inside the value, so that it has one mark, and has it in a preview too.
            value = pulumi.Output.secret(value)
        if "json" in field:
            value = pulumi.Output.from_input(value).apply(_to_json)
        inputs[slot] = value
    return inputs


def with_defaults(key: str, values: dict[str, Any]) -> dict[str, Any]:
    """Replaces each None among the values by the default of that property."""
    for field in _TABLE[key]["fields"]:
        slot = _key_of(field)
        if slot in values and values[slot] is None and "const" not in field:
            values[slot] = _default_of(field)
    return values


def _to_json(value: object) -> object:
    """Providers have always had the runtime's spelling. Another could replace their resources."""
    try:
        return pulumi.runtime.to_json(value)
    except TypeError:
        # JSON cannot hold an asset or a resource. The runtime can send those, and reports what it cannot.
        return value


# What a walk does at a secret property: it marks the value, only notes that there is one, or does nothing.
_Secrets = Literal["mark", "note", "ignore"]


class _Walk:
    """Makes a copy of a value in which the rules are applied. It renames keys where the runtime would not."""

    def __init__(self, secrets: _Secrets, renames: bool) -> None:
        self.secrets = secrets
        self.renames = renames
        self.found_secret = False

    def with_secrets(self, secrets: _Secrets) -> _Walk:
        return _Walk("ignore" if self.secrets == "ignore" else secrets, self.renames)

    def field(self, value: Any, field: _Field) -> Any:
        value = field.get("const", value)
        if value is None:
            value = _default_of(field)
        if value is None:
            return None
        if "secret" not in field:
            return self.inside(value, field.get("shape"))
        self.found_secret = True
        value = self.with_secrets("ignore").inside(value, field.get("shape"))
        return _mark_secret(value) if self.secrets == "mark" else value

    def inside(self, value: Any, shape: _Shape | None) -> Any:
        if not shape:
            return value
        if "union" in shape and not self.renames:
            # The runtime renames keys by a property's type, and a union does not tell it which.
            walk = _Walk(self.secrets, renames=True)
            value = walk.inside(value, shape)
            self.found_secret = self.found_secret or walk.found_secret
            return value
        if isinstance(value, pulumi.Output):
            return value.apply(lambda known: self.inside_output(known, shape))
        if inspect.isawaitable(value):
            return asyncio.ensure_future(self.inside_awaitable(value, shape))
        if isinstance(value, Sequence) and not isinstance(value, (str, bytes)):
            items = [self.inside(item, shape.get("items")) for item in value]
            return tuple(items) if isinstance(value, tuple) else items
        if isinstance(value, Mapping) or hasattr(value, "_pulumi_input_type"):
            return self.inside_record(value, shape)
        return value

    def inside_output(self, known: Any, shape: _Shape) -> Any:
        """An Output is secret as a whole if anything in it is, as it has to be in Go. One of a union need not be."""
        walk = self.with_secrets("mark" if "union" in shape else "note")
        result = walk.inside(known, shape)
        return _mark_secret(result) if walk.secrets == "note" and walk.found_secret else result

    async def inside_awaitable(self, value: Awaitable[Any], shape: _Shape) -> Any:
        # It is too late by now to note a secret for an Output that holds the awaitable.
        return self.with_secrets("mark").inside(await value, shape)

    def inside_record(self, record: Any, shape: _Shape) -> Any:
        # An output class may have a property that hides a method of dict, such as `items`.
        values = {key: record[key] for key in record} if isinstance(record, Mapping) else dict(vars(record))
        fields = _choose_fields(type(record).__name__, values, shape)
        if fields is None:
            return _copy_with(record, {key: self.inside(item, shape.get("values")) for key, item in values.items()})
        for field, slot in _slots(values, fields):
            value = self.field(values.get(slot), field)
            if value is not None:
                values[slot] = value
        wire_names = {field["key"]: field["name"] for field in fields if "key" in field and field["key"] in values}
        if self.renames and wire_names and isinstance(record, Mapping):
            return _Renamed(values, wire_names)
        return _copy_with(record, values)


def _mark_secret(value: Any) -> Any:
    """Unlike Output.secret, this leaves the rest of a value known when a part of it is not."""
    if isinstance(value, pulumi.Output):
        return value.apply(_mark_secret)
    return None if value is None else pulumi.Output.secret(True).apply(lambda _: value)


def _key_of(field: _Field) -> str:
    return field.get("key", field["name"])


def _default_of(field: _Field) -> Any:
    return from_env(field.get("envKind", "string"), field.get("env", ()), field.get("default"))


def _slots(values: Mapping[str, Any], fields: list[_Field]) -> list[tuple[_Field, str]]:
    """Pairs each property with each key that gives it, or with one for its default. A dict may use the wire's names."""
    python_keys = {_key_of(field) for field in fields}
    slots = []
    for field in fields:
        keys = [_key_of(field)] if field["name"] in python_keys else [_key_of(field), field["name"]]
        given = [key for key in keys if values.get(key) is not None]
        present = [key for key in keys if key in values]
        slots += [(field, key) for key in given or present or keys[:1]]
    return slots


def _copy_with(record: Any, values: dict[str, Any]) -> Any:
    """An SDK's class stays one: the runtime finds its properties by that, and a transformation may read them."""
    record_class: Any = type(record)
    if not isinstance(record, Mapping):
        changed = copy.copy(record)
        vars(changed).update({key: value for key, value in values.items() if hasattr(record, key)})
        return changed
    if isinstance(record, dict) and hasattr(record, "_pulumi_output_type"):
        changed = dict.__new__(record_class)
        dict.update(changed, values)
        return changed
    return values


class _Renamed(dict[str, Any]):
    """A dict with the names on the wire, which a transformation can still use by the keys that the program gave."""

    def __init__(self, values: Mapping[str, Any], wire_names: Mapping[str, str]) -> None:
        super().__init__()
        for key, value in values.items():
            name = wire_names.get(key, key)
            if value is not None or not super().__contains__(name):
                super().__setitem__(name, value)
        self._wire_names = wire_names

    def _name(self, key: Any) -> Any:
        return key if super().__contains__(key) else vars(self).get("_wire_names", {}).get(key, key)

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._name(key))

    def __getitem__(self, key: str) -> Any:
        return super().__getitem__(self._name(key))

    def __setitem__(self, key: str, value: Any) -> None:
        super().__setitem__(self._name(key), value)

    def __delitem__(self, key: str) -> None:
        super().__delitem__(self._name(key))

    def get(self, key: str, default: Any = None, /) -> Any:
        return super().get(self._name(key), default)

    def pop(self, key: str, /, *default: Any) -> Any:
        return super().pop(self._name(key), *default)


def _choose_fields(class_name: str, values: Mapping[str, Any], shape: _Shape) -> list[_Field] | None:
    """Returns the rules of the object type that a value is of, or None if it is a map."""
    entries = [_TABLE[key] for key in shape.get("objects", ())]
    named = [entry for entry in entries if class_name in entry.get("classes", ())]
    members = [entry["fields"] for entry in named or entries]
    if not members:
        return None
    if "union" not in shape:
        return members[0]
    given = {key for key, value in values.items() if value is not None}

    def agrees_with_constants(fields: list[_Field]) -> bool:
        for field, slot in _slots(values, fields):
            is_known = slot in given and not isinstance(values[slot], (pulumi.Output, Awaitable))
            if "const" in field and is_known and values[slot] != field["const"]:
                return False
        return True

    def declares_all_given(fields: list[_Field]) -> bool:
        return given <= {slot for _, slot in _slots(values, fields)}

    def has_all_required(fields: list[_Field]) -> bool:
        missing = [field for field, slot in _slots(values, fields) if "required" in field and slot not in given]
        return all("const" in field or "default" in field or "env" in field for field in missing)

    could_be_object = bool(given) and any(map(declares_all_given, members))
    if "values" in shape and not named and not could_be_object:
        return None
    for fits in (agrees_with_constants, declares_all_given, has_all_required):
        members = list(filter(fits, members)) or members
    return members[0] if len(members) == 1 else _merge(members)


def _merge(members: list[list[_Field]]) -> list[_Field]:
    """A value that could be of several types gets no defaults or constants of its own, and is secret where any is."""
    merged: dict[str, _Field] = {}
    for fields in members:
        for field in fields:
            joint = merged.setdefault(field["name"], {"name": field["name"], "key": _key_of(field)})
            joint["shape"] = _merge_shapes(joint.get("shape", {}), field.get("shape", {}))
            if "secret" in field:
                joint["secret"] = True
    return list(merged.values())


def _merge_shapes(first: _Shape, second: _Shape) -> _Shape:
    """Returns the shape of a value that has either of two, so that the secrets of both are found."""
    if not first or not second:
        return first or second
    objects = dict.fromkeys([*first.get("objects", ()), *second.get("objects", ())])
    merged: _Shape = {"union": True, "objects": list(objects)}
    if "items" in first or "items" in second:
        merged["items"] = _merge_shapes(first.get("items", {}), second.get("items", {}))
    if "values" in first or "values" in second:
        merged["values"] = _merge_shapes(first.get("values", {}), second.get("values", {}))
    return merged
