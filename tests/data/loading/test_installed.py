import shutil

import pytest

from data.loading import ContentError
from data.loading.installed import disable, enable, load_installed, packs_folder
from data.loading.stored_settings import store_settings


@pytest.fixture
def install(pack, tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNHOLD_HOME", str(tmp_path / "home"))

    def put(id, text="", requires=(), about=""):
        folder = pack(text, id=id, requires=requires, about=about, folder=packs_folder() / id)
        enable(id)
        return folder

    return put


def states(installed):
    return {row.id: row.state for row in installed.packs}


@pytest.mark.slow
def test_broken_and_vanished_packs_are_skipped_with_their_dependents(install):
    install("broken", "[perk.a]")
    install("child", requires=["broken"])
    install("good", '[perk.a]\nname = "A"')
    install("loop", requires=["loop"])
    (install("nameless") / "pack.toml").write_text("?")
    shutil.rmtree(install("vanished"))

    installed = load_installed()

    reasons = {row.id: row.reason for row in installed.packs if row.state == "skipped"}
    assert installed.content.packs == ("good",)
    assert 'content.toml:1: perk.a: needs "name"' in reasons["broken"]
    assert "requires broken" in reasons["child"]
    assert "circle" in reasons["loop"]
    assert "not valid TOML" in reasons["nameless"]
    assert "no longer here" in reasons["vanished"]


@pytest.mark.slow
def test_a_disabled_requirement_is_named_and_enabling_it_mends_that(install):
    install("library", '[perk.a]\nname = "A"')
    install("user", '[perk.b]\nextends = "library:a"', requires=["library"])

    disable("library")
    installed = load_installed()
    assert states(installed) == {"library": "disabled", "user": "skipped"}
    [reason] = installed.packs[1].reason.splitlines()
    assert "library, which is disabled" in reason

    enable("library")
    assert load_installed().content.packs == ("library", "user")


def test_a_pack_being_worked_on_stands_in_for_its_installed_copy(install, pack):
    install("mod", '[perk.a]\nname = "Old"')

    assert load_installed([pack('[perk.a]\nname = "New"')]).content.perk["mod:a"].name == "New"


def test_the_enabled_list_of_format_1_is_read(install):
    install("a"), install("b")
    (packs_folder() / "enabled.json").write_text('{"format": 1, "enabled": ["b"]}')

    assert states(load_installed()) == {"a": "disabled", "b": "enabled"}


def test_a_list_from_a_newer_game_neither_stops_the_game_nor_is_overwritten(install):
    install("a")
    file = packs_folder() / "enabled.json"
    file.write_text('{"format": 2}')

    assert "newer game" in load_installed().warnings[0].message
    with pytest.raises(ContentError):
        enable("a")
    assert file.read_text() == '{"format": 2}'


@pytest.mark.slow
@pytest.mark.parametrize("folders", ["ab", "ba"])
def test_of_two_installed_versions_the_newer_loads(install, pack, folders):
    for folder, version in zip(folders, ("1.9.0", "1.10.0"), strict=True):
        pack(f'[perk.a]\nname = "{version}"', version=version, folder=packs_folder() / folder)
    enable("mod")

    installed = load_installed()

    newer, older = installed.packs
    assert installed.content.perk["mod:a"].name == newer.version == "1.10.0"
    assert older.state == "skipped" and "this is version 1.9.0" in older.reason


def test_each_installed_pack_carries_its_own_warnings(install):
    install("a", '[perk.a]\nname = "A"\nrequires = ["frie"]'), install("ab")

    first, second = load_installed().packs

    assert first.state == "enabled" and "frie" in first.warnings and not second.warnings


@pytest.mark.slow
def test_of_two_conflicting_packs_one_is_skipped_and_says_why(install):
    install("a", about='conflicts = ["b"]'), install("b")

    installed = load_installed()

    assert states(installed) == {"a": "enabled", "b": "skipped"}
    assert "pack.toml:6: conflicts.0: a conflicts with b 1.0.0" in installed.packs[1].reason


@pytest.mark.slow
def test_a_broken_optional_pack_does_not_take_its_user_with_it(install):
    install("a", '[perk.x]\nextends = "b:y"', about='optional = ["b"]'), install("b", "[perk.y]")

    assert states(load_installed()) == {"a": "enabled", "b": "skipped"}


HEALTH = '[patch.hero.warrior]\nhealth = { setting = "health" }'
SETTING = 'settings.health = { kind = "whole", name = "H", default = 5, least = 1, most = 9 }'


@pytest.mark.slow
def test_stored_settings_of_format_1_are_read_and_unknown_ones_kept(install):
    install("mod", HEALTH, about=SETTING)
    file = packs_folder() / "settings.json"
    file.write_text(
        '\ufeff{"format": 1, "packs": {"mod": {"health": 7}, "gone": {"a": 1}}}', "utf-8"
    )

    assert load_installed().content.hero["warrior"].health == 7
    store_settings("mod", {"health": None})
    assert load_installed().content.hero["warrior"].health == 5
    assert "gone" in file.read_text()


@pytest.mark.slow
@pytest.mark.parametrize("text", ['{"format": 2}', '{"format": 1, "pa', "[]"])
def test_unreadable_settings_neither_stop_the_game_nor_are_overwritten(install, text):
    install("mod", HEALTH, about=SETTING)
    file = packs_folder() / "settings.json"
    file.write_text(text)

    installed = load_installed()

    assert installed.content.hero["warrior"].health == 5
    assert "damaged or from a newer game" in installed.warnings[0].message
    with pytest.raises(ContentError):
        store_settings("mod", {"health": 2})
    assert file.read_text() == text
