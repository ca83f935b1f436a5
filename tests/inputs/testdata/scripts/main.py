import asyncio
import copy
import json
import os
import sys
import traceback

import pulumi
import pulumi_mill as mill
from google.protobuf.json_format import MessageToDict
from pulumi.runtime.sync_await import _sync_await

UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
checks = []


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args):
        return "id", {}

    def call(self, args):
        return {}


class Monitor(pulumi.runtime.mocks.MockMonitor):
    """Keeps the inputs of the last resource as they are on the wire."""

    def RegisterResource(self, request):
        self.sent = MessageToDict(request.object)
        return super().RegisterResource(request)


def same(got, want):
    assert got == want, f"\n got {got!r}\nwant {want!r}"


def secret(value):
    return {"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "value": value}


def later(value):
    return pulumi.Output.from_input(0).apply(lambda _: value)


def unknown():
    return pulumi.Output.from_input(pulumi.UNKNOWN)


def sent(kind, **inputs):
    _sync_await(kind("r", **inputs).urn.future())
    return monitor.sent


def transforming(change):
    def transformation(args):
        change(args.props)
        return pulumi.ResourceTransformationResult(args.props, args.opts)

    return pulumi.ResourceOptions(transformations=[transformation])


@checks.append
def the_table_is_loaded_on_first_use():
    mill.LoginArgs(user_name="u")
    same([mill.Stone.__name__, "pulumi_mill._input_rules" in sys.modules], ["Stone", False])
    same(mill.MotorArgs().max_speed, 900)
    same("pulumi_mill._input_rules" in sys.modules, True)


@checks.append
def a_providers_inputs_are_spelled_by_the_runtime():
    motor = mill.MotorArgs(torque=3.0, brand_name="é")
    same(sent(mill.Provider, motor=motor, extra={"z": None, "a": (1e21, "<")}, ratio=2.0, grade=mill.Grade.FINE), {
        "motor": '{"brandName": "\\u00e9", "maxSpeed": 900, "torque": 3.0}',
        "extra": '{"z": null, "a": [1e+21, "<"]}',
        "ratio": "2.0",
        "grade": '"fine"',
        "edition": "2",
    })


@checks.append
def a_providers_dict_keeps_its_order():
    motor = {"max_speed": 1, "torque": None, "brandName": "b"}
    same(sent(mill.Provider, motor=motor)["motor"], '{"maxSpeed": 1, "torque": null, "brandName": "b"}')


@checks.append
def a_providers_input_is_secret_or_unknown_as_a_whole():
    extra = {"deep": [pulumi.Output.secret("s")]}
    same(sent(mill.Provider, login={"password": "p"}, logins=[{"user_name": unknown()}], extra=extra, locked=False), {
        "login": secret('{"password": "p", "kind": "login"}'),
        "logins": UNKNOWN,
        "extra": secret('{"deep": ["s"]}'),
        "locked": secret("false"),
        "edition": "2",
    })


@checks.append
def what_is_known_stays_known():
    login = mill.LoginArgs(motor={"brand_name": unknown()})
    inputs = sent(mill.Stone, login=login, logins=later([{"user_name": unknown(), "password": "p"}]))
    same(inputs["login"]["motor"], secret({"brandName": UNKNOWN, "maxSpeed": 900}))
    same(inputs["logins"], secret([{"userName": UNKNOWN, "password": "p", "kind": "login"}]))


@checks.append
def an_awaitable_inside_an_output_keeps_its_secret():
    async def login():
        return {"password": "p", "user_name": unknown()}

    logins = sent(mill.Stone, logins=later([login()]))["logins"]
    same(logins, [{"password": secret("p"), "userName": UNKNOWN, "kind": "login"}])


@checks.append
def an_empty_output_is_no_secret():
    same(sent(mill.Stone, login={"password": later(None)})["login"], {"password": None, "kind": "login"})


@checks.append
def a_union_in_doubt_has_the_secrets_of_each_member():
    same(sent(mill.Stone, link={"drive": {"password": "p"}})["link"]["drive"]["password"], secret("p"))


@checks.append
def a_transformation_gets_the_programs_classes_and_keys():
    seen = []

    def change(props):
        seen.extend([type(props["motor"]), props["login"]["user_name"], props["link"]["belt_width"]])
        seen.extend([type(props["logins"]), type(props["logins"][0]), props["logins"][0].user_name])
        props["motor"].max_speed = 5
        props["link"]["belt_width"] = 6

    given = {
        "motor": mill.MotorArgs(),
        "login": {"user_name": "u", "password": "p"},
        "logins": (mill.outputs.Login(user_name="v", password="p"),),
        "link": {"belt_width": 3},
    }
    before = copy.deepcopy(given)
    inputs = sent(mill.Stone, **given, opts=transforming(change))
    same(seen, [mill.MotorArgs, "u", 3, tuple, mill.outputs.Login, "v"])
    same([inputs["motor"], inputs["link"]], [{"maxSpeed": 5}, {"beltWidth": 6}])
    same(inputs["logins"], [{"userName": "v", "password": secret("p"), "kind": "login"}])
    same(given, before)


@checks.append
def an_integer_in_the_environment_is_decimal_and_exact():
    counts = {"-0": 0, "+007": 7, "9007199254740991": 2**53 - 1, "9007199254740992": 1, "1_0": 1, "1e3": 1, "": 1}
    for text, count in counts.items():
        os.environ["MILL_COUNT"] = text
        same([mill.StoneArgs().count, sent(mill.Stone)["count"]], [count, count])


@checks.append
def a_required_input_can_come_from_the_environment():
    try:
        mill.Sack("r")
    except TypeError as error:
        same(str(error), "Missing required property 'owner'")
    else:
        raise AssertionError("a Sack needs an owner")
    os.environ["MILL_OWNER"] = "o"
    same(sent(mill.Sack), {"owner": "o"})


@checks.append
def an_output_class_is_a_dict_though_a_property_hides_a_method():
    sieve = mill.outputs.Sieve(items=["i"], values=["v"])
    plain = {"items": ["i"], "values": ["v"]}
    same([sieve.items, sieve.keys, _sync_await(later(sieve).values.future())], [["i"], None, ["v"]])
    same(_sync_await(pulumi.Output.from_input(sieve).future()), plain)
    same(json.loads(_sync_await(pulumi.Output.json_dumps(sieve).future())), plain)
    same([json.loads(json.dumps(sieve)), copy.deepcopy(sieve).values], [plain, ["v"]])


asyncio.set_event_loop(asyncio.new_event_loop())
monitor = Monitor(Mocks())
pulumi.runtime.set_mocks(Mocks(), preview=True, monitor=monitor)
for check in checks:
    try:
        check()
    except Exception:
        print(traceback.format_exc())
print("done")
