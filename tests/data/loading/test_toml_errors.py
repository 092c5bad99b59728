import pytest
import tomli

from data.loading.toml_errors import explain_toml_error


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("rarity = rare", "at 'r' in column 10. Put text in quotes: \"rare\""),
        ("tags = [Big Game, 1]", 'Put text in quotes: "Big Game"'),
        ("name = “Echo”", 'left double quotation mark in column 8. Use straight quotes: "'),
        ('name = "Echo\n', "The closing quote is missing"),
        ("a = { chance = 20% }", "20% is 0.2"),
        ("cooldown = 0,9", "no comma: 1500.5"),
        ("a = { cooldown = 0,9 }", "no comma: 1500.5"),
        ("cooldown = 2s", "with no unit"),
        ("cooldown = .9", "Put a 0 before the point"),
        ("elite = True", "in small letters"),
        ("damage: 18", "Write = between a key and its value"),
        ("damage = 18 // strong", "A comment starts with #"),
        ('file = "art\\x.png"', "for a backslash"),
        ('file = "art\\sprite.png"', "for a backslash"),
        ("```toml\na = 1\n```", "around the text"),
        ("a = [{ b = 1 }\n{ b = 2 }]", "A comma or a ] is missing before this"),
        ("a = { b = 1 c = 2 }", "A comma or a } is missing before this"),
        ("[perk.a]\n[perk.a]", "Join the two"),
        ("a = 1\na = 2", "Keep one"),
        ("a =\u00a01", "at the no-break space in column 4"),
        ("a =", "at the line's end in column 4"),
    ],
)
def test_a_usual_mistake_is_told_how_to_be_mended(text, ending):
    with pytest.raises(tomli.TOMLDecodeError) as raised:
        tomli.loads(text)

    assert explain_toml_error(raised.value).endswith(ending)
