"""What opens a lock, and buying one's way past it."""

from data.content import Content
from game.profile import UnlockOptions
from game.ui.context import AppContext
from game.ui.i18n.content_text import goal_text
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.kit.focus import Callback
from game.ui.routes import QuestionRoute

_GIVERS = {
    "achievement": phrase("Earn the achievement {name}."),
    "quest": phrase("Finish the quest {name}."),
    "season": phrase("Follow the track of the {name}."),
    "board": phrase("Reach a mark on the board {name}."),
    "event": phrase("Sold during the {name}."),
}


def ways_to(content: Content, key: str, lock: UnlockOptions) -> list[str]:
    """Each way to open it, as a sentence. Any one is enough."""
    ways = [tr("Buy it for {price}.", price=price) for price in _prices(lock)]
    if lock.progress and lock.progress.goal:
        ways.append(goal_text(content, lock.progress.goal))
    for giver in lock.given_by:
        ways.append(tr(_GIVERS[giver.partition(".")[0]], name=content.entry(giver).name))
    if key in content.progress.sharing.draw:
        ways.append(tr("Share a legendary pick for a chance of it."))
    if key in content.progress.sharing.hero:
        ways.append(tr("Share a new hero."))
    first, *others = ways or [tr("Earned by playing.")]
    return [first, *(tr("Or: {way}", way=way) for way in others)]


def price_of(app: AppContext, lock: UnlockOptions) -> str:
    """What buying it would take now, or its first price. Empty if it is not for sale."""
    prices = _prices(lock)
    in_gems = lock.gold and lock.gold > app.profile.gold and app.profile.collection.can_afford(lock)
    return prices[-1 if in_gems else 0] if prices else ""


def offer_to_buy(app: AppContext, key: str, then: Callback) -> None:
    """Asks first, so that a stray press spends nothing. `then` follows the purchase."""
    lock, name = app.profile.collection.unlock_options(key), app.content.entry(key).name
    if not (lock and app.profile.collection.can_afford(lock)):
        app.audio.play_cue("denied")
        return

    def buy() -> None:
        if app.profile.collection.buy(key):
            app.audio.play_cue("unlock")
            then()

    words = tr("Buy {name} for {price}?", name=name, price=price_of(app, lock))
    app.router.push(QuestionRoute(name, words, tr("Buy"), buy))


def _prices(lock: UnlockOptions) -> list[str]:
    gold = [tr("{gold} gold", gold=format_amount(lock.gold))] if lock.gold else []
    return gold + ([tr("{gems} gems", gems=format_amount(lock.gems))] if lock.gems else [])
