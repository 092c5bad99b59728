import importlib
import json
import re
import sys

import pytest

from game import BOTS, Run, make_config, play
from tools.balance.estimates import share_of
from tools.balance.report.page import as_page
from tools.balance.report.parts import BarChart, LineChart, ReportSection, ReportTable, StudyReport
from tools.balance.work.result_cache import ResultCache

NASTY = "<script>$霜$ & co"
RICH = """
[innate.purse]
name = "Purse"
triggers = [{ on = "wave_start", do = [{ gain = "gold", amount = 50 }] }]
"""
ODD = f"""
[perk.fur]
name = "{NASTY}"
description = "<i>{{modifiers.0.value}}"
rarity = "legendary"
weight = 1000
max_stacks = 2
modifiers = [{{ stat = "max_health", value = 0.15 }}]

[patch.rules.draft]
upgrade = 0.001
skill = 0.001
rarities = {{ legendary = 1000 }}
"""


def test_runs_are_those_that_a_bot_plays_unwatched(balance, content, home, tmp_path):
    line = "runs --hero MAGE --bot skilled --bot idle --seed 5 --runs 1 --seconds 8 --jobs 1"
    status, out, err = balance(f"{line} --grant perk.greed --json")

    config = make_config(content, hero="mage", seed=5, grants=[("perk.greed", 1)])
    with Run(content, config) as run:
        alone = play(run, BOTS["skilled"](5), 8)
    found = json.loads(out)
    assert status == 0 and "2/2 runs" in err
    assert found["runs"][0]["state_hash"] == alone.state_hash
    assert [(row["bot"], row["runs"]) for row in found["clears"]] == [("skilled", 1), ("idle", 1)]
    assert found["waves"][0]["seconds"]["value"] == 8
    assert (tmp_path / "balance-runs.html").exists()
    assert [path.name for path in home.iterdir()] == ["lab"]


def test_ctrl_c_keeps_finished_work_and_the_same_command_resumes(balance, monkeypatch):
    line, write = "runs --hero mage --runs 3 --seconds 1 --jobs 1", ResultCache.write

    def interrupted(*args):
        write(*args)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(ResultCache, "write", interrupted)
        status, out, err = balance(line)
    assert (status, out) == (130, "") and "resumes" in err

    status, out, err = balance(line)
    assert status == 0 and "1 kept from before" in err and "3 bot runs" in out


@pytest.mark.slow
def test_ab_tells_a_real_difference_from_none(balance, pack):
    pack("rich", RICH)
    options = "--hero mage --bot idle --runs 9 --seconds 1 --jobs 1 --json"

    same, other = (json.loads(balance(f"ab base {b} {options}")[1]) for b in ("base", "rich"))

    assert (same["differs"], other["differs"], other["pairs"]) == (False, True, 9)
    assert [name for name, one in other["measures"].items() if one["real"]] == ["gold_earned"]
    assert other["measures"]["gold_earned"]["difference"]["value"] == 50


def test_draft_previews_a_packs_card_and_deals_at_its_odds(balance, pack, tmp_path):
    pack("odd", ODD)

    status, out, _ = balance("draft --pack odd --hero mage --hands 2 --jobs 1 --json")

    found, page = json.loads(out), (tmp_path / "balance-draft.html").read_text("utf-8")
    [card] = (card for card in found["cards"] if card["card"] == "perk.odd:fur")
    assert status == 0 and card["levels"] == ["<i>15%", "<i>30%"]
    assert card["in_hands"]["value"] > 0.8 and found["odds"][0]["rolled"]["legendary"] > 0.9
    assert "&lt;script&gt;" in page and "<script" not in page and "<i>" not in page


def test_a_page_fetches_nothing_and_keeps_text_as_text():
    half = share_of(1, 2)
    plots = [
        BarChart(NASTY, "share", [(NASTY, half)], (0.1, 0.2)),
        LineChart("x", "y", "share", {NASTY: {1: half}, "_b": {}}),
    ]

    page = as_page(
        StudyReport(
            NASTY, NASTY, {}, [ReportSection(NASTY, NASTY, ReportTable([NASTY], [[NASTY]]), plots)]
        )
    )

    assert page.count("<svg") == 2 and "<script" not in page
    assert page.count("&lt;script&gt;$霜$ &amp; co") == 11
    assert re.findall(r'(?:src|href)="(?!#|data:)|url\((?!#)|@import', page) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "status", "says"),
    [
        ("runs --hero mag", 2, 'did you mean "mage"'),
        ("runs --bot clever", 2, "idle, novice, skilled"),
        ("perks --perk gred", 2, 'did you mean "greed"'),
        ("perks --fights 1000000", 2, "at most 200,000"),
        ("runs -o nowhere/report.html", 1, "no such folder"),
        ("runs --runs 1 --scheduler nonsense://127.0.0.1", 1, "no Dask scheduler"),
    ],
)
def test_a_mistake_gets_one_line(balance, line, status, says):
    code, out, err = balance(line)

    assert (code, out) == (status, "") and says in err.splitlines()[-1]


@pytest.mark.parametrize(("module", "extra"), [("matplotlib", "lab"), ("distributed", "cluster")])
def test_a_missing_extra_is_named_before_any_work(balance, monkeypatch, module, extra):
    monkeypatch.setattr("tools.balance.errors.find_spec", lambda name: name != module or None)

    status, _, err = balance("runs --scheduler nonsense://127.0.0.1")

    assert status == 1 and err.count("\n") == 1 and f'pip install ".[{extra}]"' in err


def test_other_commands_import_none_of_the_lab(monkeypatch):
    heavy = ("tools.balance.", "matplotlib", "distributed")
    for name in [name for name in sys.modules if name.startswith(heavy)]:
        monkeypatch.delitem(sys.modules, name)

    importlib.import_module("tools.balance.commands")

    found = {name for name in sys.modules if name.startswith(heavy)}
    assert found == {"tools.balance.commands", "tools.balance.options"}
