"""Text over the field: banners for major events, and short notes for minor ones."""

from collections import deque

from components import events as run_events
from components.draft import Opens
from data.schema.fields import RANKS
from game.run import Run
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, name_at
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.i18n.opening_text import opened_text
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.theme import (
    CREAM,
    DANGER,
    GOLD,
    MIST,
    ORANGE,
    PINK,
    ease_out,
)
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.message import BannerMessage
from game.ui.screens.run.hud.mode_hud import ModeHud

BANNER_SECONDS, QUEUED_BANNER_SECONDS, NOTE_SECONDS = 2.8, 1.3, 3.0
MAX_NOTES = 4
UPPER_TOP, LOWER_BOTTOM = 76, 540
HERO_ROOM = 80
"""A banner opens low on the field if a hero is this near to its upper place."""
_BOSS = RANKS.index("boss")
_NEVER_ANNOUNCED = run_events.MonstersDamaged, run_events.SkillCast
"""They are most of a tick's events."""


class Banners:
    def __init__(self, app: AppContext, run: Run, mode_hud: ModeHud) -> None:
        self._app, self._run, self._mode_hud = app, run, mode_hud
        self.banners: deque[BannerMessage] = deque(maxlen=3)
        self.notes: deque[BannerMessage] = deque(maxlen=MAX_NOTES)
        self._announced_counters: set[str] = set()

    def on_events(self, events: list[run_events.Event]) -> None:
        for event in events:
            if type(event) in _NEVER_ANNOUNCED:
                continue
            if banner := self._mode_hud.banner_for(event) or self._banner_for(event):
                self._add(banner)
            elif note := self._mode_hud.note_for(event) or self._note_for(event):
                self.notes.append(note)

    def _add(self, banner: BannerMessage) -> None:
        if any(banner.title == waiting.title for waiting in self.banners):
            return
        if banner.urgent and self.banners and not self.banners[0].grand:
            self.banners[0] = banner
        else:
            self.banners.append(banner)

    def _announce_counters(self) -> None:
        content, values = self._app.content, self._run.view.counters.values
        risen = {name for name in values if values[name] and content.counter[name].announced}
        for name in sorted(risen - self._announced_counters):
            counter = content.counter[name]
            colour, words = self._app.art.colour(counter.colour), description_text(content, counter)
            self._add(BannerMessage(counter.name, colour, words, icon_of(counter), urgent=True))
        self._announced_counters = risen

    def update(self, seconds: float) -> None:
        self._announce_counters()
        for note in self.notes:
            note.age += seconds
        while self.notes and self.notes[0].age > NOTE_SECONDS:
            self.notes.popleft()
        if self.banners:
            hurried = len(self.banners) > 1 and not self.banners[0].urgent
            self.banners[0].age += seconds * (
                BANNER_SECONDS / QUEUED_BANNER_SECONDS if hurried else 1
            )
            if self.banners[0].age > BANNER_SECONDS:
                self.banners.popleft()

    def draw(self, ui: Ui) -> None:
        if self.banners:
            _draw_banner(ui, self.banners[0])
        mode_hud = self._mode_hud
        for index, note in enumerate(self.notes):
            shown = min(ease_out(note.age / 0.2), (NOTE_SECONDS - note.age) / 0.4)
            box = Box(900 - mode_hud.right_inset, 68 + mode_hud.extra_height + index * 40, 380, 36)
            with ui.see_through(box), ui.moved(40 * (1 - ease_out(note.age / 0.2)), 0, shown):
                ui.shape("fade_right", Box(box.right, box.y, -box.w, box.h), theme.INK, 0.85)
                if note.icon is not None:
                    ui.picture(note.icon, box.column(-44, 36))
                area = box.column(0, box.w - (14 if note.icon is None else 52))
                ui.text(note.title, area, theme.TextStyle("bold", 17, note.colour, True), "right")

    def _banner_for(self, event: run_events.Event) -> BannerMessage | None:
        content = self._app.content
        has_waves = content.mode[self._run.config.mode].spawning != "continuous"
        match event:
            case run_events.WaveStarted(number, elite, boss) if has_waves:
                detail = tr("A boss is coming") if boss else tr("Elite wave") if elite else ""
                if number == 1 and self._run.config.anchored:
                    detail = tr("Parry: {dash}", dash=self._app.ui.prompt("dash"))
                colour = ORANGE if boss else PINK if elite else GOLD
                return BannerMessage(tr("Wave {wave}", wave=number), colour, detail)
            case run_events.WaveEnded(rest=True) if has_waves:
                return BannerMessage(tr("Rest"), theme.LIME, tr("The night draws breath"))
            case run_events.BossArrived(name):
                monster = content.monster[name]
                title = self._run.view.phase_title(name, 0)
                words = title or description_text(content, monster)
                return BannerMessage(
                    monster.name, DANGER, words, icon_of(monster), urgent=True, grand=True
                )
            case run_events.MonstersSpawned(group) if (
                self._run.view.siege and (monster := content.monster[group.monster]).bombards_after
            ):
                advice = tr("No tower aims at it. Go out and break it yourself.")
                return BannerMessage(monster.name, ORANGE, advice, icon_of(monster), urgent=True)
            case run_events.PhaseChanged(name, phase) if title := self._run.view.phase_title(
                name, phase
            ):
                return BannerMessage(title, ORANGE, content.monster[name].name, urgent=True)
            case run_events.MonstersKilled(kind=kind, rank=rank) if (
                bosses := kind[rank >= _BOSS]
            ).size:
                name = list(content.monster.values())[bosses[0]].name
                return BannerMessage(tr("{name} falls", name=name), GOLD)
            case run_events.StatusGained(name) if (status := content.status[name]).announced:
                colour = self._app.art.colour(status.colour) if status.colour else GOLD
                return BannerMessage(status.name, colour, description_text(content, status))
            case run_events.SetCompleted(name):
                title = tr("Set complete: {name}", name=content.set[name].name)
                return BannerMessage(
                    title, theme.MINT, description_text(content, content.set[name])
                )
            case run_events.LandmarkAppeared(name, _, _) if (
                landmark := content.landmark[name]
            ).seconds and not any(m.prize and m.id == name for m in self._run.view.landmarks()):
                colour = self._app.art.colour(landmark.colour)
                return BannerMessage(landmark.name, colour, description_text(content, landmark))
            case run_events.Opened(what, seat) if seat == self._run.view.hero.seat:
                return self._opening_banner(what)
        return None

    def _opening_banner(self, what: Opens) -> BannerMessage:
        content, view = self._app.content, self._run.view
        if what == "ultimate":
            name = content.skill[content.hero[view.hero.id].ultimate or ""].name
            return BannerMessage(name, ORANGE, opened_text(what))
        if what == "talents":
            return BannerMessage(opened_text(what), PINK, tr("Drafts now deal them too"))
        detail = tr("You can hold {count} skills", count=view.skill_slots())
        return BannerMessage(opened_text(what), theme.SKY, detail)

    def _note_for(self, event: run_events.Event) -> BannerMessage | None:
        content = self._app.content
        match event:
            case run_events.WaveEnded(_, reward, _) if reward:
                text = tr("Wave cleared: +{gold}", gold=format_amount(reward))
                return BannerMessage(text, GOLD, icon=coin_sprite(content))
            case run_events.ComboBroken(combo) if combo >= min(
                self._run.view.field.combo_tiers, default=0
            ):
                return BannerMessage(tr("Combo broken at {combo}", combo=combo), MIST)
            case run_events.CardGained(key, level, rarity):
                card = content.cards[key]
                name = name_at(card, rarity)
                text = f"{name} {level}" if level > 1 and name == card.name else name
                return BannerMessage(text, rarity_colours(card, rarity).light, icon=icon_of(card))
            case run_events.LandmarkAppeared(name, _, _):
                return BannerMessage(
                    content.landmark[name].name, CREAM, icon=icon_of(content.landmark[name])
                )
            case run_events.RelicBought(name):
                relic = content.relic[name]
                return BannerMessage(relic.name, theme.RELIC.main, icon=icon_of(relic))
            case run_events.CardForgotten(key):
                text = tr("Forgot {name}", name=content.cards[key].name)
                return BannerMessage(text, MIST, icon=icon_of(content.cards[key]))
            case run_events.HeroFell(seat):
                text = tr("Player {number} is down", number=seat + 1)
                return BannerMessage(text, theme.SEATS[seat], icon=icons.SEATS[seat])
            case run_events.MonsterFled(name):
                return BannerMessage(tr("{name} got away", name=content.monster[name].name), MIST)
            case run_events.PhaseChanged(name, _):
                return BannerMessage(
                    tr("{name} grows fiercer", name=content.monster[name].name), DANGER
                )
        return None


