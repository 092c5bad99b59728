"""From packs to `Content`, step by step."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from data.content import Content
from data.loading.checks import entry_faults, entry_warnings, playing_faults
from data.loading.faults import Fault, Finding, Node, Report, Steps
from data.loading.packs import Pack, in_load_order
from data.loading.tables.layering import Key, Layers
from data.loading.tables.naming import CONTENT, KINDS
from data.loading.tables.removal import without
from data.loading.validation import author, follow, validated
from data.schema.manifest import BASE


@dataclass(frozen=True)
class Loaded:
    content: Content
    warnings: tuple[Fault, ...]
    authors: dict[str, tuple[str, ...]]
    """For each `KIND.ID`, the pack that defined it, then those that changed it."""
    removed_by: dict[str, str]
    """For each `KIND.ID` that is gone, the pack whose removal took it."""


def assemble(packs: Sequence[Pack], report: Report, disabled: Collection[str] = ()) -> Loaded:
    """`packs` starts with the base."""
    for pack in packs:
        report.add(pack.faults)
        report.add_warnings(pack.files.warnings)
    ordered = in_load_order(packs, disabled, report)
    layers = Layers(ordered, report)
    entries, removals = without(layers.entries(), layers.removed, report)
    order = [pack.id for pack in ordered]
    entries |= _fresh_translations(entries, order)
    root = _tree(entries, packs[0].documents[0].holding(None))

    content, misfits = validated(Content, root, CONTENT)
    for steps, node, message in misfits:
        if report.has_failed(node):
            continue
        if node.file.pack == BASE and (patch := _inherited_patch(steps, layers)):
            report.fail(patch, f"breaks {'.'.join(map(str, node.path))}, which {message}")
        else:
            report.fail(node, message)
    broken = {steps[:2] for steps, _, _ in misfits}
    if content is None:
        # The sound entries can still be checked, so that every fault shows at once.
        sound = {key: node for key, node in entries.items() if key not in broken}
        content, _ = validated(Content, _tree(sound, root), CONTENT)
    if content is not None:
        _report(entry_faults(content, root.table["palette"].table), root, layers, report)
        if not report.faults:
            _report(playing_faults(content), root, layers, report)
    report.settle()
    assert content is not None
    for steps, message in entry_warnings(content) if len(ordered) > 1 else ():
        if (node := author(follow(root, CONTENT, steps)[1])).file.pack != BASE:
            report.warn(node, _with_subject(message, steps, node))
    paths = tuple(pack.path for pack in ordered[1:])
    return Loaded(
        content.model_copy(update={"packs": tuple(order[1:]), "pack_paths": paths}),
        tuple(report.warnings),
        {".".join(key): layers.authors(key) for key in entries},
        {".".join(key): node.file.pack for key, node in removals.items()},
    )


def _tree(entries: dict[Key, Node], base: Node) -> Node:
    kinds = {kind: Node({}, base.file, (kind,)) for kind in KINDS}
    for (kind, name), node in entries.items():
        kinds[kind].value[name] = node
    return base.holding(kinds)


def _report(findings: Iterable[Finding], root: Node, layers: Layers, report: Report) -> None:
    for steps, message in findings:
        node = author(follow(root, CONTENT, steps)[1])
        if node.file.pack == BASE:
            node = _inherited_patch(steps, layers) or _culprit(str(steps[0]), layers) or node
        report.fail(node, _with_subject(message, steps, node))


def _with_subject(message: str, steps: Steps, blamed: Node) -> str:
    """Names the value that the message is about, if the blame falls on another line."""
    last = (
        steps[-1] if isinstance(steps[-1], int) else steps[-1].removeprefix(f"{blamed.file.pack}:")
    )
    elsewhere = blamed.path[-1:] != (last,) and len(steps) > 1
    return f"{'.'.join(map(str, steps))}: {message}" if elsewhere else message


def _inherited_patch(steps: Steps, layers: Layers) -> Node | None:
    """A modder's patch to an entry that this one extends."""
    key = layers.parents.get((str(steps[0]), str(steps[1]))) if len(steps) > 1 else None
    while key and not layers.patches.get(key):
        key = layers.parents.get(key)
    return layers.patches[key][-1] if key else None


def _culprit(kind: str, layers: Layers) -> Node | None:
    """The base is sound by itself, so a fault in it comes from a change: likeliest to its kind."""
    patches = [(key, node) for key, nodes in layers.patches.items() for node in nodes]
    changes = [pair for pair in (*layers.removed.items(), *patches) if pair[1].file.pack != BASE]
    return min(changes, key=lambda pair: pair[0][0] != kind)[1] if changes else None


def _fresh_translations(entries: dict[Key, Node], order: list[str]) -> dict[Key, Node]:
    """Drops the translation of text that a later pack has rewritten."""

    def fresh(key: Key, wording: Node) -> Node:
        original = entries[key].table if key in entries else {}
        kept = {
            field: text
            for field, text in wording.table.items()
            if order.index(original.get(field, text).file.pack) <= order.index(text.file.pack)
        }
        return wording.holding(kept) if wording.table else wording

    def of_kind(kind: str, table: Node) -> Node:
        wordings = {name: fresh((kind, name), node) for name, node in table.table.items()}
        return table.holding(wordings) if kind in KINDS and wordings else table

    return {
        key: language.holding({kind: of_kind(kind, node) for kind, node in language.table.items()})
        for key, language in entries.items()
        if key[0] == "translation"
    }
