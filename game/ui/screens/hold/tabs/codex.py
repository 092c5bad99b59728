"""The codex: everything that the player has met, and the recipes of evolutions."""

from data.schema.creatures import HeroDef, MonsterDef
from data.schema.fields import Entry
from data.schema.relics import RelicDef
from data.schema.siege.gear import GearDef
from data.schema.siege.towers import TowerForm
from game.profile import CodexEntry
from game.ui.common.gear import legendary_notes
from game.ui.common.hero_rule import draw_skill_row
from game.ui.common.rewards.purchases import unlock_instructions
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.common.tabbed_screen import FOOTER, Tab
from game.ui.common.threats import draw_matchup_lists, draw_threat_list
from game.ui.context import AppContext
from game.ui.i18n.content_text import RARITY_LABELS, description_text, drawback_text, kind_label
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.tabs import tabs
from game.ui.kit.widgets import Paginator, Ui

CHAPTERS = {
    "skills": (phrase("Skills"), ("skill",)),
    "evolutions": (phrase("Evolutions"), ()),
    "perks": (phrase("Perks"), ("perk", "enhancement", "set")),
    "heroes": (phrase("Heroes"), ("hero",)),
    "relics": (phrase("Relics"), ("relic",)),
    "monsters": (phrase("Monsters"), ("monster",)),
    "world": (phrase("The world"), ("stage", "landmark", "buff")),
    "siege": (phrase("Siege"), ("map", "tower", "branch", "gear", "affix")),
}
_GRIDS = {
    "evolutions": (6, 3),
    "perks": (6, 10),
    "relics": (5, 8),
    "monsters": (6, 9),
    "siege": (6, 9),
}
UNKNOWN = "? ? ?"


