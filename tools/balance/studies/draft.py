"""`balance draft`: previews every card, and measures the odds at which cards are dealt."""

import io
from collections import Counter

from PIL import Image

from data import sprite_clips
from data.descriptions import describe
from data.schema.cards import CardDef, PerkDef, SkillDef
from data.schema.fields import RARITIES
from game import Content, Start, make_config
from systems.draft.owned_cards import bound_skills, starting_kit, top_grant
from tools.balance.estimates import Estimate, share_of
from tools.balance.report.parts import (
    EstimateCell,
    LineChart,
    ReportCard,
    ReportSection,
    ReportTable,
    Row,
    StudyReport,
    format_value,
)
from tools.balance.report.provenance import describe_packs, pluralise, provenance
from tools.balance.run_matrix import ALL, resolve_ids
from tools.balance.trials.draft_sample import DraftSample, DraftSampleResult
from tools.balance.work.executor import JobExecutor

LEVELS = (2, 5, 10, 15, 20, 25, 30, 40)
KINDS = ("upgrade", "skill", "perk", "enhancement")


def study_draft(
    executor: JobExecutor, content: Content, names: list[str], seed: int, hands: int
) -> StudyReport:
    heroes = resolve_ids("hero", names or [ALL], content.hero)
    cases = [(level, hero) for level in LEVELS for hero in heroes]
    jobs = [
        DraftSample(
            config=make_config(content, hero=hero, seed=seed + n, start=Start(level=level)),
            hands=hands,
        )
        for n, (level, hero) in enumerate(cases)
    ]
    samples = executor.run_all("batches of hands", content, jobs)
    about = (
        f"{pluralise(hands, 'hand')} for every hero at each of {len(LEVELS)} levels, holding"
        f" only their starting skills; {describe_packs(content)}."
    )
    report = StudyReport("The draft", about, provenance(content))
    count = len(heroes)
    _add_odds(report, {lv: samples[n * count : (n + 1) * count] for n, lv in enumerate(LEVELS)})
    _add_cards(report, content, samples)
    return report


def _add_odds(report: StudyReport, by_level: dict[int, list[DraftSampleResult]]) -> None:
    rarities = {lv: _shares([one.rarities for one in d], RARITIES) for lv, d in by_level.items()}
    kinds = {lv: _shares([one.kinds for one in d], KINDS) for lv, d in by_level.items()}
    report.findings["odds"] = [
        {"level": lv, "rarities": rarities[lv], "kinds": kinds[lv], "rolled": dealt[0].rolled}
        for lv, dealt in by_level.items()
    ]
    note = "Of the new cards dealt, counting the bag, the promise of an epic and empty rarities."
    for title, about, names, shares in (
        ("Rarity by level", note, RARITIES, rarities),
        ("Kind by level", "Of all cards dealt.", KINDS, kinds),
    ):
        rows: list[Row] = [
            (level, *(EstimateCell(odds[name], "share") for name in names))
            for level, odds in shares.items()
        ]
        lines = {name: {level: odds[name] for level, odds in shares.items()} for name in names}
        plot = LineChart("level", "cards dealt", "share", dict(lines))
        report.sections.append(
            ReportSection(title, about, ReportTable(["level", *names], rows), [plot])
        )


def _shares(counts: list[dict[str, int]], names: tuple[str, ...]) -> dict[str, Estimate]:
    total = sum(map(Counter, counts), Counter[str]())
    return {name: share_of(total[name], total.total()) for name in names}


def _add_cards(report: StudyReport, content: Content, samples: list[DraftSampleResult]) -> None:
    hands = sum(one.hands for one in samples)
    kits = {key for hero in content.hero for key in starting_kit(content, hero)}
    bound = bound_skills(content)
    found, shown = [], dict[str, list[ReportCard]]()
    for key, card in sorted(content.cards.items(), key=lambda pair: _rarity_index(pair[1])):
        unseen = (
            isinstance(card, SkillDef) and not card.evolves and (key in bound or not card.weight)
        )
        if unseen and key not in kits:
            continue
        kind, rarity = _card_kind(card), getattr(card, "rarity", "any")
        top = 1 if kind == "spare" else top_grant(card)
        levels = [describe(content, card, level) for level in range(1, top + 1)]
        dealt = share_of(sum(one.cards.get(key, 0) for one in samples), hands)
        found.append(
            {"card": key, "name": card.name, "kind": kind, "rarity": rarity, "tags": card.tags}
            | {"levels": ["".join(span.text for span in level) for level in levels]}
            | {"in_hands": dealt}
        )
        odds = f"in {format_value(dealt.value, 'share')} of hands" if dealt.value else "in no hand"
        spans = [[(span.text, span.highlight) for span in level] for level in levels]
        footer = " · ".join(filter(None, (rarity, odds, ", ".join(card.tags))))
        preview = ReportCard(card.name, key, rarity, _icon_png(content, card), spans, footer)
        shown.setdefault(kind, []).append(preview)
    report.findings["cards"] = found
    for kind in sorted(shown, key=lambda kind: -len(shown[kind])):
        report.sections.append(ReportSection(f"{kind.capitalize()}s", cards=shown[kind]))


def _rarity_index(card: CardDef) -> int:
    return RARITIES.index(card.rarity) if isinstance(card, SkillDef | PerkDef) else 0


def _card_kind(card: CardDef) -> str:
    if isinstance(card, SkillDef):
        return "evolution" if card.evolves else "skill"
    return card.kind if isinstance(card, PerkDef) else "enhancement"


def _icon_png(content: Content, card: CardDef) -> bytes | None:
    if card.icon is None:
        return None
    png = io.BytesIO()
    Image.fromarray(sprite_clips.pixels(content.sprite[card.icon], content.palette)[0]).save(
        png, "png"
    )
    return png.getvalue()
