from game.ui.routes.new_run import DailyRoute


def test_a_custom_run_takes_its_seed_mutators_and_bans(player):
    content = player.app.content
    name, mutator = next(pair for pair in content.mutator.items() if not pair[1].siege)
    perk = next(f"perk.{n}" for n, perk in content.perk.items() if perk.kind == "perk")

    player.click("Custom run")
    player.tap("4", "num_2", "9", "backspace")
    for target in ("digit 8", mutator.name, perk, "Choose your hero", "Begin"):
        player.click(target)

    config = player.run.config
    assert (config.seed, config.mutators, config.banned) == (43, (name,), (perk,))
    assert config.custom


def test_the_daily_plays_what_it_shows(player):
    player.click("The Daily")
    shown, said = player.app.top.config, player.says()

    player.tap("enter")

    assert player.run.config == shown
    assert shown.mutators
    assert player.run.view.stage.name in said


def test_the_daily_can_be_played_anchored_and_stays_ranked(player):
    player.app.router.push(DailyRoute())

    player.click("Anchored stance")
    player.click("Begin")

    assert player.run.config.anchored and player.app.top.ranked
