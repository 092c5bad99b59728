"""Which sends a player has, and how large each is."""

from components.ecs.world import resource
from components.run import Clock
from components.units import TICKS_PER_SECOND
from components.versus import Versus
from data.content import Content
from data.schema.fields import in_order
from data.schema.versus import MOST_SENDS, SentGroup


def offered(content: Content) -> list[str]:
    return in_order(content.send)[:MOST_SENDS]


def can_send(name: str) -> bool:
    """Whether the player has the menace for a send, and it is ready."""
    content, versus = resource(Content), resource(Versus)
    if name not in offered(content) or versus.menace < content.send[name].price:
        return False
    return resource(Clock).tick >= versus.ready_at.get(name, 0)


def count_at(group: SentGroup, tick: int) -> int:
    """Returns how many monsters the group has, if it is sent on this tick."""
    return int(group.count * (1 + group.growth * tick / (60 * TICKS_PER_SECOND)))
