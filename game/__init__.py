"""The public API: load content, make a `Run`, and step it. `api.py` lists its names.

They are imported on first use, so that the window can open before the rules have loaded.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # `from game import configs` asks here before it imports that module.
        is_module = name.isidentifier() and find_spec(f"game.{name}")
        api = None if is_module else import_module("game.api")
        if api and (name == "__all__" or name in api.__all__):
            return getattr(api, name)
        raise AttributeError(f"module 'game' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *import_module("game.api").__all__})
