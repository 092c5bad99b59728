import ast
import re
from pathlib import Path

import pytest

import game.ui
from components.choices import CardOffer
from data.introspection import spec_of
from data.schema.cards import SkillDef
from data.schema.fields import PerLevel
from game import Run, make_config
from game.ui.i18n import stat_text
from game.ui.i18n.language import PLACEHOLDER, tr
from game.ui.kit.box import Box
from game.ui.kit.fonts import system_font
from game.ui.screens.choices.card_face import HEIGHT, WIDTH, CardFace

CALLS = [
    node
    for file in Path(game.ui.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_text("utf-8")))
    if isinstance(node, ast.Call)
]
PHRASES = {
    call.args[0].value
    for call in CALLS
    if getattr(call.func, "id", "") in ("tr", "phrase") and isinstance(call.args[0], ast.Constant)
}


@pytest.fixture(params=["en", "zh"])
def translated_player(request, player):
    player.app.change_settings(language=request.param)
    if player.app.language_error:
        pytest.skip(player.app.language_error)
    return player


def test_chinese_has_exactly_the_phrases_in_use_with_the_same_placeholders(base_content):
    chinese = base_content.translation["zh"].phrases

    assert set(chinese) == PHRASES
    for english, text in chinese.items():
        assert set(PLACEHOLDER.findall(text)) == set(PLACEHOLDER.findall(english)), english


def test_no_chinese_countdown_has_a_space_between_two_characters(base_content):
    chinese = base_content.translation["zh"].phrases
    left = chinese["{days} d {hours} h"].format(days=3, hours=4)

    countdowns = [text.replace("{time}", left) for text in chinese.values() if "{time}" in text]

    assert [text for text in countdowns if re.search(r"[一-鿿] [一-鿿]", text)] == []


def test_no_widget_is_given_words_that_skip_translation():
    drawn = [
        argument.value
        for call in CALLS
        if getattr(getattr(call.func, "value", None), "id", "") == "ui"
        and call.func.attr in ("text", "button", "heading", "section", "tag", "switch", "stepper")
        for argument in call.args[: 3 if call.func.attr == "tag" else 2]
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    ]

    assert {text for text in drawn if any(map(str.isalpha, text))} == {"LANTERNHOLD"}


def test_every_field_that_a_level_can_change_has_a_label():
    def levelled(spec):
        for name, inner in spec.fields.items():
            yield from [name] if PerLevel() in inner.markers else levelled(inner.item or inner)

    assert set(levelled(spec_of(SkillDef))) - {"value", "mana"} <= set(stat_text.FIELD_LABELS)


def test_a_name_with_braces_stays_text():
    assert tr("{name} got away", name="{0.__class__} {name}") == "{0.__class__} {name} got away"


def test_without_its_font_a_language_says_which_to_install(player, monkeypatch):
    monkeypatch.setattr("game.ui.context.system_font", lambda fonts: None)

    player.app.change_settings(language="zh")

    assert "install Noto Sans CJK SC" in player.app.language_error
    assert tr("Play") == "Play"
    assert system_font(("No Such Family",)) is None


@pytest.mark.slow
def test_every_card_fits_its_frame_when_new_and_at_its_last_level(translated_player):
    app, cut = translated_player.app, []
    content, bare = app.content, translated_player.fight().view

    def draw(view, key):
        dealt = CardOffer(key, getattr(content.cards[key], "rarity", "legendary"))
        app.ui.begin(1, 1, app.font_families)
        CardFace(view, dealt).draw(app.ui, content, Box(0, 0, WIDTH, HEIGHT), True)
        cut.extend((key, words) for words in app.ui.overflows)

    for key, card in content.cards.items():
        if key.startswith("skill.") and not (card.weight or card.evolves):
            continue
        draw(bare, key)
        if held := min(bare.max_level(key), 5) - 1:
            with Run(
                app.untranslated_content,
                make_config(app.untranslated_content, seed=1, grants=[(key, held)]),
            ) as run:
                draw(run.view, key)

    assert not cut


@pytest.mark.slow
@pytest.mark.parametrize("text_size", [1.0, 1.3])
def test_every_screen_fits_its_text(translated_player, text_size, tour):
    translated_player.app.change_settings(text_size=text_size, tips=True)
    cut = []
    for name in tour(translated_player):
        translated_player.app.lay_out(1)
        cut += [(name, words) for words in translated_player.app.ui.overflows]

    assert not cut
