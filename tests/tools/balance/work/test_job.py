from data.plugins import installed_features
from game import RunConfig, make_config
from systems import Feature
from tools.balance.trials.build_trial import BuildTrial
from tools.balance.trials.draft_sample import DraftSample
from tools.balance.trials.perk_trial import PerkTrial
from tools.balance.trials.run_trial import RunTrial
from tools.balance.trials.tower_perk_trial import TowerPerkTrial
from tools.balance.trials.tower_trial import TowerTrial
from tools.balance.work.result_cache import ResultCache


def test_jobs_have_the_keys_that_release_1_gave_them():
    config = RunConfig(mode="survival", hero="mage", difficulty="normal")
    jobs = {
        "02cbee4befae31813878709a": RunTrial(config=config, bot="idle", seconds=5),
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


def test_release_1s_perk_fights_are_not_taken_for_todays():
    fights = (
        PerkTrial(hero="mage", cards=()),
        TowerPerkTrial(hero="mage", cards=(), towers=("arrow",)),
    )

    assert {"18c2dd8f24a7fa04f6cd5db0", "8ad75e0d3e78e1e3e1fa1336"}.isdisjoint(
        one.key for one in fights
    )


def test_work_with_a_party_or_a_feature_is_kept_apart(content, tmp_path, monkeypatch):
    def key(**fields):
        return RunTrial(config=make_config(content, seed=0, **fields), bot="idle", seconds=5).key

    keys, plain = {key(), key(party=["mage"])}, ResultCache(tmp_path, content).path
    monkeypatch.setitem(installed_features(), "venom", Feature())

    assert len(keys | {key()}) == 3
    assert ResultCache(tmp_path, content).path != plain
