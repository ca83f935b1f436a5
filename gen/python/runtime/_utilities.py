"""What the generated code, and hand-written overlays, need at run time."""

from __future__ import annotations

import functools
import importlib
import json
import math
import os
import pkgutil
import re
import sys
import traceback
import types
import warnings
from collections.abc import Awaitable, Callable, Generator, Mapping, Sequence
from enum import Enum
from types import ModuleType
from typing import Any, NoReturn, TypeVar, Union, get_args, get_origin

import pulumi
import pulumi.runtime.rpc
import semver
from pulumi.runtime.sync_await import _sync_await

_T = TypeVar("_T")
_F = TypeVar("_F", bound=Callable[..., Any])

_DISTRIBUTION = ""
_VERSION_IS_FIXED = False
_PLUGIN_DOWNLOAD_URL = ""

# Versions and options.

_PEP_440 = (
    r"(?P<release>\d+\.\d+\.\d+)(?:(?P<stage>a|b|rc)(?P<number>\d+))?(?:\.post\d+)?(?:\.dev(?P<dev>\d+))?(?:\+(?P<local>.+))?"
)
_STAGES = {"a": "alpha", "b": "beta", "rc": "rc"}


@functools.cache
def get_version() -> str:
    """The version of the plugin to ask for: that of the installed SDK, or else the schema's, or else ""."""
    from importlib import metadata  # it takes longer to load than a resource does

    generated = _generated_version()
    if _VERSION_IS_FIXED and generated:
        return generated
    try:
        installed = metadata.version(_DISTRIBUTION)
    except metadata.PackageNotFoundError:
        return generated
    # PEP 440 cannot spell every semantic version, so the schema's own spelling is the better one.
    return generated if _parts(installed) == _parts(generated) else _to_semver(installed)


def _generated_version() -> str:
    """The schema's version, or "". It is read and not written here, so that a new version changes no code."""
    try:
        plugin = json.loads(pkgutil.get_data(__name__, "pulumi-plugin.json") or "{}")
    except OSError:  # a tool that bundles programs may have kept only the code
        return ""
    own = plugin.get("parameterization") or plugin.get("extensionParameterization") or plugin
    return str(own.get("version", ""))


def _parts(version: str) -> list[str]:
    """The numbers and words of a version, as both kinds have them."""
    return [_STAGES.get(part, part).lstrip("0") for part in re.findall(r"[0-9]+|[a-z]+", version.lower())]


def _to_semver(version: str) -> str:
    """A post-release is one of the SDK alone, and has no plugin of its own."""
    parts = re.fullmatch(_PEP_440, version)
    if parts is None:
        raise ValueError(f"the version of {_DISTRIBUTION} must start with MAJOR.MINOR.PATCH, as that of its plugin does")
    prerelease = [_STAGES[parts["stage"]], parts["number"]] if parts["stage"] else []
    prerelease += ["dev", parts["dev"]] if parts["dev"] else []
    if not prerelease:
        # A prerelease that PEP 440 has no word for is published as a local version.
        return "-".join(filter(None, parts.group("release", "local")))
    return "+".join(filter(None, [f"{parts['release']}-{'.'.join(prerelease)}", parts["local"]]))


def get_plugin_download_url() -> str | None:
    return _PLUGIN_DOWNLOAD_URL or None


def get_resource_opts_defaults() -> pulumi.ResourceOptions:
    return pulumi.ResourceOptions(version=get_version(), plugin_download_url=get_plugin_download_url())


def get_invoke_opts_defaults() -> pulumi.InvokeOptions:
    return pulumi.InvokeOptions(version=get_version(), plugin_download_url=get_plugin_download_url())


def resource_options(given: pulumi.ResourceOptions | None, **from_schema: Any) -> pulumi.ResourceOptions:
    merged = pulumi.ResourceOptions.merge(get_resource_opts_defaults(), given)
    return pulumi.ResourceOptions.merge(merged, pulumi.ResourceOptions(**from_schema)) if from_schema else merged


def invoke_options(given: pulumi.InvokeOptions | None) -> pulumi.InvokeOptions:
    return pulumi.InvokeOptions.merge(get_invoke_opts_defaults(), given)


def invoke_output_options(given: pulumi.InvokeOptions | None) -> pulumi.InvokeOutputOptions:
    defaults = pulumi.InvokeOutputOptions(version=get_version(), plugin_download_url=get_plugin_download_url())
    return defaults.merge(given)


# Defaults from the environment. A value that cannot be parsed counts as none.

_BOOLEANS = dict.fromkeys(("1", "t", "T", "true", "True", "TRUE"), True) | dict.fromkeys(
    ("0", "f", "F", "false", "False", "FALSE"), False
)


def get_env(*names: str) -> str | None:
    """The value of the first of the variables that is set."""
    return next((os.environ[name] for name in names if name in os.environ), None)


