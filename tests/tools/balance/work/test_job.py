from tools.balance.trials.build_trial import BuildTrial
from tools.balance.trials.draft_sample import DraftSample
from tools.balance.trials.perk_trial import PerkTrial
from tools.balance.trials.run_trial import RunTrial
from tools.balance.trials.tower_perk_trial import TowerPerkTrial
from tools.balance.trials.tower_trial import TowerTrial


def test_jobs_have_the_keys_that_release_1_gave_them():
    jobs = {
        "18c2dd8f24a7fa04f6cd5db0": PerkTrial(hero="mage", cards=()),
        "8ad75e0d3e78e1e3e1fa1336": TowerPerkTrial(hero="mage", cards=(), towers=("arrow",)),
        "be368ab613d6eae03e068bd4": TowerTrial(
            map="mill_road", plot=0, tower="arrow", level=1, wave=1, seed=0
        ),
    }

    assert [job.key for job in jobs.values()] == list(jobs)
    assert [job.kind for job in (RunTrial, BuildTrial, DraftSample)] == [
        "WholeRun",
        "Chase",
        "Deals",
    ]