class CodexTab(Tab):
    label, icon = phrase("Codex"), icons.BOOK

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._open(next(iter(CHAPTERS)))

    def reload(self) -> None:
        kinds = self.profile.collection.codex()
        self._all = {listed.key: listed for entries in kinds.values() for listed in entries}
        lock = self.profile.collection.unlock_options
        self._locks = {key: lock(key) for key, listed in self._all.items() if listed.locked}
        self._chapters = {
            name: [listed for kind in held for listed in kinds[kind] if not _is_evolution(listed)]
            for name, (_, held) in CHAPTERS.items()
        } | {"evolutions": list(filter(_is_evolution, kinds["skill"]))}
        for entries in self._chapters.values():
            entries.sort(key=lambda listed: (not listed.met, listed.locked))

    def draw(self, ui: Ui, box: Box) -> None:
        grid, entries = box.column(0, 780), self._chapters[self._chapter]
        ui.panel(grid, theme.SLATE, theme.NIGHT, 0.96)
        labels = {name: tr(label) for name, (label, _) in CHAPTERS.items()}
        tabs(ui, grid.inset(18, 0).row(14, 36), "chapter", labels, self._chapter, self._open)
        cells = self._pages.cells(ui, grid.inset(18, 0).row(64, box.h - 76), entries)
        for cell, listed in cells:
            if self._chapter == "evolutions":
                ui.panel(cell, theme.SLATE)
                self._draw_recipe(ui, cell.inset(10, 4), listed.recipes[0], named=False)
            else:
                self._draw_slot(ui, cell, listed.key)
            if ui.focus.add(FocusTarget(listed.key, cell)):
                self._selected = listed.key
                ui.focus_ring(cell)
        if cells:
            shown = {listed.key: listed for _, listed in cells}
            self._draw_details(ui, box.column(792), shown.get(self._selected, cells[0][1]))
        met = sum(listed.met for listed in self._all.values())
        text = tr("Met: {count} of {all}", count=met, all=len(self._all))
        ui.text(text, FOOTER, theme.BODY.coloured(theme.CREAM), "centre")

    def _open(self, chapter: str) -> None:
        self._chapter, self._selected = chapter, ""
        self._pages: Paginator = Paginator("codex", *_GRIDS.get(chapter, (4, 6)))

    def _is_met(self, key: str) -> bool:
        return key not in self._all or self._all[key].met

    def _draw_picture(self, ui: Ui, box: Box, key: str, always_shown: bool = False) -> None:
        shown, entry = always_shown or self._is_met(key), self.content.entry(key)
        ui.picture(icon_of(entry), box, theme.WHITE if shown else theme.SLATE, silhouette=not shown)

    def _draw_slot(self, ui: Ui, box: Box, key: str, always_shown: bool = False) -> None:
        shown = always_shown or self._is_met(key)
        edge = rarity_colours(self.content.entry(key)).dark if shown else theme.PANEL
        ui.panel(box, edge, theme.PANEL if shown else theme.INK)
        self._draw_picture(
            ui, box.inset(1 if box.w < 60 else 4 if box.w < 100 else 16), key, always_shown
        )
        if key in self._all and self._all[key].locked:
            draw_padlock(ui, box.right - 13, box.bottom - 15)

    def _draw_recipe(self, ui: Ui, box: Box, recipe: tuple[str, str, str], named: bool) -> None:
        """The ingredients are always shown, so that a recipe can be followed before it is met."""
        step = box.w / 3 if named else (box.w - 56) / 2
        left = box.x + (step / 2 if named else 28)
        for index, key in enumerate(recipe):
            x = round(left + index * step)
            self._draw_slot(ui, Box.around(x, box.y + 30, 56, 56), key, always_shown=index < 2)
            if index < 2:
                sign = Box.around(x + step / 2, box.y + 30, 26, 30)
                ui.text("+→"[index], sign, theme.HEADING.coloured(theme.GOLD), "centre")
            if named:
                name = self.content.entry(key).name if index < 2 or self._is_met(key) else UNKNOWN
                text_box = Box.around(x, box.y + 78, step - 4, 38)
                ui.text(name, text_box, theme.LABEL.coloured(theme.SILVER), "centre", wrap=True)

    def _draw_relic_terms(self, ui: Ui, area: Box, relic: RelicDef) -> None:
        ui.text(tr("DRAWBACK"), area.row(0, 24), theme.LABEL.coloured(theme.DANGER), "centre")
        text = drawback_text(self.content, relic)
        ui.text(text, area.row(24, 64), theme.BODY, "centre", wrap=True)
        price = tr("{gold} gold", gold=format_amount(relic.price))
        ui.text(price, area.row(100, 28), theme.HEADING.coloured(theme.GOLD), "centre")

    def _draw_details(self, ui: Ui, box: Box, listed: CodexEntry) -> None:
        content, entry = self.content, self.content.entry(listed.key)
        colours = rarity_colours(entry) if listed.met else theme.RARITY["common"]
        ui.panel(box, colours.dark, theme.NIGHT, 0.96)
        art, area = box.inset(4).row(0, 150), box.inset(22, 0)
        ui.rect(art, theme.mix(colours.dark, theme.INK, 0.7))
        ui.rays(art, colours.main, 0.35 if listed.met else 0.1, ui.time * 0.1)
        self._draw_picture(ui, art.inset(14), listed.key)
        ui.text(entry.name if listed.met else UNKNOWN, area.row(160, 40), theme.NAME, "centre")
        rarity = getattr(entry, "rarity", None)
        kinds = [tr(RARITY_LABELS[rarity])] if rarity else []
        kinds.append(kind_label(self.app.content, listed.key))
        ui.text(
            "  ·  ".join(kinds), area.row(200, 22), theme.LABEL.coloured(colours.light), "centre"
        )
        text = description_text(content, entry) if listed.met else tr("You have not met this yet.")
        ui.text(text, area.row(224, 122), theme.BODY, "centre", wrap=True)
        if lock := self._locks.get(listed.key):
            instructions = "  ·  ".join(
                [tr("Locked"), " ".join(unlock_instructions(content, listed.key, lock))]
            )
            ui.text(
                instructions,
                area.row(348, 44),
                theme.SMALL.coloured(theme.ORANGE),
                "centre",
                wrap=True,
            )
        elif listed.met and (role := _monster_role(entry)):
            ui.text(role[0], area.row(350, 28), theme.HEADING.coloured(theme.GOLD), "centre")
            ui.text(role[1], area.row(380, 100), theme.BODY.sized(17), "centre", wrap=True)
        if listed.met and isinstance(entry, MonsterDef):
            top = 480 if _monster_role(entry) else 394 if lock else 352
            draw_threat_list(ui, area.row(top, box.h - top - 8), content, entry)
        if listed.met and isinstance(entry, TowerForm):
            draw_matchup_lists(ui, area.row(396, 150), content, entry)
        if listed.met and isinstance(entry, RelicDef):
            self._draw_relic_terms(ui, area.row(394 if lock else 352, 130), entry)
        if isinstance(entry, GearDef):
            ui.text(
                legendary_notes(content, listed.key),
                area.row(356, 170),
                theme.SMALL,
                "centre",
                wrap=True,
            )
        pieces = [content.entry(key).name for key in getattr(entry, "pieces", ())]
        ui.text(
            "\n+ ".join(pieces), area.row(400, 120), theme.HEADING.sized(20), "centre", wrap=True
        )
        if isinstance(entry, HeroDef) and listed.met:
            self._draw_weapons(ui, area.row(396, 150) if lock else area.row(352, 194), entry)
        if listed.recipes:
            recipe = listed.recipes[int(ui.time / 3) % len(listed.recipes)]
            ui.shape("fade_right", area.row(396, 2), theme.BRONZE)
            how = tr("A skill at its last level evolves with its perk.")
            ui.text(how, area.row(404, 26), theme.SMALL, "centre")
            self._draw_recipe(ui, area.row(438, 100), recipe, named=True)

    def _draw_weapons(self, ui: Ui, box: Box, hero: HeroDef) -> None:
        height = box.h // max(len(hero.attacks), 2)
        for index, name in enumerate(hero.attacks):
            role = tr("Weapon") if self.profile.collection.owns(f"skill.{name}") else tr("Locked")
            draw_skill_row(ui, self.content, box.row(index * height, height), name, role)


def _monster_role(entry: Entry) -> tuple[str, str] | None:
    """Returns the name of a monster's part in the horde, and what that means."""
    if not isinstance(entry, MonsterDef):
        return None
    if entry.chaff:
        return tr("Chaff"), tr(
            "Chaff die in one hit, all night. Shots pass through them, and a flare burns them all."
        )
    if entry.drinks or any(phase.drinks for phase in entry.phases):
        return tr("Drinker"), tr(
            "A drinker goes for the lantern, and drains its oil until it is killed or stunned."
        )
    return None


def _is_evolution(listed: CodexEntry) -> bool:
    return any(listed.key == evolution for _, _, evolution in listed.recipes)
