"""The draft: the player picks one of the cards offered."""

import math

from components.choices import Answer, DraftChoice
from data.schema.fields import RARITIES, Rarity
from game.ui.audio import Cue
from game.ui.common.card_icons import draw_build_strip
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.i18n.opening_text import opened_text
from game.ui.kit import theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from game.ui.routes.run import ChoiceHost
from game.ui.screens.choices.card_face import HEIGHT, WIDTH, CardFace
from game.ui.screens.choices.drawback_plate import ICON_MIDDLE, PLATE_HEIGHT, draw_drawback_plate
from game.ui.screens.choices.patron_line import CORNER, TOP_CORNER, PatronLines

GLOW_SECONDS, BURST_SECONDS = 1.2, 0.35
"""The two phases of a chest's opening animation."""
DEAL_SECONDS, STAGGER = 0.24, 0.07
FOCUS_RISE = 12
CARDS_AREA = Box(12, 130, 1256, HEIGHT)
DRAWBACK_CARD_HEIGHT = 420
BUTTONS = Box(0, 598, 1280, 40).spread(2, 270, 24)
CORNER_BUTTONS = [Box(998, 58, 270, 40), Box(998, 12, 270, 40)]
"""Where the buttons go when drawbacks take their row."""
_DEAL_CUES: dict[Rarity, Cue] = {
    "common": "deal_common",
    "uncommon": "deal_uncommon",
    "rare": "deal_rare",
    "epic": "deal_epic",
    "legendary": "deal_legendary",
}


