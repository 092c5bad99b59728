from components.ecs.spawn import remove_all
from components.loot import Landmark
from systems import RelicOfferSystem
from systems.loot import landmarks


def test_one_relic_is_on_offer_for_as_long_as_the_merchant_stays(arena):
    landmarks.place_landmark("merchant", 100, 100)
    arena.run(RelicOfferSystem)
    offered = arena.view.relics.offered
    arena.run(RelicOfferSystem)
    assert offered and arena.view.relics.offered == offered

    remove_all(Landmark)
    arena.play(0.25)
    assert arena.view.relics.offered is None
