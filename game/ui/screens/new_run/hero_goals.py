"""The hero screen's ways to the marks, the planner and the pacts. Each shows once it is of use."""

from functools import partial

from game.ui.common.heat import heat_colour, heat_text, mark_text, pacts_tooltip
from game.ui.common.plans import plan_name
from game.ui.common.run_options_panel import RunOptionsPanel
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes.new_run import MarksRoute, PactsRoute, PlannerRoute
from systems.pacts.heat import heat_of

MARKS_RIGHT, MARK_SIDE, MOST_MARKS = 1260, 44, 7
PLAN, PACTS = Box(222, 656, 250, 42), Box(726, 656, 222, 42)
PACTS_COMMAND = "pause"
"""No other use is made of it here, and both the keyboard and the pad have it."""


def draw_hero_marks(ui: Ui, app: AppContext, hero: str) -> None:
    marks, content = app.profile.marks, app.content
    if not marks.count:
        return
    stages = marks.stages()[:MOST_MARKS]
    width = len(stages) * (MARK_SIDE + 6) - 6
    strip = Box(MARKS_RIGHT - width, 8, width, MARK_SIDE)
    for box, stage in zip(strip.spread(len(stages), MARK_SIDE, 6), stages, strict=True):
        icon, best = icon_of(content.stage[stage]), marks.best(hero, stage)
        colours = (theme.SLATE, theme.SLATE) if best is None else (heat_colour(best), theme.WHITE)
        ui.slot(box, icon, *colours)
        if best:
            number = Box(box.x, box.bottom - 16, box.w, 20)
            ui.text(str(best), number, theme.HUD_LARGE.coloured(heat_colour(best)), "right")
    lines = (f"{content.stage[s].name}  ·  {mark_text(marks.best(hero, s))}" for s in stages)
    tip = partial(Tooltip, tr("Marks"), "\n".join(lines))
    ui.focusable(FocusTarget("marks", strip, partial(app.router.push, MarksRoute()), tip=tip))


def draw_plan_button(ui: Ui, app: AppContext) -> None:
    if app.profile.planner.is_open:
        plan, press = app.profile.planner.plan, partial(app.router.push, PlannerRoute())
        note = plan_name(app.content, plan) if plan.cards else ""
        ui.button(PLAN, tr("Plan"), press, note=note[:16], name="plan")


def draw_pacts_button(ui: Ui, app: AppContext, options: RunOptionsPanel) -> None:
    if not options.takes_pacts:
        return
    pacts = options.pacts.items()
    if heat := heat_of(app.content, pacts):
        ui.shape("glow", PACTS.inset(-50, -34), heat_colour(heat), 0.55, light=True)
    note = ((heat_text(heat), heat_colour(heat)),) if heat else ""
    press = partial(app.router.push, PactsRoute(options.stage))
    tip = partial(pacts_tooltip, app.content, pacts, heat) if heat else None
    ui.button(PACTS, tr("Pacts"), press, PACTS_COMMAND, note, name="pacts", tip=tip)
