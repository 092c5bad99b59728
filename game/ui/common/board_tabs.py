"""The tabs that choose a leaderboard."""

from collections.abc import Callable, Mapping
from functools import partial

from data.content import Content
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.tabs import tabs
from game.ui.kit.widgets import Ui

SWITCH_WIDTH = 38


def board_tabs(
    ui: Ui,
    box: Box,
    name: str,
    content: Content,
    labels: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    """Draws the tabs of one stance and one size of party, and switches to the others. Left and
    right go through all.
    `labels` are by a board's id or key, and may hold tabs that are not boards."""
    boards = {option: content.board.get(option.removeprefix("board.")) for option in labels}
    sizes = {option: min(board.heroes) if board else 1 for option, board in boards.items()}
    if len(set(sizes.values())) > 1:
        _draw_size_switch(ui, box.column(-SWITCH_WIDTH), sizes, sizes.get(chosen, 1), choose)
        box = box.column(0, box.w - SWITCH_WIDTH - 8)
    boards = {option: boards[option] for option in labels if sizes[option] == sizes.get(chosen, 1)}
    stances = {option: board.anchored if board else None for option, board in boards.items()}
    anchored = bool(stances.get(chosen))
    shown = [
        option for option in boards if stances[option] in (True if anchored else None, anchored)
    ]
    others = [option for option in boards if stances[option] is (not anchored)]
    row = box.column(0, box.w - SWITCH_WIDTH - 8) if others else box
    tabs(
        ui,
        row,
        name,
        {option: labels[option] for option in shown},
        chosen,
        choose,
        order=list(labels),
    )
    if others:
        switch = box.column(-SWITCH_WIDTH)
        ui.panel(switch, *((theme.BRONZE, theme.WOOD) if anchored else (theme.SLATE, theme.PANEL)))
        ui.picture(icons.BLOCK, switch, theme.WHITE if anchored else theme.MIST)
        tip = partial(Tooltip, tr("Anchored stance"), tr("Anchored runs have boards of their own."))
        switch_stance = partial(choose, others[0])
        ui.focus.add(FocusTarget("stance", switch, switch_stance, tip=tip, mouse_only=True))


def _draw_size_switch(
    ui: Ui, box: Box, sizes: Mapping[str, int], size: int, choose: Callable[[str], object]
) -> None:
    ui.panel(box, *((theme.BRONZE, theme.WOOD) if size > 1 else (theme.SLATE, theme.PANEL)))
    ui.text(f"×{size}", box, theme.LABEL.sized(20).coloured(theme.SILVER), "centre")
    larger = min(sizes, key=lambda option: (sizes[option] <= size, sizes[option]))
    tip = partial(Tooltip, tr("Players"), tr("Each size of party has boards of its own."))
    ui.focus.add(FocusTarget("party size", box, partial(choose, larger), tip=tip, mouse_only=True))
