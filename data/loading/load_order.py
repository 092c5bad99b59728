"""Checks what packs require of each other, and sorts them into the order in which they load."""

from collections.abc import Collection, Sequence
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush

from data.loading.diagnostics import DiagnosticLog, content_error
from data.loading.packs import Pack
from data.releases import EARLIER_VERSIONS
from data.schema.manifest import BASE, split_requirement
from data.suggestions import suggest

MAX_PACKS = 100


def in_load_order(
    packs: Sequence[Pack], disabled: Collection[str], log: DiagnosticLog
) -> list[Pack]:
    """The base, then dependency order, then by id."""
    if len(packs) > MAX_PACKS + 1:
        raise content_error(
            packs[-1].files.root, f"at most {MAX_PACKS} packs can be loaded together"
        )
    by_id: dict[str, Pack] = {}
    for pack in packs:
        if (first := by_id.setdefault(pack.id, pack)) is not pack:
            message = f'{first.files.root} is already "{pack.id}". Give one of them another id'
            log.fail(pack.manifest_node.table["id"], message)
    for pack in by_id.values():
        _check_requirements(pack, by_id, disabled, log)
        _check_conflicts(pack, by_id, log)

    requirements = {
        name: [n for n in pack.required_ids if n in by_id] for name, pack in by_id.items()
    }
    for name, pack in sorted(by_id.items()):
        # Two packs may each be optional to the other, so a link that closes a circle is left out.
        for other in pack.optional_ids:
            if other in by_id and not _leads_to(requirements, other, name):
                requirements[name].append(other)
    sorter = TopologicalSorter(requirements)
    try:
        sorter.prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        message = f"packs require each other in a circle: {' -> '.join(cycle)}. Break one link"
        log.fail(by_id[cycle[0]].manifest_node.table["requires"], message)
    ordered: list[Pack] = []
    ready: list[tuple[bool, str]] = []
    while sorter.is_active():
        for name in sorter.get_ready():
            heappush(ready, (name != BASE, name))
        ordered.append(by_id[heappop(ready)[1]])
        sorter.done(ordered[-1].id)
    return ordered


def absent_optional_packs(pack: Pack, loaded: Sequence[Pack], log: DiagnosticLog) -> set[str]:
    """One that is loaded in a version outside the range counts as absent, with a warning."""
    found = {other.id: other.manifest.version for other in loaded}
    absent = set()
    for index, (name, versions) in enumerate(map(split_requirement, pack.manifest.optional)):
        if name in found and found[name] in versions:
            continue
        absent.add(name)
        if name in found:
            log.warn(
                pack.manifest_node.table["optional"].value[index],
                f"{name} is version {found[name]}, so what needs {name}{versions} is left out",
            )
    return absent


def _leads_to(links: dict[str, list[str]], start: str, end: str) -> bool:
    seen, waiting = set(), [start]
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += links[name]
    return end in seen


def _check_conflicts(pack: Pack, by_id: dict[str, Pack], log: DiagnosticLog) -> None:
    for index, (name, versions) in enumerate(map(split_requirement, pack.manifest.conflicts)):
        if name in by_id and (found := by_id[name].manifest.version) in versions:
            own = name in (pack.id, BASE, *pack.required_ids)
            advice = "It cannot load without that pack" if own else "Disable one of them"
            node = pack.manifest_node.table["conflicts"].value[index]
            log.fail(node, f"{pack.id} conflicts with {name} {found}. {advice}")


def _check_requirements(
    pack: Pack, by_id: dict[str, Pack], disabled: Collection[str], log: DiagnosticLog
) -> None:
    for index, text in enumerate(pack.manifest.requires):
        name, versions = split_requirement(text)
        node = pack.manifest_node.table["requires"].value[index]
        if name in by_id:
            if (found := by_id[name].manifest.version) in versions:
                continue
            if name == BASE and any(earlier in versions for earlier in EARLIER_VERSIONS):
                log.warn(node, f"{pack.id} was made for base{versions}, and base is now {found}")
                continue
            problem = f"but {name} is version {found}. Update one of them"
        elif name in disabled:
            problem = f"which is disabled. Run `lanternhold pack enable {name}`"
        else:
            problem = (
                f"which is missing. Install or add it. {suggest(name, by_id, list_valid=False)}"
            )
        log.fail(node, f"{pack.id} requires {name}{versions}, {problem}".strip())
