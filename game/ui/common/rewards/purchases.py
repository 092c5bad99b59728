"""How to unlock something, and buying it."""

from data.content import Content
from data.descriptions import describe
from game.profile import UnlockOptions
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.goal_text import goal_text
from game.ui.i18n.hold_text import restore_text, step_name
from game.ui.i18n.language import phrase, tr
from game.ui.kit.focus import Callback
from game.ui.routes.dialogs import QuestionRoute

_SOURCE_TEXT = {
    "achievement": phrase("Earn the achievement {name}."),
    "quest": phrase("Finish the quest {name}."),
    "season": phrase("Follow the track of the {name}."),
    "board": phrase("Reach a mark on the board {name}."),
    "event": phrase("Sold during the {name}."),
}


def unlock_instructions(content: Content, key: str, lock: UnlockOptions) -> list[str]:
    """Returns a sentence for each way to unlock it. Any one is enough, after a building's step if
    one comes first."""
    options = [tr("Buy it for {price}.", price=price) for price in _price_texts(lock)]
    if lock.progress and lock.progress.goal and lock.progress.key == key:
        options.append(goal_text(content, lock.progress.goal))
    for source in lock.given_by:
        options.append(_source_text(content, key, source))
    if key in content.progress.sharing.draw:
        options.append(tr("Share a legendary pick for a chance of it."))
    if key in content.progress.sharing.hero:
        options.append(tr("Share a new hero."))
    if key in content.progress.tournaments.prizes:
        options.append(tr("Win a tournament on a server."))
    if lock.step and not options:
        return [restore_text(content, *lock.step)]
    first, *others = options or [tr("Earned by playing.")]
    if lock.step:
        first = tr("Needs {step}. {way}", step=step_name(content, *lock.step), way=first)
    return [first, *(tr("Or: {way}", way=way) for way in others)]


def price_text(app: AppContext, lock: UnlockOptions) -> str:
    """Returns the price that would be charged now, or else its first price. Empty if it is not for
    sale."""
    prices = _price_texts(lock)
    in_gems = lock.gold and lock.gold > app.profile.gold and app.profile.collection.can_afford(lock)
    return prices[-1 if in_gems else 0] if prices else ""


def confirm_purchase(app: AppContext, key: str, on_bought: Callback) -> None:
    """Asks before buying, so that a stray press spends nothing."""
    lock, name = app.profile.collection.unlock_options(key), app.content.entry(key).name
    if not (lock and app.profile.collection.can_afford(lock)):
        app.audio.play_cue("denied")
        return

    def buy() -> None:
        if app.profile.collection.buy(key):
            app.audio.play_cue("unlock")
            on_bought()

    text = tr("Buy {name} for {price}?", name=name, price=price_text(app, lock))
    app.router.push(QuestionRoute(name, text, tr("Buy"), buy))


def _source_text(content: Content, key: str, source: str) -> str:
    """A hero or a weapon is earned by a deed that teaches it, so that deed is spelt out."""
    kind, entry = source.partition(".")[0], content.entry(source)
    if kind == "achievement" and key.startswith(("hero.", "skill.")) and entry.description:
        return "".join(span.text for span in describe(content, entry))
    return tr(_SOURCE_TEXT[kind], name=entry.name)


def _price_texts(lock: UnlockOptions) -> list[str]:
    gold = [tr("{gold} gold", gold=format_amount(lock.gold))] if lock.gold else []
    return gold + ([tr("{gems} gems", gems=format_amount(lock.gems))] if lock.gems else [])
