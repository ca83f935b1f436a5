import gc
import importlib
import pickle
import sys
import threading
import typing
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pulumi
import pulumi_post as post


def files():
    return sorted(name.removeprefix("pulumi_post.") for name in sys.modules if name.startswith("pulumi_post."))


def classes():
    return sorted({c.__name__ for c in gc.get_objects() if isinstance(c, type) and c.__module__ == "pulumi_post._inputs"})


def at_once(read):
    barrier = threading.Barrier(8)

    def racer(_):
        barrier.wait()
        return read()

    with ThreadPoolExecutor(8) as pool:
        return len(set(pool.map(racer, range(8))))


print("on import:", files())
print("dir:", {"Round", "plan", "plan_output", "StopArgs", "Speed", "outputs", "round"} <= set(dir(post)), files())
print("unknown:", hasattr(post, "Nothing"), hasattr(post.outputs, "Nothing"), "Stop" in dir(post.outputs))

sys.setswitchinterval(1e-6)
print("threads:", at_once(lambda: post.StopArgs), at_once(lambda: post.outputs.Stop), at_once(lambda: post.Speed))
print("declared:", classes())

stop = pickle.loads(pickle.dumps(post.StopArgs(post_code="1", speed=post.Speed.FAST)))
print("pickled:", type(stop).__module__, stop.post_code, stop.speed is post.Speed.FAST, pickle.loads(pickle.dumps(post)) is post)
print("stored by name:", pickle.loads(b"cpulumi_post._inputs\nStopArgsDict\n.") is post.StopArgsDict)
print("hints:", post.Speed in typing.get_args(typing.get_type_hints(post.outputs.Stop.speed.fget)["return"]))

engine = pulumi.runtime.rpc.get_resource_module("post", "index", "")
with mock.patch.object(pulumi.CustomResource, "__init__", return_value=None):
    rebuilt = engine.construct("r", "post:index:Round", "urn:pulumi:s::p::post:index:Round::r")
    print("from the engine:", type(rebuilt) is post.Round)

print("file, then function:", importlib.import_module("pulumi_post.plan").plan is post.plan)
print("file as attribute:", post.provider.Provider is post.Provider)

star = {}
exec("from pulumi_post import *\nfrom pulumi_post._inputs import *", star)
print("star:", sorted(set(star) - {"__builtins__"}) == sorted(post.__all__))
