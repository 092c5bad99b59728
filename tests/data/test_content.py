from data.loading import load, load_content


def test_the_base_has_no_warnings():
    assert load().warnings == ()


def test_only_what_can_change_a_run_changes_the_digest(pack, base):
    looks = pack('[patch.monster.slime]\nname = "Goo"\nsprite = "bat"', id="a")
    numbers = pack("[patch.monster.slime]\nhealth = 999", id="b")

    assert load_content([looks]).digest == base.digest != load_content([numbers]).digest