def get_env_bool(*names: str) -> bool | None:
    return _BOOLEANS.get(get_env(*names) or "")


def get_env_int(*names: str) -> int | None:
    return _parse(int, get_env(*names))


def get_env_float(*names: str) -> float | None:
    return _parse(float, get_env(*names))


def _parse(parser: Callable[[str], _T], text: str | None) -> _T | None:
    try:
        return parser(text or "")
    except ValueError:
        return None


def from_env(kind: str, names: Sequence[str], fallback: object = None) -> Any:
    """The first of the environment variables that is set to a value of the kind, or else the fallback."""
    for name in names:
        value = _read_as(kind, os.environ[name]) if name in os.environ else None
        if value is not None:
            return value
    return fallback


_INTEGER = r"[+-]?[0-9]+"
_NUMBER = r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,2})?"


def _read_as(kind: str, text: str) -> object:
    if kind == "string":
        return text
    if kind == "strings":
        return text.split(";") if text else []
    if kind == "boolean":
        return _BOOLEANS.get(text)
    if not re.fullmatch(_INTEGER if kind == "integer" else _NUMBER, text):
        return None
    number = float(text)
    if kind == "integer":
        # The wire has doubles, which cannot tell larger integers apart.
        return int(number) if abs(number) < 2**53 else None
    return number if math.isfinite(number) else None


# The rules of inputs. Their table can be large, so importing the package does not load it.


def apply_rules(key: str, inputs: dict[str, Any], typed: bool = False) -> dict[str, Any]:
    """
    Gives some inputs, in place, the defaults, constants and secrets that the table has under a key.
    Typed inputs have their Python names, and go into a class by which the runtime renames them.
    """
    from ._input_rules import apply_rules

    return apply_rules(key, inputs, typed)


def with_defaults(key: str, values: dict[str, Any]) -> dict[str, Any]:
    """Gives the properties of a class, in place, the defaults that the table has under a key."""
    from ._input_rules import with_defaults

    return with_defaults(key, values)


# Input and output classes.

deprecated = pulumi.deprecated


class BooleanEnum(Enum):
    """Nothing can derive from bool, and the runtime sends no other Enum. It does send what an input awaits to."""

    def __bool__(self) -> bool:
        return bool(self.value)

    def __await__(self) -> Generator[None, None, bool]:
        return ready(bool(self))


def _unlisted_member(enum: Any, value: object) -> Any:
    """
    The _missing_ of every enum. A provider may be newer than its SDK, and the runtime gives up on a whole
    resource at one value that it cannot read. A program's own call still raises ValueError.
    """
    callers = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(sys._getframe(1)))
    if not next(name for name in callers if name != "enum").startswith("pulumi."):
        return None
    base: Any = next(base for base in (str, int, float, object) if issubclass(enum, base))
    if base is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    member = base.__new__(enum, value) if base is not object and isinstance(value, base) else base.__new__(enum)
    member._name_, member._value_ = str(value), value
    return member


unlisted_member: Any = classmethod(_unlisted_member)


# Python 3.9 has no UnionType.
_UNIONS = (Union, getattr(types, "UnionType", Union))


def _find_element_type(annotation: Any, original: Callable[[Any], Any]) -> Any:
    if get_origin(annotation) not in _UNIONS:
        return original(annotation)
    lists = [member for member in get_args(annotation) if get_origin(member) in (list, Sequence)]
    if not lists and Any not in get_args(annotation):
        return original(annotation)
    elements = tuple(get_args(member)[0] for member in lists)
    return Union[elements] if elements else Any


def _allow_lists_in_unions() -> None:
    """The runtime raises on a list whose annotation is a union, in either direction, and offers no hook for it."""
    original = getattr(pulumi.runtime.rpc, "_get_list_element_type", None)
    if original is not None and not isinstance(original, functools.partial):
        vars(pulumi.runtime.rpc)["_get_list_element_type"] = functools.partial(_find_element_type, original=original)


_allow_lists_in_unions()


def unconverted(getter: _F) -> _F:
    """Has the runtime pass an output on as it came, whatever its annotation says."""
    getter.__annotations__["return"] = Any
    return getter


def warn_if_given(value: object, name: str, message: str) -> None:
    """Warns a program that sets a deprecated input."""
    if value is not None:
        warnings.warn(message, DeprecationWarning, stacklevel=3)
        pulumi.log.warn(f"{name} is deprecated: {message}")


