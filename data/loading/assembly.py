"""From packs to `Content`, step by step."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from data.content import Content
from data.loading.checks import entry_faults, entry_warnings, playability_faults
from data.loading.diagnostics import Diagnostic, DiagnosticLog, Problem
from data.loading.kinds import CONTENT_SPEC, KINDS
from data.loading.load_order import in_load_order
from data.loading.nodes import TomlNode
from data.loading.packs import Pack
from data.loading.tables.layering import EntryKey, EntryLayers
from data.loading.tables.removal import without
from data.loading.toml_lines import KeyPath
from data.loading.validation import author, follow, validate
from data.schema.manifest import BASE


@dataclass(frozen=True)
class LoadResult:
    content: Content
    warnings: tuple[Diagnostic, ...]
    authors: dict[str, tuple[str, ...]]
    """For each `KIND.ID`, the pack that defined it, then those that changed it."""
    removed_by: dict[str, str]
    """For each `KIND.ID` that is gone, the pack whose removal took it."""


def assemble(
    packs: Sequence[Pack], log: DiagnosticLog, disabled: Collection[str] = ()
) -> LoadResult:
    """`packs` starts with the base."""
    for pack in packs:
        log.add(pack.faults)
        log.add_warnings(pack.files.warnings)
    ordered = in_load_order(packs, disabled, log)
    layers = EntryLayers(ordered, log)
    entries, removals = without(layers.entries(), layers.removed, log)
    order = [pack.id for pack in ordered]
    entries |= _fresh_translations(entries, order)
    root = _tree(entries, packs[0].documents[0].with_value(None))

    content, mismatches = validate(Content, root, CONTENT_SPEC)
    for key_path, node, message in mismatches:
        if log.has_failed(node):
            continue
        if node.file.pack == BASE and (patch := _inherited_patch(key_path, layers)):
            log.fail(patch, f"breaks {'.'.join(map(str, node.path))}, which {message}")
        else:
            log.fail(node, message)
    broken = {key_path[:2] for key_path, _, _ in mismatches}
    if content is None:
        # The sound entries can still be checked, so that every fault shows at once.
        sound = {key: node for key, node in entries.items() if key not in broken}
        content, _ = validate(Content, _tree(sound, root), CONTENT_SPEC)
    if content is not None:
        _report(entry_faults(content, root.table["palette"].table), root, layers, log)
        if not log.faults:
            _report(playability_faults(content), root, layers, log)
    log.raise_if_failed()
    assert content is not None
    for key_path, message in entry_warnings(content) if len(ordered) > 1 else ():
        if (node := author(follow(root, CONTENT_SPEC, key_path)[1])).file.pack != BASE:
            log.warn(node, _with_subject(message, key_path, node))
    paths = tuple(pack.path for pack in ordered[1:])
    return LoadResult(
        content.model_copy(update={"packs": tuple(order[1:]), "pack_paths": paths}),
        tuple(log.warnings),
        {".".join(key): layers.authors(key) for key in entries},
        {".".join(key): node.file.pack for key, node in removals.items()},
    )


def _tree(entries: dict[EntryKey, TomlNode], base: TomlNode) -> TomlNode:
    kinds = {kind: TomlNode({}, base.file, (kind,)) for kind in KINDS}
    for (kind, name), node in entries.items():
        kinds[kind].value[name] = node
    return base.with_value(kinds)


def _report(
    problems: Iterable[Problem], root: TomlNode, layers: EntryLayers, log: DiagnosticLog
) -> None:
    for key_path, message in problems:
        node = author(follow(root, CONTENT_SPEC, key_path)[1])
        if node.file.pack == BASE:
            node = _inherited_patch(key_path, layers) or _culprit(str(key_path[0]), layers) or node
        log.fail(node, _with_subject(message, key_path, node))


def _with_subject(message: str, key_path: KeyPath, blamed: TomlNode) -> str:
    """Names the value that the message is about, if the blame falls on another line."""
    last = (
        key_path[-1]
        if isinstance(key_path[-1], int)
        else key_path[-1].removeprefix(f"{blamed.file.pack}:")
    )
    elsewhere = blamed.path[-1:] != (last,) and len(key_path) > 1
    return f"{'.'.join(map(str, key_path))}: {message}" if elsewhere else message


def _inherited_patch(key_path: KeyPath, layers: EntryLayers) -> TomlNode | None:
    """A modder's patch to an entry that this one extends."""
    key = layers.parents.get((str(key_path[0]), str(key_path[1]))) if len(key_path) > 1 else None
    while key and not layers.patches.get(key):
        key = layers.parents.get(key)
    return layers.patches[key][-1] if key else None


def _culprit(kind: str, layers: EntryLayers) -> TomlNode | None:
    """The base is sound by itself, so a fault in it comes from a change: likeliest to its kind."""
    patches = [(key, node) for key, nodes in layers.patches.items() for node in nodes]
    changes = [pair for pair in (*layers.removed.items(), *patches) if pair[1].file.pack != BASE]
    return min(changes, key=lambda pair: pair[0][0] != kind)[1] if changes else None


def _fresh_translations(
    entries: dict[EntryKey, TomlNode], order: list[str]
) -> dict[EntryKey, TomlNode]:
    """Drops the translation of text that a later pack has rewritten."""

    def fresh(key: EntryKey, wording: TomlNode) -> TomlNode:
        original = entries[key].table if key in entries else {}
        kept = {
            field: text
            for field, text in wording.table.items()
            if order.index(original.get(field, text).file.pack) <= order.index(text.file.pack)
        }
        return wording.with_value(kept) if wording.table else wording

    def of_kind(kind: str, table: TomlNode) -> TomlNode:
        wordings = {name: fresh((kind, name), node) for name, node in table.table.items()}
        return table.with_value(wordings) if kind in KINDS and wordings else table

    return {
        key: language.with_value(
            {kind: of_kind(kind, node) for kind, node in language.table.items()}
        )
        for key, language in entries.items()
        if key[0] == "translation"
    }
