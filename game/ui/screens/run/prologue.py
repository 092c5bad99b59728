"""The prologue: half a minute as a fully grown hero, and a scene in which the lantern is drunk
dry."""

import math
from functools import partial

from components.units import TICKS_PER_SECOND
from data.content import Content
from data.schema.creatures import MonsterDef
from data.schema.fields import RANKS
from data.schema.progress.goals import HintPlace
from game import BOTS
from game.profile.play.lessons import Lesson, place_of
from game.run import Run
from game.ui.audio import Cue, Mood
from game.ui.common.card_icons import held_passives, held_skills
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.widgets import Ui
from game.ui.routes.run import BattleRoute, PrologueEndRoute
from game.ui.screen import Screen
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.hud.hints import control_name, draw_hint

DRAFT_BOT = "skilled"
CAPTIONS = (
    (0.01, phrase("One lantern stands against the night.")),
    (0.17, phrase("You strike only what it lights.")),
    (0.55, phrase("You keep it, and you have never been stronger.")),
    (0.8, phrase("But something has seen the light…")),
)
"""Each caption, after the fraction of the prologue at which it appears."""
CAPTION_SECONDS = 4.5
LESSONS_START, THIEF_APPEARS = 0.25, 0.8
LESSON_PLACES: tuple[HintPlace, ...] = ("full_lantern", "home", "flask")
LANTERN_BOX, OIL_DROPS = Box.around(300, 350, 170, 170), 26
THIEF_MOUTH = (860, 400)
THEFT_STARTS, THEFT_ENDS, LIGHT_DIES, LIGHT_RETURNS = 1.4, 4.4, 5.2, 6.2
"""Seconds into the closing scene."""
_CAPTION_STYLE = theme.TITLE.sized(36).coloured(theme.CREAM)


class PrologueScreen(BattleScreen):
    """A bot picks the cards, so that nothing stops the fight."""

    def __init__(self, app: AppContext) -> None:
        config = app.profile.runs.prologue()
        super().__init__(app, BattleRoute(Run(app.untranslated_content, config), lambda: config))

    @property
    def share(self) -> float:
        return self.run.tick / TICKS_PER_SECOND / (self.run.config.seconds or 1)

    def tick(self) -> bool:
        going = super().tick()
        while self.run.choice:
            self.answer(BOTS[DRAFT_BOT](self.run.tick).choose(self.run))
        return going

    def lesson(self) -> Lesson | None:
        """Leads the player to the flask and home with it, for a flare."""
        if not (self.view.stage and LESSONS_START < self.share < THIEF_APPEARS):
            return None
        hints = {hint.at: hint for hint in self.content.hint.values()}
        found = ((place, place_of(place, self.view)) for place in LESSON_PLACES if place in hints)
        return next((Lesson(hints[place], point) for place, point in found if point), None)

    def mood(self) -> Mood:
        return "boss"

    def interrupt(self) -> None:
        """Does not pause: nothing is at stake, and a new window may lose the focus once."""

    def finish(self) -> None:
        self.app.router.replace(PrologueEndRoute(self.run))

    def command(self, name: str) -> bool:
        if name in ("back", "pause"):
            self.app.to_title()
        return name in ("back", "pause") or super().command(name)

    def draw(self, ui: Ui) -> None:
        app, seconds = self.app, self.run.config.seconds or 1
        draw_thief(ui, app, max(self.share - THIEF_APPEARS, 0) / (1 - THIEF_APPEARS), 0)
        self.keep_heroes_clear(ui)
        self.hud.draw(ui)
        self.lesson_prompt.draw(ui)
        for name, box in self.hud.buttons.items():
            ui.focus.add(FocusTarget(name, box, partial(self.command, name), mouse_only=True))
        for start, text in CAPTIONS:
            age = (self.share - start) * seconds
            if 0 < age < CAPTION_SECONDS:
                draw_caption(ui, tr(text), 124, min(age, CAPTION_SECONDS - age) / 0.5)
        if self.share < LESSONS_START:
            move, dash = (control_name(app, name) for name in ("move", "dash"))
            draw_hint(ui, tr("Move: {move}  ·  Dash: {dash}", move=move, dash=dash))
        elif self.share < THIEF_APPEARS and not self.lesson() and self.view.ultimate_would_land():
            draw_hint(ui, tr("Unleash your ultimate"), control_name(app, "ultimate"))
        ui.focus.name = ui.focus.name or ""
        with ui.see_through(skip := Box(1110, 606, 160, 38)):
            ui.button(skip, tr("Skip"), app.to_title, "back")


