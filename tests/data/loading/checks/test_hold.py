"""Residents and buildings that cannot work are reported at their line."""

import pytest

from data.loading import load

RESIDENT = '[resident.{}]\nname = "A"\ncage = "{}"\n{}\n'


def test_a_step_that_does_not_exist_and_a_circle_of_residents_are_refused(pack, faults):
    text = '[patch.relic.toll_coin]\nunlock = { building = "market", step = 4 }\n'
    text += RESIDENT.format("a", "cage", 'after = ["b"]')
    text += RESIDENT.format("b", "cage", 'after = ["a"]')

    found = "\n".join(faults(pack(text)))

    assert ":2:" in found and "market has steps 1 to 3, not 4" in found
    assert found.count("their turn never comes") == 2


def test_a_step_that_opens_nothing_and_a_cage_that_never_or_always_comes_are_warned_of(pack):
    text = '[building.well]\nname = "Well"\nsteps = [{ gold = 5 }]\n'
    text += RESIDENT.format("a", "cage", "wave = 11") + RESIDENT.format("b", "altar", "")

    warnings = sorted(load([pack(text)]).warnings, key=lambda warning: warning.line)

    assert [warning.line for warning in warnings] == [3, 7, 10]
    for warning, says in zip(
        warnings, ("opens nothing", "end at wave 10", "by itself"), strict=True
    ):
        assert says in warning.message


@pytest.mark.slow
def test_removing_a_resident_takes_their_building_and_opens_what_waited_for_it(pack):
    content = load([pack('[remove]\nresident = ["trader", "innkeeper"]')]).content

    assert not {"market", "tavern"} & content.building.keys()
    assert not any(relic.unlock for relic in content.relic.values())
    assert content.achievement["called_to_heel"].building is None
    assert content.resident["cartographer"].after == ()
