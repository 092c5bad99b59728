from itertools import product
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.schema.manifest import split_requirement
from game.online import ApiError
from game.online.packs.requirements import choose_versions


class Release(NamedTuple):
    id: str
    version: str
    requires: tuple[str, ...] = ()


def choose(*releases):
    def versions_of(name):
        return [one for one in releases if one.id == name]

    return choose_versions(versions_of(releases[0].id), versions_of)


def fit(chosen):
    versions = {one.id: one.version for one in chosen}
    needs = (split_requirement(text) for one in chosen for text in one.requires)
    return all(name in versions and versions[name] in allowed for name, allowed in needs)


def test_an_older_version_is_taken_when_the_newest_would_clash():
    chosen = choose(
        Release("app", "1", ("art", "rules")),
        *(Release("art", "2"), Release("art", "1")),
        Release("rules", "1", ("art<2",)),
    )

    assert [(one.id, one.version) for one in chosen] == [("rules", "1"), ("art", "1"), ("app", "1")]


@pytest.mark.parametrize(
    ("requirement", "reason"),
    [
        ("base>=99", "app 1 requires base>=99, which rules out this release"),
        ("art>=3", "app 1 requires art>=3, and no version that fits"),
    ],
)
def test_the_obstacle_is_named(requirement, reason):
    with pytest.raises(ApiError, match=reason):
        choose(Release("app", "1", (requirement,)), Release("art", "2"))


NEEDS = st.lists(st.sampled_from([n + r for n in "abc" for r in ("", "<2", ">=2")]), max_size=2)


@settings(max_examples=40)
@given(st.lists(NEEDS, min_size=6, max_size=6))
def test_a_set_that_fits_is_found_whenever_there_is_one(needs):
    keys = product("abc", "21")
    releases = [Release(*key, tuple(own)) for key, own in zip(keys, needs, strict=True)]
    sets = product(releases[:2], [None, *releases[2:4]], [None, *releases[4:]])

    if any(fit([one for one in each if one]) for each in sets):
        assert fit(chosen := choose(*releases)) and chosen[-1].id == "a"
    else:
        with pytest.raises(ApiError):
            choose(*releases)
