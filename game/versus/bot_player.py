"""A bot on a field of versus. It fights as it would alone, and sends by its rivals' panels."""

from components.config import SendOrder
from components.ecs.rng import Rng
from components.events import Event
from components.units import ticks
from data.schema.versus import SendDef
from game.bots import Bot
from game.versus.live_field import LiveField
from game.versus.messages import Glimpse, Standings
from systems.versus import sends

THINKS_EVERY = ticks(1)
LOW_OIL, LOW_HEALTH, CROWD = 35, 60, 150
NEARLY_FULL = 0.85
"""With this share of the most menace, it stops waiting for a weakness."""


class BotPlayer:
    def __init__(self, field: LiveField, bot: Bot) -> None:
        self.field, self._bot = field, bot
        self._rng = Rng(field.run.config.seed, field.seat, *b"sends")

    def play(self, standings: Standings) -> list[Event] | None:
        """Gives one answer, or plays one tick. Returns None if the field can do neither."""
        field, run = self.field, self.field.run
        if field.is_live and run.choice:
            return field.answer(self._bot.choose(run))
        if not field.may_step:
            return None
        order = None if run.tick % THINKS_EVERY else self._choose_send(standings)
        return field.step(self._bot.act(run)._replace(send=order))

    def _choose_send(self, standings: Standings) -> SendOrder | None:
        """It saves for the dearest send that suits a rival's weakness. While none has one, it
        makes those that suit anyone, as long as it keeps half of its menace."""
        content, view = self.field.run.content, self.field.run.view
        rivals = [
            (seat, other.glimpse)
            for seat, other in enumerate(standings.fields)
            if seat != self.field.seat and other.state == "playing" and other.glimpse
        ]
        if not (rivals and view.versus):
            return None
        target, glimpse = min(rivals, key=lambda rival: rival[1].health * self._rng.between(0.5, 1))
        offered = {name: content.send[name] for name in sends.offered(content)}
        ready = [n for n in offered if view.versus.ready_at.get(n, 0) <= view.clock.tick]
        menace, most = view.versus.menace, content.rules.versus.most_menace
        if suited := [name for name in ready if _suits(offered[name], glimpse)]:
            wanted = [max(suited, key=lambda name: offered[name].price)]
        elif menace >= most * NEARLY_FULL:
            wanted = ready
        else:
            spare = (name for name in ready if menace - offered[name].price >= most / 2)
            wanted = [name for name in spare if offered[name].best_against == "anyone"]
        possible = [name for name in wanted if view.can_send(name)]
        return SendOrder(self._rng.pick(possible), target) if possible else None


def _suits(send: SendDef, rival: Glimpse) -> bool:
    return {
        "anyone": False,
        "low_oil": rival.oil < LOW_OIL,
        "low_health": rival.health < LOW_HEALTH,
        "boss": rival.boss is not None,
        "crowd": rival.monsters > CROWD,
    }[send.best_against]
