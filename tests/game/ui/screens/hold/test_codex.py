from game.ui.kit.icons import icon_of


def test_every_page_of_the_codex_has_a_picture_of_its_own(player):
    content, codex = player.app.content, player.app.profile.collection.codex()

    pictures = {
        page.key: icon_of(content.entry(page.key)) for kind in codex for page in codex[kind]
    }

    assert [key for key, sprite in pictures.items() if sprite not in content.sprite] == []
    assert len({pictures[page.key] for page in codex["affix"]}) == len(codex["affix"])


def test_an_affix_with_no_icon_is_drawn_as_loot(content):
    affix = next(iter(content.affix.values())).model_copy(update={"icon": None})

    assert icon_of(affix) in content.sprite
