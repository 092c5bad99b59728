"""The bots that play like people. None revives or pushes on."""

from components.choices import Answer, BuildChoice, DraftChoice, ShopChoice
from components.config import Input
from components.ecs.rng import Rng
from game.bots import drafting, movement, shopping
from game.bots.siege import building, maps
from game.bots.sight import Sight
from game.bots.tuning import BotTuning
from game.run import Run


class _Player:
    tuning: BotTuning

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed, *b"bot")
        self.held = Input()
        self.sight = Sight(self.tuning)
        self.bought: set[tuple[int, int]] = set()
        """The tick and the slot of each purchase."""

    def act(self, run: Run) -> Input:
        self.sight.watch(run.view)
        if run.tick % self.tuning.thinks_every:
            return self.held
        pressed = movement.decide(run, self.tuning, self.held, self.sight.seen(run.view))
        self.held = Input(pressed.move_x, pressed.move_y)
        return pressed


class NoviceBot(_Player):
    """Reacts in half a second, takes any card or tower, and leaves the merchant alone."""

    tuning = BotTuning(reaction=30, thinks_every=20, caution=0.6, practised=False)

    def choose(self, run: Run) -> Answer:
        if isinstance(run.choice, DraftChoice):
            return Answer("pick", self.rng.pick(range(len(run.choice.cards))))
        if isinstance(run.choice, BuildChoice):
            return building.build_at_random(run, run.choice, self.rng)
        return Answer("leave")


class SkilledBot(_Player):
    """Reacts in a quarter of a second, builds toward synergies, shops, and places towers."""

    tuning = BotTuning(reaction=15, thinks_every=10, caution=1.0, practised=True)

    def choose(self, run: Run) -> Answer:
        if isinstance(run.choice, DraftChoice):
            return drafting.draft(run, run.choice, self.rng)
        if isinstance(run.choice, ShopChoice):
            return shopping.shop(run, run.choice, self.bought)
        if isinstance(run.choice, BuildChoice):
            return maps.turn_gate(run, run.choice) or building.build_with_care(run, run.choice)
        return Answer("leave")


class LightboundBot(SkilledBot):
    """Plays like `skilled`, but never steps into the dark."""

    tuning = SkilledBot.tuning._replace(keeps_to="light")


class DarkboundBot(SkilledBot):
    """Plays like `skilled`, but never steps into the lantern's light."""

    tuning = SkilledBot.tuning._replace(keeps_to="dark")
