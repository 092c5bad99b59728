import json
import os
import subprocess
import sys

import pytest

from game import (
    BOTS,
    Replay,
    ReplayError,
    Run,
    Start,
    make_config,
    play,
    read_replay,
    verify,
    write_replay,
)


@pytest.fixture(scope="module")
def recorded(content):
    grants = [(f"skill.{name}", 3) for name in ("lightning", "whirling_blades", "spirit_wolves")]
    grants += [("perk.corpse_blast", 1), ("perk.long_shot", 1), ("enhancement.health", 5)]
    run = Run(
        content,
        make_config(content, hero="mage", seed=5, grants=grants, start=Start(wave=5, level=3)),
    )
    play(run, BOTS["skilled"](5), 35)
    return Replay.of(run)


@pytest.mark.slow
def test_a_replay_verifies_in_another_process_with_other_hashing_and_no_avx(recorded, tmp_path):
    write_replay(tmp_path / "run.json", recorded)
    other = {
        "PYTHONHASHSEED": "4242",
        "NPY_DISABLE_CPU_FEATURES": "X86_V3 X86_V4 AVX512_ICL AVX512_SPR",
    }
    command = [
        sys.executable,
        "-m",
        "tools.cli",
        "replay",
        tmp_path / "run.json",
        "--verify",
        "--json",
    ]

    done = subprocess.run(command, env=os.environ | other, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["state_hash"] == recorded.result.state_hash
    assert recorded.play["answers"] and recorded.play["hashes"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "edit",
    [
        lambda r: r["result"].update(kills=9999),
        lambda r: r["play"]["config"].update(seed=6),
        lambda r: r["play"]["config"].update(hero="nobody"),
        lambda r: r["play"]["inputs"].insert(0, [30, [16, 16, False, False, False, None, None]]),
        lambda r: r["play"]["inputs"].insert(0, [1, [99, 0, False, False, False, None, None]]),
        lambda r: r["play"]["inputs"].append([10**12, [0, 0, False, False, False, None, None]]),
        lambda r: r["play"]["answers"].clear(),
        lambda r: r["play"]["answers"].insert(0, [0, "pick", 0]),
        lambda r: r["play"]["hashes"].clear(),
    ],
)
def test_an_edited_replay_is_refused(content, recorded, edit):
    raw = recorded.model_dump(mode="json")
    edit(raw)

    with pytest.raises(ReplayError):
        verify(content, Replay.model_validate(raw))


@pytest.mark.parametrize(
    "damage",
    [lambda b: b[: len(b) // 2], lambda b: b"", lambda b: b"\xff" + b, lambda b: b"[" * 9999],
)
def test_a_cut_off_or_damaged_file_says_so(recorded, tmp_path, damage):
    path = tmp_path / "run.json"
    path.write_bytes(damage(recorded.model_dump_json().encode()))

    with pytest.raises(ReplayError, match="cut off, damaged or not a replay"):
        read_replay(path)


def test_a_replay_saved_by_a_windows_editor_reads_the_same(recorded, tmp_path):
    path = tmp_path / "run.json"
    path.write_text(recorded.model_dump_json(indent=1), "utf-8-sig", newline="\r\n")

    assert read_replay(path) == recorded


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"rules": 0}, "rules version 0"),
        ({"content": "abc"}, "other content"),
        ({"format": 99}, "format 99"),
    ],
)
def test_a_replay_from_other_rules_opens_and_says_why_it_cannot_play(
    content, recorded, tmp_path, change, why
):
    write_replay(tmp_path / "run.json", recorded.model_copy(update=change | {"play": {"new": 1}}))

    replay = read_replay(tmp_path / "run.json")

    assert replay.result == recorded.result
    assert why in replay.incompatibility(content)
