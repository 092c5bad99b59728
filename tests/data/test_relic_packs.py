from data.descriptions import describe
from game import load_content
from game.profile.challenge_codes import lockable_keys

OWN = """
[relic.heavy_crown]
extends = "glass_crown"
name = "Heavy Crown"
price = 2000
unlock = { gold = 500 }

[patch.relic.third_eye]
drawback = "Learn {modifiers.1.value} less."
"""


def drawback(content, name):
    return "".join(span.text for span in describe(content, content.relic[name], key="drawback"))


def test_a_pack_extends_patches_and_locks_relics(pack, base):
    content = load_content([pack(OWN)])

    crown = content.relic["mod:heavy_crown"]
    assert (crown.price, crown.modifiers) == (2000, base.relic["glass_crown"].modifiers)
    assert "relic.mod:heavy_crown" in lockable_keys(content)
    # The Chinese was written for the old drawback, so only that falls back to English.
    chinese = content.translated("zh")
    assert drawback(chinese, "third_eye") == "Learn 15% less."
    assert chinese.relic["third_eye"].description != content.relic["third_eye"].description


def test_a_relic_needs_a_drawback_whose_placeholders_lead_somewhere(pack, faults):
    text = '[relic.free]\nname = "Free"\nprice = 1\n'
    text += '[relic.odd]\nname = "Odd"\nprice = 1\ndrawback = "{prize}"\n'

    missing, unfillable = (
        next(line for line in faults(pack(text)) if name in line) for name in ("free", "odd")
    )

    assert "drawback" in missing
    assert "relic.odd.drawback" in unfillable and 'Did you mean "price"?' in unfillable


def test_every_relic_of_the_base_has_its_own_icon_and_a_chinese_drawback(base):
    chinese = base.translated("zh")

    assert len({relic.icon for relic in base.relic.values()}) == len(base.relic) >= 30
    assert all(chinese.relic[n].drawback != relic.drawback for n, relic in base.relic.items())
