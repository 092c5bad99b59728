from components.choices import RelicOffer, ShopChoice, Ware
from game.profile.store.state import Plan
from game.ui.routes.new_run import HeroesRoute, PlannerRoute
from tests.game.profile.staging import restore_to_step


def at_planner(player, steps):
    restore_to_step(player.app.profile, "library", steps)
    player.app.router.push(PlannerRoute())
    return player.app.profile.planner


def test_a_build_is_pinned_from_the_hero_screen_by_keys_and_unpinned_again(player):
    restore_to_step(player.app.profile, "library", 1)
    player.app.router.push(HeroesRoute())
    player.click("plan")
    player.app.top.focus.name = "shelf"
    player.tap("down", "enter")
    plan = player.app.profile.planner.plan
    assert plan.cards == list(player.app.content.build[plan.build].cards)

    player.tap("enter")
    assert player.app.profile.planner.plan == Plan()


def test_a_shelf_that_is_shut_names_its_step(player):
    at_planner(player, 1)
    player.tap("b")

    assert "Restore the Library to step 2." in player.says()


def test_a_list_of_ones_own_is_made_and_is_not_replaced_unasked(player):
    planner = at_planner(player, 2)
    player.click("shelf skills")
    player.click("skill.fireball")
    player.click("narrow")
    player.app.lay_out()
    listed = {target.name for target in player.app.top.focus.targets}
    assert "skill.meteor" in listed and "skill.frost_nova" not in listed

    player.click("skill.meteor")
    player.click("pinned skill.fireball")
    player.click("shelf builds")
    player.click("build.fire")
    assert planner.plan == Plan(cards=["skill.meteor"])
    player.agree()
    assert planner.plan.build == "fire"


def test_a_draft_marks_the_planned_card_alone(player):
    planner = at_planner(player, 1)
    player.fight()
    player.wait(0.2)
    draft = player.meet(draft="level")
    assert "PLANNED" not in player.says()

    planner.pin(Plan(cards=[draft.choice.cards[1].key]))
    draft._read_cards()
    assert ["PLANNED" in dict(face.badges()) for face in draft.faces] == [False, True, False]
    assert player.says().count("PLANNED") == 1


def test_the_merchant_marks_a_planned_relic_and_ware(player):
    content = player.app.content
    relic, (buff, other, *_) = next(iter(content.relic)), content.buff
    at_planner(player, 3).pin(Plan(cards=[f"relic.{relic}", f"buff.{buff}"]))
    player.fight()
    player.wait(0.2)
    player.meet(ShopChoice((Ware(buff, 1), Ware(other, 1)), 50, RelicOffer(relic, 1)))

    assert player.says().count("PLANNED") == 2
