"""Turns parsed packs into `Content`: order them, merge their tables, validate and check."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from data.content import Content
from data.loading.blame import ProblemReporter
from data.loading.checks import entry_faults, entry_warnings, playability_faults, unused_warnings
from data.loading.diagnostics import Diagnostic, DiagnosticLog
from data.loading.kinds import CONTENT_SPEC, KINDS
from data.loading.load_order import absent_optional_packs, in_load_order
from data.loading.nodes import TomlNode
from data.loading.packs import Pack
from data.loading.settings import setting_values, with_settings
from data.loading.tables.layering import EntryKey, EntryLayers
from data.loading.tables.leaving_out import LeftOut, leave_out
from data.loading.tables.removal import apply_removals
from data.loading.tables.translations import current_translations
from data.loading.validation import validate
from data.schema.pack_settings import SettingValues


@dataclass(frozen=True)
class LoadResult:
    content: Content
    warnings: tuple[Diagnostic, ...]
    authors: dict[str, tuple[str, ...]]
    """For each `KIND.ID`, the pack that defined it, then those that changed it."""
    removed_by: dict[str, str]
    """For each `KIND.ID` that is gone, the pack whose removal took it."""
    nodes: dict[EntryKey, TomlNode]
    """Each entry's merged table, which knows the line of each value."""
    left_out: dict[EntryKey, LeftOut]
    """The entries that need an absent optional pack, or that `only_if` switches off."""


def assemble(
    packs: Sequence[Pack],
    log: DiagnosticLog,
    disabled: Collection[str] = (),
    settings: SettingValues | None = None,
) -> LoadResult:
    """`packs` starts with the base. Raises `ContentError` if there is any fault."""
    for pack in packs:
        log.add(pack.faults)
        log.add_warnings(pack.files.warnings)
    ordered = in_load_order(packs, disabled, log)
    values: SettingValues = {}
    left_out: dict[EntryKey, LeftOut] = {}
    for index, pack in enumerate(ordered[1:], 1):
        if own := setting_values(pack, (settings or {}).get(pack.id, {}), log):
            values[pack.id] = own
        absent = absent_optional_packs(pack, ordered, log)
        ordered[index], gone = leave_out(with_settings(pack, own, log), absent, log)
        left_out |= gone
    layers = EntryLayers(ordered, log)
    entries, removals = apply_removals(layers.entries(), layers.removed, log)
    order = [pack.id for pack in ordered]
    entries |= current_translations(entries, order)
    root = _group_by_kind(entries, packs[0].documents[0].with_value(None))

    reporter = ProblemReporter(root, layers, log)
    content, mismatches = validate(Content, root, CONTENT_SPEC)
    reporter.report_mismatches(mismatches)
    if content is None:
        # The valid entries can still be checked, so that every fault shows at once.
        broken = {key_path[:2] for key_path, _, _ in mismatches}
        valid = {key: node for key, node in entries.items() if key not in broken}
        content, _ = validate(Content, _group_by_kind(valid, root), CONTENT_SPEC)
    if content is not None:
        reporter.report_faults(entry_faults(content, root.table["palette"].table))
        if not log.faults:
            reporter.report_faults(playability_faults(content))
    log.raise_if_failed()
    assert content is not None
    if len(ordered) > 1:
        reporter.report_warnings(entry_warnings(content))
        written = (document for pack in packs[1:] for document in pack.documents)
        reporter.report_warnings(unused_warnings(content, written))

    paths = tuple(pack.path for pack in ordered[1:])
    versions = {pack.id: pack.manifest.version for pack in ordered[1:]}
    about_packs = {"packs": tuple(order[1:]), "pack_paths": paths, "pack_settings": values}
    return LoadResult(
        content.model_copy(update=about_packs | {"pack_versions": versions}),
        tuple(log.warnings),
        {".".join(key): layers.authors(key) for key in entries},
        {".".join(key): node.file.pack for key, node in removals.items()},
        entries,
        left_out,
    )


def _group_by_kind(entries: dict[EntryKey, TomlNode], base: TomlNode) -> TomlNode:
    kinds = {kind: TomlNode({}, base.file, (kind,)) for kind in KINDS}
    for (kind, name), node in entries.items():
        kinds[kind].value[name] = node
    return base.with_value(kinds)
