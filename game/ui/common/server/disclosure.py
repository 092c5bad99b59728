"""Says exactly what the game sends to a server: on joining, and with figures turned on."""

from game.ui.i18n.language import phrase, tr

FIGURE_FIELDS = {
    phrase("When it began and ended, and random ids for it and for this launch of the game."): (
        "started", "ended", "id", "sitting",
    ),
    phrase("The mode, difficulty, stages, hero and number of heroes."): (
        "mode", "difficulty", "stages", "hero", "heroes",
    ),
    phrase("The release and packs, and whether it was ranked, continued or in a test."): (
        "rules", "packs", "ranked", "resumed", "split",
    ),
    phrase("The outcome, wave, time, level and kills, and the gold earned and spent."): (
        "outcome", "wave", "ticks", "level", "kills", "gold_earned", "gold_spent",
    ),
    phrase("Your cards and relics, and the seconds that each card took to choose."): (
        "build", "relics", "picked", "choosing",
    ),
    phrase("The damage dealt and taken, by source, and the most monsters at once."): (
        "damage_dealt", "damage_taken", "peak_monsters",
    ),
    phrase("When each level came, and each wave's time, damage and monsters."): ("levels", "waves"),
    phrase("Your ratings of the run, if you give any."): ("rating",),
}  # fmt: skip
"""Each line of the consent, with the fields of `RunFigures` that it names."""


def what_joining_sends() -> str:
    return tr(
        "Nothing is contacted until you join. A server then gets your name and network address,"
        " what you write, do or choose to show on these screens, and your play in its rooms. It"
        " gets the replay, with every input, of each ranked run, challenge and tournament attempt"
        " that you finish, and anyone may watch those. Nothing else about your runs is sent unless"
        " you agree under Privacy."
    )