class PrologueEndScreen(Screen):
    """The closing scene: the thief drinks the lantern dry, and every card goes with the oil."""

    delays_input = True
    dim_alpha = 0
    fades_in = False

    def __init__(self, app: AppContext, run: Run) -> None:
        super().__init__(app)
        self.shown_run, levels = run, run.view.build.levels
        self._hero, self._level = run.config.hero, run.view.progression.level
        self._cards = [key for key, _ in held_skills(levels) + held_passives(levels)][:24]
        self._cues: list[tuple[float, Cue]] = [(0, "chest_glow")]
        self._cues += [(self._taken_at(i), "banish") for i in range(0, len(self._cards), 2)]
        self._cues += [(LIGHT_DIES, "deal_legendary"), (LIGHT_RETURNS, "unlock")]
        app.audio.play_music(None)

    def update(self, seconds: float) -> None:
        self.app.field.update(seconds * 0.3)
        while self._cues and self._cues[0][0] <= self.age:
            self.app.audio.play_cue(self._cues.pop(0)[1])

    def draw(self, ui: Ui) -> None:
        if self.age < LIGHT_DIES:
            draw_thief(ui, self.app, 1, theme.ease_out(self.age / THEFT_STARTS))
            self._draw_theft(ui)
        ui.rect(
            BLEED, theme.INK, min(max((self.age - THEFT_ENDS) / (LIGHT_DIES - THEFT_ENDS), 0), 1)
        )
        if self.age < LIGHT_RETURNS:
            ui.focus.name = ui.focus.name or ""  # Unfocused, or a late dash would press Skip.
            ui.button(Box(1110, 660, 160, 38), tr("Skip"), self.app.to_title, "back")
            return
        progress = theme.ease_out((self.age - LIGHT_RETURNS) / 1.6)
        flicker = 0.75 + 0.06 * math.sin(ui.time * 7) + 0.05 * math.sin(ui.time * 11.3)
        with ui.moved(alpha=progress):
            ui.rays(
                Box.around(640, 240, 900, 900), theme.ORANGE, 0.4, ui.time * 0.08, fade_out=True
            )
            ui.shape(
                "glow",
                Box.around(640, 240, 700 * progress, 600 * progress),
                theme.ORANGE,
                flicker,
                light=True,
            )
            ui.picture(icons.LANTERN, Box.around(700, 230, 150, 150))
            ui.picture(self.app.art.hero_sprite_id(self._hero), Box.around(570, 250, 150, 150))
            ui.heading(tr("One ember is left"), y=410)
            text = tr("Feed it oil until dawn. Pick cards, grow strong, and take it all back.")
            ui.text(text, Box.around(640, 484, 1000, 70), theme.BODY.sized(23), "centre", wrap=True)
            ui.button(Box.around(640, 580, 300, 54), tr("Continue"), self.app.to_title, main=True)

    def command(self, name: str) -> bool:
        if name in ("back", "pause"):
            self.app.to_title()
        return name in ("back", "pause")

    def _taken_at(self, index: int) -> float:
        return THEFT_STARTS + (THEFT_ENDS - THEFT_STARTS - 0.6) * index / max(len(self._cards), 1)

    def _draw_lantern(self, ui: Ui, oil: float) -> None:
        """Draws the lantern with this much oil, and the stream of it that the thief drinks."""
        box = LANTERN_BOX
        ui.shape("glow", box.inset(-60 - 340 * oil), theme.ORANGE, 0.9 * oil, light=True)
        ui.picture(icons.LANTERN, box, theme.mix(theme.SLATE, theme.WHITE, oil))
        gauge = Box.around(box.cx, 464, 150, 26)
        ui.bar(gauge, oil, theme.mix(theme.DANGER, theme.ORANGE, oil))
        ui.text(tr("OIL") if oil else tr("BLACKOUT"), gauge.inset(8, 0), theme.HUD)
        for index in range(OIL_DROPS if 0 < oil < 1 else 0):
            way = (index / OIL_DROPS + self.age * 0.9) % 1
            x = box.cx + (THIEF_MOUTH[0] - box.cx) * way
            sway = math.sin(way * math.pi) * (70 + 22 * math.sin(index * 2.4))
            y = box.cy + (THIEF_MOUTH[1] - box.cy) * way - sway
            ui.shape("glow", Box.around(x, y, 90, 90), theme.ORANGE, 0.6, light=True)
            ui.gem(x, y, 10 + index % 3 * 4, theme.ORANGE, theme.GOLD)

    def _draw_theft(self, ui: Ui) -> None:
        content, shown = self.content, theme.ease_out(self.age / 0.5)
        lost = min(max((self.age - THEFT_STARTS) / (THEFT_ENDS - THEFT_STARTS - 0.4), 0), 1)
        with ui.moved(alpha=shown):
            self._draw_lantern(ui, 1 - lost)
            caption = tr("{name} drinks it dry.", name=thief_of(content).name)
            draw_caption(ui, caption, 84, 1, theme.DANGER)
            tint = theme.mix(theme.WHITE, theme.STEEL, lost)
            ui.picture(
                self.app.art.hero_sprite_id(self._hero), Box.around(150, 380, 110, 110), tint
            )
            level = tr("LV {level}", level=round(self._level - (self._level - 1) * lost))
            style = theme.HUD_LARGE.sized(32).coloured(theme.mix(theme.GOLD, theme.DANGER, lost))
            ui.text(level, Box.around(150, 464, 200, 40), style, "centre")
            for index, key in enumerate(self._cards):
                turn = index / len(self._cards) * math.tau + self.age * 0.4
                flown = min(max((self.age - self._taken_at(index)) / 0.6, 0), 1) ** 2
                x, y = 250 + math.cos(turn) * 215 * shown, 380 + math.sin(turn) * 215 * shown
                x, y, side = x + (THIEF_MOUTH[0] - x) * flown, y + (THIEF_MOUTH[1] - y) * flown, 50
                card = content.cards[key]
                with ui.moved(x, y, 1 - flown**4):
                    ui.slot(Box.around(0, 0, side, side), icon_of(card), rarity_colours(card).main)