def set_all(target: object, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        pulumi.set(target, name, value)


def set_given(target: object, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        if value is not None:
            pulumi.set(target, name, value)


def init_state(state: object, /, **values: object) -> None:
    """The __init__ of every state class. The runtime would compile one for each on import."""
    set_given(state, values)


def get_attribute(output: Any, name: str, /) -> Any:
    """
    The __getattribute__ of an output class that has a property such as `items`. Programs get the property.
    Pulumi's runtime and the standard library take the value for a plain dict, so they get dict's method.
    """
    if not name.startswith("_") and hasattr(dict, name):
        caller = sys._getframe(1)
        module = caller.f_globals.get("__name__", "")
        # The runtime also reads properties for a program, as in `mesh.items` of an Output, but never by name.
        is_runtime = module.startswith("pulumi.") and name in caller.f_code.co_names
        if is_runtime or module in ("copy", "json.encoder"):
            return getattr(dict, name).__get__(output)
    return dict.__getattribute__(output, name)


def get_key(output: dict[str, Any], key: str, default: Any) -> Any:
    if key not in output:
        _suggest_property(output, key)
    return dict.get(output, key, default)


def missing_key(output: dict[str, Any], key: str) -> NoReturn:
    _suggest_property(output, key)
    raise KeyError(key)


def _suggest_property(output: object, key: object) -> None:
    """Warns a program that reads an output by a name on the wire, which is not its key."""
    members = vars(type(output))
    if not isinstance(key, str) or isinstance(members.get(key), property):
        return
    for name, member in members.items():
        if isinstance(member, property) and _letters(name) == _letters(key):
            pulumi.log.warn(f"{type(output).__name__} has no key {key!r}; read its property {name} instead")
            return


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()


# Resources.


def get_resource_args_opts(args_type: type, options_type: type, /, *args: Any, **kwargs: Any) -> tuple[Any, Any]:
    """Picks the Args object, if there is one, and the options out of the arguments of a constructor."""
    by_position = bool(args) and isinstance(args[0], args_type)
    inputs, rest = (args[0], args[1:]) if by_position else (kwargs.get("args"), args)
    opts = rest[0] if rest and isinstance(rest[0], options_type) else kwargs.get("opts")
    return inputs if isinstance(inputs, args_type) else None, opts


def spread_args(
    args_type: type, args: tuple[Any, ...], kwargs: dict[str, Any], renamed: Mapping[str, str] | None = None
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """Turns the arguments of either overload of a constructor into those of the one that takes keywords."""
    inputs, opts = get_resource_args_opts(args_type, pulumi.ResourceOptions, *args, **kwargs)
    if inputs is None:
        return args, kwargs
    parameters = renamed or {}
    return (opts,), {parameters.get(name, name): value for name, value in vars(inputs).items()}


def is_new(opts: pulumi.ResourceOptions, state: object, can_look_up: bool = True) -> bool:
    """Whether a constructor is to send its inputs, and not look up a resource by its ID."""
    if opts.id is not None and not can_look_up:
        raise ValueError("a component has no ID, so opts.id cannot be set")
    if opts.id is None and state is not None:
        raise TypeError("__props__ is the state of a resource to look up, so it needs opts.id")
    return opts.id is None


def require(opts: pulumi.ResourceOptions, inputs: Mapping[str, object]) -> None:
    """Checks the required inputs. A resource that the engine has already, by its URN, needs none."""
    for name, value in inputs.items():
        if value is None and not opts.urn:
            raise TypeError(f"Missing required property '{name}'")


def props(input_type: type, values: Mapping[str, object]) -> Any:
    """Holds values, unchecked, in the class from which the runtime learns their types and names on the wire."""
    holder: object = object.__new__(input_type)
    vars(holder).update(values)
    return holder


def uncover(resource: pulumi.Resource, *methods: str) -> None:
    """Removes the attributes that the runtime made for inputs that have the names of methods."""
    for name in methods:
        vars(resource).pop(name, None)


# Functions and methods.


def recast(result_type: Callable[..., _T], result: object) -> _T:
    """Copies a result into another class with the same properties. One that is unknown has them all unset."""
    return result_type() if result is None else result_type(**vars(result))


def ready(value: _T) -> Generator[None, None, _T]:
    """The __await__ of something that is there already."""
    yield from ()
    return value


def lift_output_func(plain: Callable[..., Any]) -> Callable[[_F], _F]:
    """Gives a declaration a body that waits for its arguments and then calls a plain function."""

    def lifted(*args: Any, opts: pulumi.InvokeOptions | None = None, **kwargs: Any) -> pulumi.Output[Any]:
        known = pulumi.Output.all(list(args), kwargs)
        return known.apply(lambda both: plain(*both[0], **both[1], opts=opts))

    def replace(declaration: Any) -> Any:
        return functools.update_wrapper(lifted, declaration)

    return replace


def call_plain(
    tok: str,
    props: pulumi.Inputs,
    res: pulumi.Resource | None = None,
    typ: type | None = None,
    package_ref: Awaitable[str | None] | None = None,
) -> Any:
    """Calls a method whose schema promises a result that is known and no secret, and waits for it."""
    output = pulumi.runtime.call(tok, props, res, typ, package_ref)

    async def settle() -> tuple[Any, bool, bool]:
        return await output.future(), await output.is_known(), await output.is_secret()

    result, is_known, is_secret = _sync_await(settle())
    if is_secret or not is_known:
        raise AssertionError(f"the provider is at fault: the plain result of {tok} is {'secret' if is_known else 'unknown'}")
    return result


# Modules.


class _LazyModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        return getattr(importlib.import_module(self.__name__), name)


class _ExternalModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        try:
            return getattr(importlib.import_module(self.__name__), name, Any)
        except ModuleNotFoundError as error:
            if f"{self.__name__}.".startswith(f"{error.name}."):
                return Any
            raise


def lazy_import(name: str) -> Any:
    """Stands for a module, which is imported when something is first read from it."""
    return _LazyModule(name)


def external_import(name: str) -> Any:
    """
    Stands for a module of another SDK in annotations, where a class that it lacks is Any: an SDK leaves
    out the forms of a type that it does not use itself. Its root is imported now, to register its resources.
    """
    importlib.import_module(name.partition(".")[0])
    return _ExternalModule(name)


class _Package(ModuleType):
    """A package that imports each of its files when something in it is first used."""

    # Leads from each name to its file and its name there, which is "" for the file itself.
    __sources: dict[str, tuple[str, str]]

    def __getattr__(self, name: str) -> Any:
        if name not in self.__sources:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        file, member = self.__sources[name]
        module = importlib.import_module(f"{self.__name__}.{file}")
        return vars(self).setdefault(name, getattr(module, member)) if member else module

    def __setattr__(self, name: str, value: object) -> None:
        # Importing a file binds its name in the package, where it would hide the function of that name.
        _, member = self.__sources.get(name, ("", ""))
        if not member or not isinstance(value, ModuleType):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.__sources})

    def __reduce__(self) -> tuple[Any, ...]:
        return importlib.import_module, (self.__name__,)


def export_lazily(package: str, files: Mapping[str, Sequence[str]]) -> None:
    """Has a package export names from its files, each given as "name" or "name as other"."""
    sources = {file: (file, "") for file in files}
    for file, exports in files.items():
        for export in exports:
            member, _, renamed = export.partition(" as ")
            sources[renamed or member] = (file, member)
    vars(sys.modules[package])["_Package__sources"] = sources
    set_module_class(package, _Package)


def wanted_class(scope: dict[str, Any]) -> str:
    """
    Returns the one class that a file of types is to declare on this run, given the file's locals().

    On import there is none. The file runs again for each class that is read from it, which is far quicker than
    declaring them all, and leaves every class where type checkers and pickles look for it.
    """
    if "_wanted" in scope:
        return str(scope["_wanted"])
    code, names = sys._getframe(1).f_code, frozenset(scope["__all__"])

    def declare(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {scope['__name__']!r} has no attribute {name!r}")
        run = {"_wanted": name}
        exec(code, scope, run)
        return scope.setdefault(name, run[name])  # another thread may have been first

    scope.update(__getattr__=declare, __dir__=lambda: sorted({*scope, *names}))
    return ""


def public_names(package: str, overlay: str) -> list[str]:
    """What `from .overlay import *` brings."""
    members = vars(sys.modules[f"{package}.{overlay}"])
    return list(members.get("__all__", (name for name in members if not name.startswith("_"))))


def set_module_class(name: str, module_class: type[ModuleType]) -> None:
    """Gives a module the members of a class, beside those that it has."""
    module = sys.modules[name]
    if not isinstance(module, module_class):
        module.__class__ = type(module_class.__name__, (module_class, type(module)), {})


class _Classes(pulumi.runtime.ResourceModule, pulumi.runtime.ResourcePackage):
    """Makes the object for a resource that the engine refers to by its URN."""

    def __init__(self, paths: Mapping[str, str]) -> None:
        self._paths = paths

    def version(self) -> semver.VersionInfo | None:
        return semver.VersionInfo.parse(get_version()) if get_version() else None

    def construct(self, name: str, typ: str, urn: str) -> Any:
        if typ not in self._paths:
            raise LookupError(f"{_DISTRIBUTION} has no resource {typ}")
        module, _, resource_class = f"{__package__}.{self._paths[typ]}".rpartition(".")
        return getattr(importlib.import_module(module), resource_class)(name, pulumi.ResourceOptions(urn=urn))

    construct_provider = construct


def register_classes(package: str, paths: Mapping[str, str]) -> None:
    """Tells the runtime of the provider and the resources, given the dotted path of the class for each token."""
    classes = _Classes(paths)
    provider = f"pulumi:providers:{package}"
    if provider in paths:
        pulumi.runtime.register_resource_package(package, classes)
    for module in {token.split(":")[1] for token in paths if token != provider}:
        pulumi.runtime.register_resource_module(package, module, classes)
