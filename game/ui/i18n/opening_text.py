"""Words for what a level or an act opens."""

from components.draft import Opens
from game.ui.i18n.language import phrase, tr

_NAMES: dict[Opens, str] = {
    "slot": phrase("Skill slot"),
    "talents": phrase("Talents"),
    "ultimate": phrase("Ultimate"),
}
_NEWS: dict[Opens, str] = {
    "slot": phrase("A skill slot opens"),
    "talents": phrase("Talents open"),
    "ultimate": phrase("Your ultimate is ready"),
}


def opens_later_text(what: Opens, level: int) -> str:
    return tr("{name} at level {level}", name=tr(_NAMES[what]), level=level)


def opened_text(what: Opens) -> str:
    return tr(_NEWS[what])
