"""Draws one card of a draft: what it is, what it would change, and what it combines with."""

from typing import NamedTuple

from components.choices import CardOffer
from data import hero_kit
from data.content import Content
from data.schema.cards import SkillDef
from game.profile.planner import PlanMark
from game.ui.common.plans import draw_pin, plan_badge
from game.ui.i18n import content_text, stat_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from game.ui.screens.choices.card_frame import (
    ART_HEIGHT,
    draw_card_frame,
    draw_rarity_label,
)
from game.view import View
from systems.draft.preview import EvolutionRecipe, StatChange
from systems.draft.ties import Tie

WIDTH, HEIGHT = 324, 444
NARROW_WIDTH, NARROW_ART_HEIGHT = 260, 120
"""A card narrower than this gives some of its picture to its text, and wraps its links."""
STRIP_HEIGHT, NARROW_STRIP_HEIGHT = 24, 38
ROW_HEIGHT, SECOND_LINE_HEIGHT = 23, 16
MAX_LEVEL_MARKS, MAX_ROWS = 7, 4


class CardLink(NamedTuple):
    """A recipe, duo or set that a card is part of, or the reason for its SYNERGY."""

    label: str
    parts: list[str]
    """Cards, as `KIND.ID`."""
    colour: theme.Colour = theme.CREAM


