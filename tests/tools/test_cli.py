import json
import os
import subprocess
import sys

import pytest

from tools.cli import main

KEYS = """seed mode hero difficulty outcome wave ticks level kills peak_monsters gold_earned
gold_spent build damage_dealt damage_taken state_hash siege party relics stages ending
pacts heat challenge_met wall_seconds"""


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    def call(line):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["lanternhold", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return call


@pytest.mark.slow
def test_sim_prints_one_object_for_each_seed(cli, home):
    status, out, _ = cli(
        "sim --hero mage --seed 7 --runs 2 --seconds 5"
        " --grant perk.greed --grant skill.fireball=3 --json"
    )

    runs = [json.loads(line) for line in out.splitlines()]
    assert status == 0 and not home.exists()
    assert [list(run) for run in runs] == [KEYS.split()] * 2
    assert [(run["seed"], run["outcome"], run["ticks"]) for run in runs] == [
        (7, "stopped", 300),
        (8, "stopped", 300),
    ]
    assert runs[0]["build"] == {"skill.fireball": 3, "skill.frost_nova": 1, "perk.greed": 1}


@pytest.mark.slow
def test_a_partys_run_is_recorded_and_verifies(cli):
    line = "sim --with mage --with archer --seed 1 --seconds 12 --record run.json --json"
    simmed = json.loads(cli(line)[1])

    status, out, _ = cli("replay run.json --verify --json")

    assert status == 0 and json.loads(out) | {"wall_seconds": 0} == simmed | {"wall_seconds": 0}
    assert [hero["hero"] for hero in simmed["party"]] == ["warrior", "mage", "archer"]
    assert all(hero["damage_dealt"] for hero in simmed["party"][1:])


@pytest.mark.slow
def test_replay_prints_what_sim_did_and_explains_one_from_other_rules(cli, tmp_path):
    simmed = json.loads(cli("sim --seconds 12 --bot novice --record run.json --json")[1])
    verified = json.loads(cli("replay run.json --verify --json")[1])
    assert verified | {"wall_seconds": 0} == simmed | {"wall_seconds": 0}

    raw = json.loads((tmp_path / "run.json").read_text())
    (tmp_path / "run.json").write_text(json.dumps(raw | {"rules": 0}))
    status, out, err = cli("replay run.json")
    assert status == 1 and "skill.slash" in out and "rules version 0" in err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("sim --hero mgae", 2, 'did you mean "mage"'),
        ("sim --with mgae", 2, 'did you mean "mage"'),
        ("sim" + " --with mage" * 4, 2, "at most 3"),
        ("sim --colour red", 2, "No such option"),
        ("sim --bot clever", 2, "unknown bot"),
        ("sim --seconds nan", 2, "--seconds"),
        ("sim --grant perk.greed=x", 2, "whole number"),
        ("sim --ranked --mutator giants", 2, "--ranked"),
        ("sim --ranked --pact fearless", 2, "--ranked allows no --pact"),
        ("sim --pact fearless=x", 2, "a rank is a whole number"),
        ("sim --ranked --difficulty hard", 2, "cannot be ranked"),
        ("sim --map mill_road", 2, "for a Siege"),
        ("sim --runs 2 --record run.json", 2, "one run"),
        ("sim --seconds 0 --record no/such/run.json", 1, "run.json"),
        ("sim --pack broken", 1, "cards.toml:1"),
        ("replay missing.json", 1, "missing.json"),
        ("replay broken/pack.toml --verify", 1, "not a replay"),
        ("screenshot battle --size big -o a.png", 2, "1280x720"),
        ("screenshot nowhere -o a.png", 2, "unknown screen"),
    ],
)
def test_bad_input_gives_one_message(cli, tmp_path, line, status, message):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/pack.toml").write_text('id = "b"\nname = "B"\nversion = "1"\nformat = 1')
    (tmp_path / "broken/cards.toml").write_text("[perk.x")

    code, _, err = cli(line)

    assert code == status and message in err


@pytest.mark.slow
def test_sim_never_imports_arcade():
    script = (
        "import sys, atexit\n"
        "atexit.register(lambda: print({'arcade', 'pyglet'} & set(sys.modules)))\n"
        "from tools.cli import main; main()"
    )

    done = subprocess.run(
        [sys.executable, "-c", script, "sim", "--seconds", "1"], capture_output=True, text=True
    )

    assert done.stdout.endswith("set()\n")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_line_points_to_sim():
    bare = {name: value for name, value in os.environ.items() if name != "DISPLAY"}

    done = subprocess.run(
        [sys.executable, "-m", "tools.cli"], env=bare, capture_output=True, text=True
    )

    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1 and "lanternhold sim" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "option", ["--hero mod:lamplighter", "--hero Lamplighter", "--grant perk.mod:lamp_oil"]
)
def test_an_installed_packs_entry_points_to_the_pack_option(cli, home, option):
    cli("pack new mod"), cli("pack install mod")

    status, _, error = cli(f"sim {option} --seconds 1")

    assert status == 2 and f'add --pack "{home / "packs" / "mod.zip"}"' in error


@pytest.mark.slow
def test_with_push_on_the_bot_goes_past_a_clear(cli, tmp_path):
    (pack := tmp_path / "short").mkdir()
    (pack / "pack.toml").write_text('id = "short"\nname = "S"\nversion = "1.0.0"\nformat = 1\n')
    (pack / "patch.toml").write_text(
        "patch.mode.survival.clear_wave = 1\npatch.rules.waves.seconds = 1\n"
        "patch.wave.dusk = { arrivals = 1, groups = [] }\n"
    )

    banked, pushed = (
        json.loads(cli(f"sim --pack short --seed 1 --seconds 12 --json{flag}")[1])
        for flag in ("", " --push-on")
    )

    assert (banked["outcome"], banked["wave"], len(banked["stages"])) == ("won", 1, 1)
    assert pushed["outcome"] == "won" and pushed["wave"] > 1 and len(pushed["stages"]) > 1
