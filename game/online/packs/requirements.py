"""Chooses the versions of the packs that a pack requires."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Protocol, TypeVar

from packaging.specifiers import SpecifierSet

from data.loading.load_order import MAX_PACKS
from data.releases import EARLIER_VERSIONS, VERSION
from data.schema.manifest import BASE, split_requirement
from game.online.errors import ApiError

MAX_TRIES = 1000


class Versioned(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def version(self) -> str: ...
    @property
    def requires(self) -> tuple[str, ...]: ...


V = TypeVar("V", bound=Versioned)
_Need = tuple[str, str, SpecifierSet]
"""Who asks, for which pack, and in which versions."""


def choose_versions(choices: Sequence[V], versions_of: Callable[[str], Sequence[V]]) -> list[V]:
    """One of `choices`, last, after a version of each pack that it needs. Every list of versions
    has the preferred first. Raises `ApiError` with the first obstacle if no set fits together."""
    versions_of, obstacles = cache(versions_of), list[str]()
    tries = iter(range(MAX_TRIES))

    def extend(chosen: dict[str, V], needs: list[_Need]) -> dict[str, V] | None:
        for index, (asker, name, allowed) in enumerate(needs):
            wish = f"{asker} requires {name}{allowed}"
            if name == BASE or name in chosen:
                found = (VERSION, *EARLIER_VERSIONS) if name == BASE else (chosen[name].version,)
                if not any(version in allowed for version in found):
                    other = f"this release, {VERSION}" if name == BASE else f"{name} {found[0]}"
                    obstacles.append(f"{wish}, which rules out {other}")
                    return None
                continue
            if len(chosen) > MAX_PACKS:
                obstacles.append(f"it needs more than {MAX_PACKS} other packs")
                return None
            if not (fitting := [one for one in versions_of(name) if one.version in allowed]):
                obstacles.append(f"{wish}, and no version that fits is on the server")
            return first_that_fits(fitting, chosen, needs[index + 1 :])
        return chosen

    def first_that_fits(
        options: Sequence[V], chosen: dict[str, V], needs: list[_Need]
    ) -> dict[str, V] | None:
        for option, _ in zip(options, tries, strict=False):
            asker = f"{option.id} {option.version}"
            own = [(asker, *split_requirement(text)) for text in option.requires]
            if found := extend(chosen | {option.id: option}, own + needs):
                return found
        return None

    if not (found := first_that_fits(choices, {}, [])):
        raise ApiError("requirement", obstacles[0])
    return list(reversed(found.values()))