class CardFace:
    def __init__(
        self,
        view: View,
        offer: CardOffer,
        picked_before: bool = False,
        plan_mark: PlanMark | None = None,
    ) -> None:
        self._plan_mark = plan_mark
        self.offer, self._view, self._picked_before = offer, view, picked_before
        self.preview = view.preview(offer)
        self._recipe = next(
            (r for r in view.recipes() if r.evolution == self.preview.evolves), None
        )
        self._sets = view.sets()
        self._content: Content | None = None

    def badges(self) -> list[tuple[str, theme.Colour]]:
        preview = self.preview
        earned = [
            (preview.level == 1 and not self._picked_before, tr("NEW"), theme.WHITE),
            (preview.level == preview.max_level > 1, tr("MAXED"), theme.GOLD),
            (preview.level > preview.max_level, tr("BEYOND"), theme.ORANGE),
            (bool(preview.tie), tr("SYNERGY"), theme.MINT),
        ]
        planned = [plan_badge(self._plan_mark)] if self._plan_mark else []
        return planned + [(text, colour) for has, text, colour in earned if has]

    def rows(self) -> list[StatChange]:
        """Returns the changes that fit on the card. Losses are kept before gains."""
        changes = self.preview.changes
        kept = sorted(changes, key=stat_text.is_loss, reverse=True)[:MAX_ROWS]
        return [change for change in changes if change in kept]

    def links(self, content: Content) -> list[CardLink]:
        key, card, held = self.offer.key, content.cards[self.offer.key], self._view.build.levels
        tie = self.preview.tie
        links = [_reason(content, tie)] if tie and tie.why != "set" else []
        if isinstance(card, SkillDef) and card.evolves:
            parts = [f"skill.{card.evolves.base}", f"perk.{card.evolves.catalyst}"]
            links.append(CardLink(tr("Evolves {name}", name=content.cards[parts[0]].name), parts))
        elif (recipe := self._recipe or self._own_recipe(content)) and not (
            tie and tie.why == "evolution"
        ):
            other = recipe.perk if key == recipe.skill else recipe.skill
            label = f"+ {content.cards[other].name} → {content.cards[recipe.evolution].name}"
            links.append(CardLink(label, [other]))
        if key in hero_kit.own_perks(content, hero := self._view.hero.id):
            links.append(CardLink(tr("{name} only", name=content.hero[hero].name), [], theme.GOLD))
        elif len(card.requires) > 1:
            providers = ([k for k in held if tag in content.cards[k].tags] for tag in card.requires)
            links.append(CardLink(tr("Duo"), [keys[0] for keys in providers if keys][:3]))
        for name, group in content.set.items():
            if key in group.pieces:
                count = self._sets.get(name, 0) + (key not in held)
                link = CardLink(f"{group.name} {count}/{len(group.pieces)}", list(group.pieces[:3]))
                if tie and tie.through == f"set.{name}":
                    links.insert(0, link._replace(colour=theme.MINT))
                else:
                    links.append(link)
        return links

    def draw(self, ui: Ui, content: Content, box: Box, focused: bool) -> None:
        card, rarity = content.cards[self.offer.key], self.offer.rarity
        if content is not self._content:
            self._content, self._links = content, self.links(content)[:2]
            preview = self.preview
            self._description = content_text.description_text(
                content, card, preview.described_at, preview.numbers
            )
        colours = rarity_colours(card, rarity)
        name = content_text.name_at(card, rarity)
        narrow = box.w < NARROW_WIDTH
        art_height = NARROW_ART_HEIGHT if narrow else ART_HEIGHT
        strip = NARROW_STRIP_HEIGHT if narrow else STRIP_HEIGHT
        strips_height = len(self._links) * strip
        area = draw_card_frame(
            ui, box, colours, rarity, icon_of(card), name, focused, strips_height, art_height
        )
        area = area.inset(-6, 0) if narrow else area
        draw_rarity_label(
            ui,
            box,
            tr("Curse") if colours is theme.CURSED else tr(content_text.RARITY_LABELS[rarity]),
            colours,
        )
        # Picks of different names stack, so the name that they share is shown too.
        kind = content_text.card_kind_label(card) if name == card.name else card.name
        self._draw_level(ui, area.row(6, 24), kind, colours, narrow)
        table = self._draw_changes(ui, content, area, narrow)
        text_box = Box(area.x, area.y + 32, area.w, table.y - area.y - 34)
        ui.text(self._description, text_box.inset(4, 0), theme.BODY.sized(21), "centre", wrap=True)
        for index, link in enumerate(self._links):
            self._draw_link(
                ui,
                content,
                box.inset(8).row(art_height - strip * (index + 1), strip),
                link,
            )
        self._draw_badges(ui, box)
        if self._plan_mark == "pinned":
            draw_pin(ui, box, 40)

    def _draw_changes(self, ui: Ui, content: Content, area: Box, narrow: bool) -> Box:
        """Draws the table at the bottom of `area`, and returns its box. On a narrow card, numbers
        that do not fit beside their label go below it."""
        margin, style = (5, theme.SMALL.sized(14)) if narrow else (10, theme.SMALL.sized(17))
        rows = []
        for change in self.rows():
            label, numbers = stat_text.change_label(content, change), numbers_text(change)
            needed = narrow and ui.measure(label, style).width + ui.measure(numbers, style).width
            rows.append((label, numbers, SECOND_LINE_HEIGHT * (needed > area.w - 2 * margin - 8)))
        height = sum(ROW_HEIGHT + drop for _, _, drop in rows)
        table = area.row(area.h - height - 6, height + 4)
        if rows:
            ui.panel(table, theme.INK, theme.INK)
        line = table.inset(margin, 0).row(2, ROW_HEIGHT)
        for label, numbers, drop in rows:
            used_width = ui.text(numbers, line.shifted(0, drop), style, "right")
            room = line if drop else line.column(0, line.w - round(used_width) - 6)
            ui.text(label, room, style if narrow else theme.SMALL)
            line = line.shifted(0, ROW_HEIGHT + drop)
        return table

    def _own_recipe(self, content: Content) -> EvolutionRecipe | None:
        """Returns the evolution of a skill that the hero does not have yet."""
        for name, skill in content.skill.items():
            if skill.evolves and f"skill.{skill.evolves.base}" == self.offer.key:
                return EvolutionRecipe(
                    f"skill.{name}", self.offer.key, f"perk.{skill.evolves.catalyst}", False, False
                )
        return None

    def _draw_level(
        self, ui: Ui, line: Box, kind: str, colours: theme.ColourRamp, narrow: bool
    ) -> None:
        level, max_level = self.preview.level, self.preview.max_level
        text = tr("Lv {level}", level=f"{level - 1} → {level}" if level > 1 else level)
        ui.text(f"{kind}  ·  {text}" if max(level, max_level) > 1 else kind, line, theme.LABEL)
        held = theme.STEEL if colours.main == theme.SILVER else colours.main
        for index in range(max_level if 1 < max_level <= MAX_LEVEL_MARKS and not narrow else 0):
            x = line.right - 9 - (max_level - 1 - index) * (19 if max_level <= 5 else 13)
            if index < level:
                ui.gem(x, line.cy, 14, theme.WHITE if index == level - 1 else held)
            else:
                ui.gem(x, line.cy, 14, theme.SLATE, theme.INK)

    def _draw_link(self, ui: Ui, content: Content, line: Box, link: CardLink) -> None:
        ui.rect(line, theme.INK, 0.78)
        if link.colour != theme.CREAM:
            ui.rect(line, link.colour, 0.16)
        held, wraps = self._view.build.levels, line.h > STRIP_HEIGHT
        for index, part in enumerate(link.parts):
            cell = Box(line.right - 8 - (len(link.parts) - index) * 24, line.cy - 10, 20, 20)
            has = part in held or part == self.offer.key
            ui.picture(icon_of(content.cards[part]), cell, alpha=1 if has else 0.6)
            ui.rect(cell.row(20, 2), theme.LIME if has else theme.SLATE)
        margin = 4 if wraps else 8
        area = line.column(margin, line.w - 2 * margin - 2 - len(link.parts) * 24)
        style = theme.LABEL.sized(14).coloured(link.colour)
        ui.text(link.label, area, style, "centre" if wraps else "left", wrap=wraps)

    def _draw_badges(self, ui: Ui, box: Box) -> None:
        y = box.y + 40
        for text, colour in self.badges():
            if colour == theme.MINT:
                ui.tag(box.right + 8, box.y + 40, f"↑ {text}", colour, anchor=1)
            else:
                ui.tag(box.x - 8, y, text, colour, anchor=0)
                y += 30


def _reason(content: Content, tie: Tie) -> CardLink:
    name = content.cards[tie.partner].name
    match tie.why:
        case "evolution":
            label = f"+ {name} → {content.cards[tie.through].name}"
        case "builds on":
            label = tr("Builds on {name}", name=name)
        case "feeds":
            label = tr("Feeds {name}", name=name)
        case _:
            label = tr("Your {name} build", name=content.entry(tie.through).name)
    return CardLink(label, [tie.partner], theme.MINT)


def numbers_text(change: StatChange) -> RichText:
    colour = theme.DANGER if stat_text.is_loss(change) else theme.LIME
    after = stat_text.format_change(change, change.after), colour
    if change.before is None:
        return (after,)
    return (stat_text.format_change(change, change.before), theme.SILVER), (" → ", None), after