def card_boxes(count: int) -> list[Box]:
    """The cards narrow, and close up, when too many are dealt to fit at their full width."""
    gap = 40 if count * (WIDTH + 40) <= CARDS_AREA.w else 18
    return CARDS_AREA.spread(count, min(WIDTH, (CARDS_AREA.w + gap) // count - gap), gap)


class DraftScreen(ChoiceScreen):
    def __init__(self, app: AppContext, battle: ChoiceHost) -> None:
        super().__init__(app, battle)
        self.banishing = False
        self._read_cards()
        self._chest = self.content.draft[self.choice.draft].chest
        self._dealt_at = GLOW_SECONDS + BURST_SECONDS if self._chest else 0.0
        self._cues: list[tuple[float, Cue]] = [
            (0, "draft"),
            (self._dealt_at, _DEAL_CUES[self._best_rarity]),
        ]
        if self._chest:
            self._cues[:1] = [(0, "chest_glow"), (GLOW_SECONDS, "chest_open")]

    @property
    def revealed(self) -> bool:
        return self.age >= self._dealt_at

    def update(self, seconds: float) -> None:
        if self.run.choice is not self.choice and isinstance(self.run.choice, DraftChoice):
            self._deal_again()  # In a room, new cards come some time after the answer.
        while self._cues and self._cues[0][0] <= self.age:
            self.app.audio.play_cue(self._cues.pop(0)[1])
        for index, rise in enumerate(self._rises):
            goal = FOCUS_RISE if self.focus.name == f"card {index}" else 0
            self._rises[index] += (goal - rise) * min(seconds * 20, 1)

    def capture(self, control: object) -> bool:
        """Any press skips a chest's animation, and restarts the input delay."""
        if self.revealed:
            return False
        self._dealt_at, self._cues = self.age, [(self.age, _DEAL_CUES[self._best_rarity])]
        self.restart_input_delay()
        return True

    def command(self, name: str) -> bool:
        if name == "back" and self.banishing:
            self.banishing = False
            return True
        return super().command(name)

    def give(self, answer: Answer) -> None:
        super().give(answer)
        if answer.verb == "pick" and self.drawbacks:
            self.app.audio.play_cue("drawback")
        if answer.verb != "pick":
            self.banishing = False
            self.app.audio.play_cue("reroll" if answer.verb == "reroll" else "banish")
            if self.run.choice is not self.choice:
                self._deal_again()

    def draw(self, ui: Ui) -> None:
        content, draft = self.content, self.content.draft[self.choice.draft]
        if self.banishing:
            ui.heading(tr("Banish"), tr("Choose a card to take out of this run"), theme.DANGER, 38)
        else:
            subtitle = description_text(content, draft) or self._subtitle()
            ui.heading(draft.name.upper(), subtitle, y=38)
        if not self.revealed:
            self._draw_chest(ui)
            return
        boxes = card_boxes(len(self.faces))
        for index, (box, face) in enumerate(zip(boxes, self.faces, strict=True)):
            key = f"slot {index + 1}"
            press = self.offer(Answer("banish" if self.banishing else "pick", index))
            whole = box.row(0, DRAWBACK_CARD_HEIGHT + PLATE_HEIGHT) if self.drawbacks else box
            focused = ui.focus.add(FocusTarget(f"card {index}", whole, press, shortcut=key))
            progress = theme.ease_out((self.age - self._dealt_at - index * STAGGER) / DEAL_SECONDS)
            with ui.moved(0, 70 * (1 - progress) - self._rises[index], progress):
                if self.drawbacks:
                    box = box.row(0, DRAWBACK_CARD_HEIGHT)
                    plate = whole.row(DRAWBACK_CARD_HEIGHT, PLATE_HEIGHT)
                    draw_drawback_plate(ui, content, plate, self.drawbacks[index], focused)
                face.draw(ui, content, box, focused)
                if self.banishing and focused:
                    ui.rect(box.inset(8), theme.BLOOD, 0.3)
                cap_x = box.x + ICON_MIDDLE if self.drawbacks else box.cx
                if not ui.keycap(cap_x, whole.bottom + 1, key, 30) and focused:
                    ui.keycap(cap_x, whole.bottom + 1, "confirm", 30)
            if focused and not self.banishing:
                self._patrons.draw(ui, index, TOP_CORNER if self.drawbacks else CORNER)
        if draft.rerolls:
            self._draw_buttons(ui)
        draw_build_strip(ui, self.app, self.view)

    def _subtitle(self) -> RichText:
        if self.choice.draft != self.content.rules.levels.draft:
            return tr("Choose one") if self.revealed else ""
        level = tr("Level {level}", level=self.view.progression.level)
        if news := [opened_text(one.what) for one in self.view.openings_of_level()]:
            return (f"{level}  ·  ", None), ("  ·  ".join(news), theme.LIME)
        return f"{level}  ·  {tr('Choose one')}"

    def _deal_again(self) -> None:
        self._read_cards()
        self._dealt_at = self.age
        self._cues = [(self.age + STAGGER, _DEAL_CUES[self._best_rarity])]

    def _read_cards(self) -> None:
        assert isinstance(self.run.choice, DraftChoice)
        self.choice = self.run.choice
        known = self.app.profile.collection.ever_picked
        marks = self.app.profile.planner.marks()
        self.faces = [
            CardFace(self.view, card, known(card.key), marks.get(card.key))
            for card in self.choice.cards
        ]
        self.drawbacks = self.view.drawbacks(self.choice)
        self._patrons = PatronLines(self.app, [c.key for c in self.choice.cards], self.run.tick)
        self._rises = [0.0] * len(self.faces)
        self._best_rarity: Rarity = max(
            (card.rarity for card in self.choice.cards), key=RARITIES.index
        )

    def _draw_buttons(self, ui: Ui) -> None:
        choice = self.choice
        reroll, banish = CORNER_BUTTONS if self.drawbacks else BUTTONS
        cost = tr("{gold} gold", gold=format_amount(choice.reroll_price))
        if choice.free_rerolls:
            cost = tr("{count} free", count=choice.free_rerolls)
        ui.button(reroll, tr("Reroll"), self.offer(Answer("reroll")), "reroll", cost)
        can = any(self.run.can(Answer("banish", index)) for index in range(len(self.faces)))
        label = tr("Cancel") if self.banishing else tr("Banish")
        left = tr("{count} left", count=choice.banishes)
        ui.button(banish, label, self._toggle_banishing if can else None, "banish", left)

    def _toggle_banishing(self) -> None:
        self.banishing = not self.banishing
        self.focus.name = "card 0"

    def _draw_chest(self, ui: Ui) -> None:
        charge = min(self.age / GLOW_SECONDS, 1)
        burst = max(self.age - GLOW_SECONDS, 0) / BURST_SECONDS
        colour = theme.mix(theme.ORANGE, theme.RARITY[self._best_rarity].main, charge**4)
        size = 300 + 420 * charge + 900 * burst
        ui.rays(Box.around(640, 370, size, size).inset(-size / 3), colour, charge, self.age, True)
        ui.shape("glow", Box.around(640, 370, size, size), colour, 0.4 + 0.6 * charge, light=True)
        shake = 0 if burst else math.sin(self.age * 55) * 9 * charge**2
        box = Box.around(640 + shake, 370, 200, 200)
        ui.picture(self._chest or "", box)
        ui.picture(self._chest or "", box, alpha=charge**5, silhouette=True)
        if burst and self.app.settings.flashes:
            ui.rect(BLEED, theme.WHITE, 0.5 * math.sin(burst * math.pi))
        ui.text(tr("Press anything to skip"), Box(0, 600, 1280, 24), theme.SMALL, "centre")
