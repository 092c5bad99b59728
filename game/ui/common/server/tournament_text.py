"""A tournament's state and rules, as text."""

from components.units import ticks
from data.content import Content
from game.online.api.tournaments import Tournament, TournamentRules
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_countdown, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme


def state_text(tournament: Tournament, now: float) -> tuple[str, theme.Colour]:
    """`now` is by the server's clock."""
    match tournament.state:
        case "upcoming":
            return tr("Opens in {time}", time=format_countdown(tournament.opens - now)), theme.SKY
        case "open":
            left = format_countdown(tournament.closes - now)
            return tr("Closes in {time}", time=left), theme.LIME
        case "closing":
            return tr("The last runs are due"), theme.GOLD
        case "finished":
            return tr("Finished"), theme.MIST


def rule_lines(content: Content, rules: TournamentRules) -> dict[str, str]:
    """By their labels. The mutators are left out."""

    def name(kind: str) -> str:
        return entry_of(content, f"{kind}.{getattr(rules, kind)}").name

    return {
        tr("Hero"): name("hero") if rules.hero else tr("Any hero"),
        tr("Mode"): name("mode"),
        **({tr("Stage"): name("stage")} if rules.stage else {}),
        tr("Difficulty"): name("difficulty"),
        tr("Time limit"): time_limit_text(rules.seconds),
    }


def time_limit_text(seconds: int | None) -> str:
    return format_ticks(ticks(seconds)) if seconds else tr("None")


def attempt_text(number: int, tournament: Tournament) -> str:
    return tr("Attempt {number} of {count}", number=number, count=tournament.attempts)
