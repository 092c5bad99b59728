"""When a server's featured event is on, in words."""

from game.online.api.packs import FeaturedEvent
from game.ui.i18n.formatting import format_countdown
from game.ui.i18n.language import tr


def is_on(event: FeaturedEvent, now: float) -> bool:
    return event.starts <= now < event.ends


def event_timing(event: FeaturedEvent, now: float) -> str:
    if now < event.starts:
        return tr("Begins in {time}", time=format_countdown(event.starts - now))
    return tr("Ends in {time}", time=format_countdown(max(event.ends - now, 0)))
