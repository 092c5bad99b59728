from data.loading import load_content


def test_translations_merge_and_leave_the_digest_alone(pack, base):
    first = pack('[translation.xx]\nname = "Xx"\nphrases = { Play = "1" }', id="a")
    second = pack('[translation.xx]\nphrases = { Quit = "2" }\nperk.greed.name = "3"', id="b")

    content = load_content([first, second]).translated("xx")

    assert content.translation["xx"].phrases == {"Play": "1", "Quit": "2"}
    assert content.cards["perk.greed"].name == "3"
    assert content.perk["greed"].description == base.perk["greed"].description
    assert content.digest == base.digest


def test_a_translation_of_text_since_rewritten_is_set_aside(pack):
    old = pack('[translation.xx.perk.greed]\nname = "1"\ndescription = "2"', id="a")
    new = pack('[patch.perk.greed]\ndescription = "New."', id="b")

    greed = load_content([old, new]).translated("xx").perk["greed"]

    assert (greed.name, greed.description) == ("1", "New.")