def draw_caption(
    ui: Ui, text: str, y: float, shown: float, colour: theme.Colour = theme.CREAM
) -> None:
    with ui.see_through(Box.around(640, y, 1100, 68)), ui.moved(alpha=min(shown, 1)):
        for side in (-1, 1):
            ui.shape("fade_right", Box(640, y - 34, side * 640, 68), theme.INK, 0.85)
        ui.text(text, Box.around(640, y, 1100, 56), _CAPTION_STYLE.coloured(colour), "centre")


def thief_of(content: Content) -> MonsterDef:
    """Returns the prologue's thief, or else the strongest monster, preferring one that drinks."""
    if name := content.progress.prologue.thief:
        return content.monster[name]

    def menace(monster: MonsterDef) -> tuple[int, bool, float]:
        drinks = any(phase.drinks for phase in monster.phases)
        return RANKS.index(monster.rank), drinks, monster.health

    return max(content.monster.values(), key=menace)


def draw_thief(ui: Ui, app: AppContext, near: float, risen: float) -> None:
    """Draws the thief. `near` slides its shadow in, and `risen` lights it; both run from 0 to
    1."""
    if not near:
        return
    thief = thief_of(app.content).sprite or ""
    near = min(near, 1)
    ui.rect(BLEED, theme.INK, 0.3 * near + 0.55 * risen)
    ui.shape("fade_right", Box(1280, 0, -900 * near, 720), theme.INK)
    x = 1560 - 380 * theme.ease_out(near) - 230 * risen
    box = Box.around(x, 380 + math.sin(ui.time * 2) * 8, 560, 560)
    ui.shape("glow", box.inset(-220), theme.BLOOD, 0.4 * near + 0.4 * risen, light=True)
    ui.rays(box.inset(-320), theme.BLOOD, 0.5 * risen, -ui.time * 0.2, fade_out=True)
    tint = theme.mix(theme.SLATE, theme.WHITE, risen)
    ui.picture(thief, box, tint, frame=int(ui.time * 3) % 2)
