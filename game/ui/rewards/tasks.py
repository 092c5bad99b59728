"""What an unlock asks for, in a few words."""

from data.content import Content
from data.schema.progress.goals import Goal
from game.ui.language import phrase, tr
from game.ui.wording import amount, entry_of

_TASKS = {
    "kill": phrase("Slay {count} monsters"),
    "level": phrase("Reach level {count}"),
    "wave_start": phrase("Reach wave {count}"),
    "wave_end": phrase("Hold wave {count}"),
    "clear": phrase("Clear the night"),
}


def task(content: Content, goal: Goal | None, need: int) -> str:
    """With no goal, it is a price in banked gold. The bar under it says the rest."""
    if goal is None:
        return tr("Bank {count} gold", count=amount(need))
    words = tr(_TASKS.get(goal.on, phrase("Keep playing")), count=amount(need))
    names = [entry_of(content, key).name for key in (*goal.of, *goal.having)[:2]]
    return "  ·  ".join([words, *names])