def _clearer_top(ui: Ui, upper: Box) -> float:
    """A banner fades near a hero, so it opens where it can be read."""

    def room(box: Box) -> float:
        return min([HERO_ROOM, *(box.gap_to(hero) for hero in ui.keep_clear)])

    return max(upper, upper.shifted(0, LOWER_BOTTOM - upper.bottom), key=room).y


def _draw_banner(ui: Ui, banner: BannerMessage) -> None:
    arrived = ease_out(banner.age / 0.3)
    shown = min(arrived, (BANNER_SECONDS - banner.age) / 0.4)
    size, half = (56, 640) if banner.grand else (38, 430)
    upper = Box(640 - half, UPPER_TOP, 2 * half, size + (46 if banner.detail else 20))
    banner.top = banner.top or _clearer_top(ui, upper.inset(100, 0))
    box = upper.shifted(0, banner.top - upper.y)
    with ui.see_through(box.inset(100, 0)), ui.moved(0, -14 * (1 - arrived), shown):
        for side in (-1, 1):
            band = Box(640, box.y, side * half, box.h)
            ui.shape("fade_right", band, theme.INK, 0.8)
            for y in (0, band.h):
                ui.shape("fade_right", band.row(y, 2), banner.colour, 0.8)
        title = Box(260, box.y + 5, 760, size + 10)
        width = ui.text(
            banner.title, title, theme.TITLE.sized(size).coloured(banner.colour), "centre"
        )
        if banner.icon:
            side = 100 if banner.grand else 50
            x = 640 - width / 2 - 0.7 * side - 200 * (1 - arrived)
            portrait = Box.around(x, title.cy, side, side)
            glow = theme.BLOOD if banner.colour == DANGER else banner.colour
            ui.shape("glow", portrait.inset(-0.7 * side), glow, 0.9, light=True)
            ui.picture(banner.icon, portrait, frame=int(ui.time * 4))
        detail = theme.TextStyle("sans", 18, CREAM, outline=True)
        ui.text(banner.detail, Box(140, title.bottom + 2, 1000, 24), detail, "centre")
