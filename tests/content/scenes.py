"""Finds the `[test.ID]` scenes in `proofs/`.

Those that prove the entry `KIND.ID` are named `KIND_ID`, or `KIND_ID__` and anything."""

from functools import cache
from pathlib import Path

import tomli

from tools.packs.testing.runner import PackTests

PROOFS = Path(__file__).parent / "proofs"
SCENES = [
    name
    for file in sorted(PROOFS.rglob("*.toml"))
    for name in tomli.loads(file.read_text("utf-8")).get("test", ())
]


@cache
def proofs():
    return PackTests(PROOFS)


def scenes_of(key):
    return [name for name in SCENES if name.partition("__")[0] == key.replace(".", "_")]
