from random import Random

import pytest

from game import ConfigError, make_config
from game.profile.run_rules import config_after_continue
from systems.pacts.heat import heat_of
from tests.game.profile.staging import begin_run, restore_to_step, with_kinds


@pytest.fixture
def sworn(profile):
    restore_to_step(profile, "shrine", 3)
    return profile


def test_no_pact_can_be_taken_before_the_shrine(profile):
    profile.pacts.choose({"thick_hides": 1})

    assert (profile.pacts.available(), profile.pacts.chosen()) == ([], {})
    assert not profile.runs.check_ownership(make_config(profile.content, pacts=["thick_hides"]))
    with pytest.raises(ConfigError, match='the pact "thick_hides" is locked'):
        profile.runs.config(pacts=["thick_hides"])


def test_the_choice_is_remembered_and_fits_the_stance(sworn, launch):
    sworn.pacts.choose({"thick_hides": 9, "hungry_dark": 1, "fearless": 1})
    sworn.pacts.choose({"fearless": 0})
    pacts = launch().pacts

    assert pacts.chosen() == {"thick_hides": 3, "hungry_dark": 1}
    assert pacts.chosen(anchored=True) == {"thick_hides": 3}


def test_a_pact_whose_pack_is_missing_waits(sworn, launch, goalless):
    sworn.pacts.choose({"fearless": 1})

    assert launch(with_kinds(goalless, pact={})).pacts.chosen() == {}
    assert launch().pacts.chosen() == {"fearless": 1}


def test_a_draw_comes_to_the_heat_asked_for_and_varies(sworn):
    def drawn(heat, seed=0, anchored=False):
        return sworn.pacts.draw(heat, anchored, Random(seed))

    assert [heat_of(sworn.content, drawn(n).items()) for n in range(33)] == [*range(31), 30, 30]
    assert len({tuple(sorted(drawn(5, seed).items())) for seed in range(10)}) > 5
    assert "hungry_dark" not in drawn(30, anchored=True)


def test_continue_keeps_the_pacts_and_so_does_the_run_after_it(sworn):
    begin_run(sworn, pacts={"narrow_hand": 1})
    run = sworn.runs.resume().run

    assert run.view.stat("draft_cards") == 2
    assert config_after_continue(sworn, run.config).pacts == (("narrow_hand", 1),)
