from game.profile.planner import MOST_PINNED
from game.profile.store.state import Plan
from tests.game.profile.staging import restore_to_step


def test_each_step_of_the_library_lets_a_plan_hold_more(profile, content):
    planner, relic = profile.planner, f"relic.{next(iter(content.relic))}"
    planner.pin_build("fire")
    assert planner.marks() == {}

    restore_to_step(profile, "library", 1)
    assert planner.marks() == dict.fromkeys(content.build["fire"].cards, "pinned")
    assert not planner.toggle("skill.lightning")

    restore_to_step(profile, "library", 2)
    assert planner.toggle("skill.lightning") and not planner.toggle(relic)
    assert planner.plan.build is None
    assert set(planner.marks().values()) == {"pinned"}

    restore_to_step(profile, "library", 3)
    assert planner.toggle(relic) and planner.toggle("skill.fireball")
    [(name, recipe)] = [
        (name, skill.evolves)
        for name, skill in content.skill.items()
        if skill.evolves and skill.evolves.base == "lightning"
    ]
    marks = planner.marks()
    assert marks[f"skill.{name}"] == marks[f"perk.{recipe.catalyst}"] == "ingredient"
    assert marks[relic] == "pinned" and "skill.fireball" not in marks


def test_a_plan_from_elsewhere_is_kept_with_what_the_packs_lack(profile, launch):
    cards = ["skill.fireball", "perk.other:thing", "skill.fireball", "hero.mage", "junk"]
    written = Plan(name="火 and ice", build="other:build", cards=cards).model_dump_json()
    profile.planner.pin(Plan.model_validate_json(written))
    later = launch()

    assert later.planner.plan == Plan(name="火 and ice", cards=["skill.fireball"])
    assert "perk.other:thing" in later._context.state.plan.cards


def test_a_full_plan_takes_no_more_but_lets_cards_go(profile, content):
    restore_to_step(profile, "library", 2)
    first, *_, last = cards = list(content.cards)
    profile.planner.pin(Plan(cards=cards))

    assert len(profile.planner.plan.cards) == MOST_PINNED
    assert not profile.planner.toggle(last)
    assert profile.planner.toggle(first) and profile.planner.toggle(last)
