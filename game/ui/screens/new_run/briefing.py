"""Shows a run whose config is already set, such as a challenge or the Daily."""

from datetime import datetime
from functools import partial

from components.config import RunConfig
from data.content import Content
from game.configs import checked, is_ranked
from game.profile.run_rules import at_game_speed
from game.ui.common.heat import draw_heat_badge
from game.ui.common.hero_rule import circumstances
from game.ui.common.run_options import daily_mode, weekly_mode
from game.ui.common.run_options_panel import anchored_text
from game.ui.common.starting_runs import confirm_new_run, start_run
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes.new_run import BriefingRoute
from game.ui.screen import Screen
from game.ui.screens.new_run.hero_kit_panel import HeroKitPanel
from game.ui.screens.new_run.hero_rule_panel import HeroRulePanel
from game.ui.screens.new_run.siege_terms import draw_siege_terms


def daily_briefing(app: AppContext) -> BriefingRoute:
    """Suspends the player's packs, since everyone plays the same Daily."""
    app.suspend_packs()
    config = app.profile.runs.config(mode=daily_mode(app.untranslated_content))
    config = _with_weapon(app, config, app.profile.collection.weapon(config.hero, all_open=True))
    ranked = is_ranked(app.untranslated_content, at_game_speed(config, app.settings.game_speed))
    day = f"{datetime.strptime(str(config.seed), '%Y%m%d'):%Y-%m-%d} UTC"
    stage = config.stage or app.content.mode[config.mode].stage
    details = [app.content.stage[stage].name] if stage else []
    details += [day, tr("Ranked") if ranked else tr("Not ranked")]
    return BriefingRoute(config, tr("The Daily"), details, offers_stance=True)


def weekly_briefing(app: AppContext) -> BriefingRoute:
    """Suspends the player's packs, as the Daily does."""
    app.suspend_packs()
    config = app.profile.runs.config(mode=weekly_mode(app.untranslated_content))
    ranked = is_ranked(app.untranslated_content, at_game_speed(config, app.settings.game_speed))
    monday = f"{datetime.strptime(str(config.seed), '%Y%m%d'):%Y-%m-%d}"
    details = [
        app.content.map[config.map or ""].name,
        tr("The week of {day}", day=monday),
        tr("Ranked") if ranked else tr("Not ranked"),
        tr("The gear is lent, and none drops"),
    ]
    return BriefingRoute(config, app.content.mode[config.mode].name, details)


def _with_weapon(app: AppContext, config: RunConfig, weapon: str | None) -> RunConfig:
    return checked(app.untranslated_content, config.model_copy(update={"weapon": weapon}))


class BriefingScreen(Screen):
    def __init__(self, app: AppContext, route: BriefingRoute) -> None:
        super().__init__(app)
        self._route, self.config = route, route.config
        self._make_panels()

    @property
    def content(self) -> Content:
        old, app = self._route.old_release, self.app
        return old.translated(app.settings.language) if old else app.content

    def draw(self, ui: Ui) -> None:
        content, config = self.content, self.config
        ui.heading(self._route.title, "  ·  ".join(self._route.details), y=60)
        ui.button(Box(940, 654, 300, 50), tr("Begin"), self._begin, main=True)
        applying = circumstances(content.mode[config.mode], config.anchored, bool(config.party))
        self._rule.draw(ui, Box(40, 160, 340, 470), applying)
        self._kit.draw(ui, Box(392, 160, 456, 470))
        side = Box(860, 160, 380, 470)
        if config.map:
            draw_siege_terms(ui, self.app, content, side, config)
        else:
            self._draw_mutators(ui, side)
        draw_heat_badge(ui, content, Box(1184, 84, 56, 56), config)
        if self._route.offers_stance:
            label, box = tr("Anchored stance"), Box(470, 658, 340, 42)
            ui.switch(box, label, config.anchored, self._switch_stance, anchored_text(content))
        self.draw_back_button(ui)

    def _draw_mutators(self, ui: Ui, box: Box) -> None:
        content, config = self.content, self.config
        area = ui.section(box, tr("Mutators"))
        if not config.mutators:
            ui.text(tr("None"), area, theme.BODY, "centre")
        height = min(area.h // max(len(config.mutators), 1), 124)
        for index, name in enumerate(config.mutators):
            mutator, row = content.mutator[name], area.row(index * height, height)
            ui.slot(Box(row.x, row.y + 2, 40, 40), icon_of(mutator), theme.VIOLET)
            ui.text(mutator.name, row.column(52).row(2, 40), theme.HEADING.coloured(theme.PINK))
            if height > 70:
                text_box = row.row(50, height - 54)
                ui.text(
                    description_text(content, mutator), text_box, theme.BODY.sized(17), wrap=True
                )

    def _make_panels(self) -> None:
        """A run that leaves the stance to the player leaves the weapon too."""
        app, content, hero = self.app, self.content, self.config.hero
        weapon = self.config.weapon or next(iter(content.hero[hero].attacks), None)
        choose = self._take_weapon if self._route.offers_stance else None
        self._rule = HeroRulePanel(app, content, hero, weapon)
        self._kit = HeroKitPanel(app, content, hero, weapon, choose, all_open=True)

    def _take_weapon(self, weapon: str) -> None:
        self.app.profile.collection.take_weapon(self.config.hero, weapon)
        self.config = _with_weapon(self.app, self.config, weapon)
        self._make_panels()
        self.focus.name = tr("Begin")

    def _switch_stance(self) -> None:
        self.config = self.config.model_copy(update={"anchored": not self.config.anchored})

    def _begin(self) -> None:
        start = partial(start_run, self.app, lambda: self.config, content=self._route.old_release)
        confirm_new_run(self.app, self._route.start or start)
