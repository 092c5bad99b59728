from pathlib import Path

import pytest
import tomli_w

from game.ui.input.bindings import DEFAULT_KEYS, DEFAULT_PAD
from game.ui.input.keyboard_layout import KeyboardLayout
from game.ui.settings import Settings, read_settings, write_settings

SAMPLE = Path(__file__).parent / "samples" / "settings-1.toml"
AZERTY = KeyboardLayout({"w": "z", "z": "w", "q": "a", "a": "q", "2": "é"}, {"2": 11})
RUSSIAN = KeyboardLayout({"w": "ц", "a": "ф", "i": "ш"}, {"w": 25, "a": 38, "i": 31})


def test_format_2_names_keys_by_position_on_any_layout():
    settings, faults = read_settings(SAMPLE.with_name("settings-2.toml"), AZERTY)

    assert not faults
    assert settings.keys == DEFAULT_KEYS | {"dash": "z"}


@pytest.mark.parametrize(
    ("layout", "written", "positions"),
    [
        (AZERTY, DEFAULT_KEYS, {}),
        (AZERTY, DEFAULT_KEYS | {"up": "z", "left": "q", "ultimate": "a"}, {}),
        (AZERTY, {"dash": f"#{11 << 32}"}, {"dash": "2", "up": "z", "left": "q", "ultimate": "a"}),
        (RUSSIAN, {"up": f"#{25 << 32}", "dash": f"#{31 << 32}"}, {"dash": "i"}),
    ],
)
def test_the_keys_chosen_in_format_1_stay_the_same_keys(tmp_path, layout, written, positions):
    (path := tmp_path / "settings.toml").write_text(tomli_w.dumps({"format": 1, "keys": written}))

    settings, faults = read_settings(path, layout)
    write_settings(path, settings)

    assert (settings.keys, faults) == (DEFAULT_KEYS | positions, [])
    assert read_settings(path, layout) == (settings, [])


def test_format_1_still_reads_and_survives_a_round_trip(tmp_path):
    settings, faults = read_settings(SAMPLE)
    write_settings(tmp_path / "settings.toml", settings)

    assert not faults
    assert (settings.language, settings.shake, settings.game_speed) == ("zh", 0, 1.25)
    assert (settings.keys["dash"], settings.keys["up"]) == ("lshift", "w")
    assert read_settings(tmp_path / "settings.toml") == (settings, [])


def test_a_file_with_a_bom_crlf_and_capitals_reads_like_the_clean_one(tmp_path):
    text = SAMPLE.read_text().replace('"zh"', '" ZH "').replace("lshift", "LShift")
    (path := tmp_path / "s.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))

    assert read_settings(path) == read_settings(SAMPLE)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("shake = 7", "shake"),
        ("shake = nan", "shake"),
        ('flashes = "perhaps"', "flashes"),
        ("shakes = 1", "shakes"),
        ("keys = 3", "keys"),
        ('keys.dash = "escape"', "keys.dash"),
        ('pad.fly = "a"', "pad.fly"),
        ("format = 9", "format"),
    ],
)
def test_a_bad_value_is_named_and_falls_back_alone(tmp_path, line, named):
    (path := tmp_path / "settings.toml").write_text(f"music_volume = 0.1\n{line}")

    settings, [fault] = read_settings(path)

    assert settings == Settings(music_volume=0.1)
    assert fault.startswith(f"settings.toml: {named}: ")


def test_a_broken_file_is_kept_when_the_settings_are_next_saved(tmp_path):
    (path := tmp_path / "settings.toml").write_text("shake = = 0.5")
    settings, [fault] = read_settings(path)

    write_settings(path, settings)

    assert "line 1" in fault
    assert (tmp_path / "settings.old").read_text() == "shake = = 0.5"


@pytest.mark.parametrize("layout", [None, AZERTY, RUSSIAN])
@pytest.mark.parametrize("dash", ["c", "lshift"])
def test_a_file_from_release_1_gets_the_new_action_on_a_free_control(tmp_path, layout, dash):
    old = {"keys": DEFAULT_KEYS | {"dash": dash}, "pad": DEFAULT_PAD | {"dash": "b"}}
    for table in old.values():
        del table["cycle_lock"]
    (path := tmp_path / "settings.toml").write_text(tomli_w.dumps({"format": 1} | old))

    settings, faults = read_settings(path, layout)

    assert (settings.keys["dash"], settings.pad["dash"], faults) == (dash, "b", [])
    assert settings.keys["cycle_lock"] == ("space" if dash == "c" else "c")
    assert len(set(settings.keys.values())) == len(DEFAULT_KEYS)
    assert len(set(settings.pad.values())) == len(DEFAULT_PAD)
