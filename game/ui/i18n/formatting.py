"""Numbers and times, as text."""

import math
from datetime import datetime

from components.units import TICKS_PER_SECOND
from game.ui.i18n.language import tr


def format_amount(value: float) -> str:
    """A whole number in at most seven characters."""
    if round(value, 0) < 1e6:
        return f"{value:,.0f}"
    # Rounded first, or 999,600,000 would read as a thousand millions.
    value = float(f"{value:.3g}")
    for size, letter in ((1e6, "M"), (1e9, "B"), (1e12, "T")):
        if value < size * 1000:
            return f"{value / size:.3g}{letter}"
    return f"{value:.0e}"


def format_progress(have: float, need: float) -> str:
    return f"{format_amount(have)} / {format_amount(need)}"


def format_percent_left(share: float) -> str:
    """Rounds up, so that nothing that still has health shows 0%."""
    return f"{math.ceil(share * 100)}%"


def format_seconds(seconds: float) -> str:
    return tr("{seconds} s", seconds=f"{round(seconds, 2):g}")


def format_date(time: float, year: bool = False) -> str:
    """A Unix time, in the player's time zone."""
    return datetime.fromtimestamp(time).strftime("%Y-%m-%d  %H:%M" if year else "%m-%d  %H:%M")


def format_countdown(seconds: float) -> str:
    days, rest = divmod(max(math.ceil(seconds), 0), 86400)
    hours, minutes = divmod(rest // 60, 60)
    if days:
        return tr("{days} d {hours} h", days=days, hours=hours)
    return f"{hours}:{minutes:02}:{rest % 60:02}" if hours else f"{minutes}:{rest % 60:02}"


def format_ticks(ticks: int) -> str:
    """Minutes and seconds, rounded up as on the boards, so that a run has one time everywhere."""
    minutes, seconds = divmod(math.ceil(ticks / TICKS_PER_SECOND), 60)
    return f"{minutes}:{seconds:02}"


def format_factor(factor: float) -> str:
    """A multiplier, such as ×1.25."""
    return f"×{factor:.2f}" if factor < 100 else f"×{format_amount(factor)}"


def format_bytes(count: int) -> str:
    return f"{count / 2**20:.1f} MB" if count >= 2**20 else f"{max(round(count / 1024), 1)} kB"
