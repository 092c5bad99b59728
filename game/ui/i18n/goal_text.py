"""Words for the goal that unlocks something."""

from data.content import Content
from data.schema.progress.goals import Goal
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr

_GOAL_TEXTS = {
    "level": phrase("Reach level {count}."),
    "wave_start": phrase("Reach wave {count}."),
    "kill": phrase("Slay {count} monsters."),
    "run_end": phrase("Play {count} runs."),
    "star": phrase("Hold {count} Siege stars."),
}
_HERO_GOAL_TEXTS = {
    "clear": phrase("Clear the night as {name}."),
    "ending": phrase("See the end of the night as {name}."),
}
_GOAL_TEXTS_WITH_NAME = {
    "summon": phrase("{name}: summon {count} times."),
    "dash": phrase("{name}: dash {count} times."),
    "beacon": phrase("{name}: light {count} beacons."),
    "reload": phrase("{name}: reload {count} times."),
    "reaction": phrase("{name}: set off {count} reactions."),
}
"""For a total that is counted with one hero, or on one stage."""


def goal_text(content: Content, goal: Goal) -> str:
    """Describes the goal that unlocks something. An unusual goal gets a general sentence."""
    least, count = dict(goal.least), format_amount(goal.count)
    plain = not (goal.of or goal.tagged or goal.having or goal.most)
    if len(goal.having) == 1 and not (goal.of or goal.tagged or goal.most or least):
        name = entry_of(content, goal.having[0]).name
        if goal.on == "wave_end" and goal.way == "best":
            return tr("{name}: hold {count} waves.", name=name, count=count)
        if goal.on in _GOAL_TEXTS_WITH_NAME and goal.way == "total":
            return tr(_GOAL_TEXTS_WITH_NAME[goal.on], name=name, count=count)
        if goal.on == "clear" and goal.count == 1:
            return tr("Clear {name}.", name=name)
    if goal.on == "status" and len(goal.of) == 1 and goal.way == "total" and not least:
        return tr(
            "Trigger “{name}” {count} times.", name=entry_of(content, goal.of[0]).name, count=count
        )
    if (goal.on, goal.tagged, least) == ("kill", ("elite",), {"dark": 1}) and len(goal.having) == 1:
        name = entry_of(content, goal.having[0]).name
        return tr("{name}: slay {count} elites from the dark.", name=name, count=count)
    if goal.on in _HERO_GOAL_TEXTS and len(goal.of) == goal.count == 1 and not least:
        return tr(_HERO_GOAL_TEXTS[goal.on], name=entry_of(content, goal.of[0]).name)
    if plain and goal.on == "act" and list(least) == ["heat"]:
        return tr("Win a stage at heat {heat}.", heat=format_amount(least["heat"]))
    if goal.on == "act" and len(goal.of) == goal.count == 1 and not (goal.having or least):
        return tr("Win the night on {name}.", name=entry_of(content, goal.of[0]).name)
    if (goal.on, goal.tagged) == ("buy", ("relic",)) and not (goal.of or goal.having or least):
        return tr("Buy {count} relics.", count=count)
    order = least.pop("difficulty", None) if goal.on == "clear" else None
    named = [one.name for one in content.difficulty.values() if one.order == order]
    if plain and named and goal.count == 1 and not least:
        return tr("Clear {name} or harder.", name=named[0])
    if plain and goal.on == "run_end" and list(least) == ["wave"]:
        return tr(
            "Reach wave {wave} in {count} runs.", wave=format_amount(least["wave"]), count=count
        )
    if plain and goal.on == "star" and goal.count == 1:
        return tr("Earn a star in a Siege.")
    if plain and goal.on in _GOAL_TEXTS and not least:
        return tr(_GOAL_TEXTS[goal.on], count=count)
    return tr("Earned by playing.")
