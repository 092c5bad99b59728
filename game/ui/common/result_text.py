"""How a finished run is named and summed up."""

from data.content import Content
from game.result import Result
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme

_OUTCOME_HEADINGS = {
    "won": (phrase("Dawn breaks"), theme.GOLD),
    "lost": (phrase("You have fallen"), theme.DANGER),
    "retreated": (phrase("You fall back"), theme.SKY),
    "stopped": (phrase("The watch ends"), theme.SILVER),
}


def outcome_heading(result: Result) -> tuple[str, theme.Colour]:
    title, colour = _OUTCOME_HEADINGS[result.outcome]
    if result.outcome == "lost" and result.siege and not result.siege.lantern:
        title = phrase("The lantern goes out")
    return (tr("The night is over") if result.ending else tr(title)), colour


def place_name(content: Content, result: Result) -> str:
    """The name of the run's map and depth, or of a stage that was chosen, or else of its mode."""
    key = f"map.{result.siege.map}" if result.siege else f"mode.{result.mode}"
    stages = chosen_stages(content, result.mode, *result.stages[:1])
    name = entry_of(content, next(iter(stages), key)).name
    depth = result.siege.depth if result.siege else 0
    return tr("{map}, depth {depth}", map=name, depth=depth) if depth else name


def chosen_stages(content: Content, mode: str, *stages: str | None) -> list[str]:
    """The keys of those that are not the mode's own, which goes without saying."""
    usual = content.mode[mode].stage if mode in content.mode else None
    return [f"stage.{name}" for name in stages if name and name != usual]


def time_and_kills(ticks: int, kills: int) -> str:
    return f"{format_ticks(ticks)}  ·  {tr('Kills')} {format_amount(kills)}"
