"""The season's reward track, and the running events."""

from functools import partial

from data.schema.progress.calendar import EventOffer
from game.profile import GoalProgress, LiveEvent
from game.ui.common.rewards.currency import draw_amounts
from game.ui.common.rewards.purchases import confirm_purchase
from game.ui.common.rewards.text import reward_text
from game.ui.common.rewards.widgets import draw_entry_picture
from game.ui.common.tabbed_screen import FOOTER, Tab
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, kind_label, tooltip_for
from game.ui.i18n.formatting import format_amount, format_countdown, format_progress
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.new_run import HeroesRoute
from game.ui.screens.hold.goal_panel import draw_goal_panel

STEPS_SHOWN = 10


class SeasonTab(Tab):
    label, icon = phrase("Season"), icons.CLOVER

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._shown = {"season": "", "event": ""}

    def reload(self) -> None:
        goals = self.profile.goals
        self._running = {
            "season": {live.key: live for live in goals.seasons()},
            "event": {live.key: live for live in goals.events()},
        }
        for kind, options in self._running.items():
            if self._shown[kind] not in options:
                self.show(kind, next(iter(options), ""))

    def draw(self, ui: Ui, box: Box) -> None:
        parts = (
            (
                "season",
                box.row(0, 212),
                self._draw_track,
                tr("No season is on."),
                tr("Next season"),
            ),
            ("event", box.row(224, 328), self._draw_event, tr("No event is on."), tr("Next event")),
        )
        for (kind, cell, draw, none, other), foot in zip(
            parts, FOOTER.spread(2, 240, 12), strict=True
        ):
            options = self._running[kind]
            if live := options.get(self._shown[kind]):
                draw(ui, self._draw_banner(ui, cell, live), live)
            else:
                ui.panel(cell, theme.SLATE, theme.NIGHT, 0.96)
                ui.text(none, cell, theme.BODY, "centre")
            if len(options) > 1:
                following = adjacent_option(list(options), self._shown[kind], 1)
                ui.button(foot, other, partial(self.show, kind, following))

    def show(self, kind: str, key: str) -> None:
        self._shown[kind] = key
        self._quest_pages = Paginator("quests", 2)
        self._offer_pages = Paginator("offers", 1, 2, gap=8)

    def _draw_banner(self, ui: Ui, box: Box, live: LiveEvent) -> Box:
        entry = self.content.entry(live.key)
        colour, head = self.app.art.colour(entry.colour), box.inset(18, 0).row(8, 40)
        ui.panel(box, theme.mix(colour, theme.INK, 0.45), theme.NIGHT, 0.96)
        ui.shape("fade_right", box.inset(2).row(0, 50), colour, 0.22)
        ui.picture(icon_of(entry), head.column(0, 36))
        width = round(ui.text(entry.name, head.column(46, 320), theme.HEADING.sized(26)))
        text_box = head.column(width + 66, head.w - width - 250)
        ui.text(description_text(self.content, entry), text_box, theme.SMALL.coloured(theme.SILVER))
        left = tr("Ends in {time}", time=format_countdown(live.ends - self.profile.now))
        ui.tag(head.right, head.cy, left, colour, 1)
        return box.inset(18, 0).row(62, box.h - 72)

    def _draw_track(self, ui: Ui, area: Box, live: LiveEvent) -> None:
        """A long track shows only the steps around the next one."""
        passed = sum(step.done for step in live.steps)
        first = min(max(passed - 3, 0), max(len(live.steps) - STEPS_SHOWN, 0))
        steps_shown, bar = live.steps[first : first + STEPS_SHOWN], area.row(96, 14)
        width = area.w / max(len(steps_shown), 1)
        before = live.steps[first - 1].need if first else 0
        reached = 0.0
        for index, step in enumerate(steps_shown):
            share = max(step.have - before, 0) / max(step.need - before, 1)
            reached, before = reached + share * (width if index else width / 2), step.need
        ui.bar(bar, 1 if passed == len(live.steps) else reached / area.w, theme.ORANGE)
        for index, step in enumerate(steps_shown):
            box = Box.around(round(area.x + (index + 0.5) * width), area.y + 42, 92, 80)
            self._draw_step(ui, box, step, first + index == passed)

    def _draw_step(self, ui: Ui, box: Box, step: GoalProgress, next_up: bool) -> None:
        reward, app = step.reward, self.app
        tooltip = Tooltip(
            tr("Earned") if step.done else tr("Reward"), reward_text(app.content, reward)
        )
        focused = ui.focus.add(FocusTarget(f"stop {step.need}", box, tip=lambda: tooltip))
        edge = theme.GREEN if step.done else theme.ORANGE if next_up else theme.SLATE
        ui.panel(box, edge, theme.mix(theme.MOSS, theme.PANEL, 0.6) if step.done else theme.PANEL)
        if next_up:
            ui.rays(box.inset(2), theme.ORANGE, 0.6, ui.time * 0.2)
        if focused:
            ui.focus_ring(box)
        if reward.unlocks:
            draw_entry_picture(ui, app, reward.unlocks[0], box.row(4, 50))
            ui.text(
                kind_label(app.content, reward.unlocks[0]),
                box.inset(4, 0).row(54, 20),
                theme.LABEL,
                "centre",
            )
        else:
            ui.picture(icons.GEM if reward.gems else coin_sprite(self.content), box.row(8, 44))
            ui.text(format_amount(reward.gems or reward.gold), box.row(52, 22), theme.HUD, "centre")
        ui.gem(box.cx, box.bottom + 21, 16, theme.LIME if step.done else theme.STEEL)
        count = format_progress(step.have, step.need) if next_up else format_amount(step.need)
        style = theme.HUD.coloured(theme.GOLD if next_up else theme.MIST)
        ui.text(count, box.inset(-10, 0).row(box.h + 34, 22), style, "centre")

    def _draw_event(self, ui: Ui, area: Box, live: LiveEvent) -> None:
        content, rules = self.content, area.column(0, 300)
        ui.text(tr("Mutators"), rules.row(0, 22), theme.LABEL)
        mutators = content.entry(live.key).mutators
        for index, name in enumerate(mutators):
            height = min(168 // len(mutators), 104)
            row, mutator = rules.row(28 + index * height, height - 4), content.mutator[name]
            ui.picture(icon_of(mutator), row.row(0, min(row.h, 36)).column(0, 36))
            text_box = row.column(46)
            ui.text(
                mutator.name,
                text_box.row(0, min(row.h, 24)),
                theme.HEADING.sized(18).coloured(theme.PINK),
            )
            if height > 70:
                ui.text(
                    description_text(content, mutator),
                    text_box.row(24, row.h - 24),
                    theme.SMALL,
                    wrap=True,
                )
            elif ui.focus.add(
                FocusTarget(name, row, tip=partial(tooltip_for, content, f"mutator.{name}"))
            ):
                ui.focus_ring(row)
        play = partial(self._play, live.key.partition(".")[2])
        ui.button(rules.row(area.h - 58, 50), tr("Play the event"), play, main=True)
        quests, offers = area.column(318, 470), area.column(806)
        ui.text(tr("Quests"), quests.row(0, 22), theme.LABEL)
        for cell, quest in self._quest_pages.cells(ui, quests.row(28, area.h - 18), live.steps):
            draw_goal_panel(ui, self.app, cell, quest)
        ui.text(tr("Keepsakes") if live.offers else "", offers.row(0, 22), theme.LABEL)
        for cell, offer in self._offer_pages.cells(ui, offers.row(28, area.h - 18), live.offers):
            self._draw_offer(ui, cell, offer)

    def _draw_offer(self, ui: Ui, box: Box, offer: EventOffer) -> None:
        app, key = self.app, offer.item
        owned = self.profile.collection.owns(key)
        buy = None if owned else partial(confirm_purchase, app, key, self.reload)
        focused = ui.focus.add(FocusTarget(key, box, buy))
        ui.panel(box, theme.GOLD if focused else theme.PLUM, theme.PANEL)
        art = box.inset(4).row(0, 110)
        ui.rays(art, theme.VIOLET, 0.5, ui.time * 0.1)
        draw_entry_picture(ui, app, key, art.inset(8))
        text_box = box.inset(8, 0)
        ui.text(
            self.content.entry(key).name, text_box.row(114, 26), theme.HEADING.sized(20), "centre"
        )
        ui.text(kind_label(app.content, key), text_box.row(140, 20), theme.LABEL, "centre")
        if owned:
            ui.tag(box.cx, box.bottom - 24, tr("Owned"), theme.LIME)
        else:
            ui.panel(price := Box.around(box.cx, box.bottom - 24, 96, 28), theme.VIOLET, theme.INK)
            draw_amounts(ui, app, price.right - 18, price.cy, None, offer.gems)

    def _play(self, event: str) -> None:
        self.app.router.push(HeroesRoute({"event": event}))
