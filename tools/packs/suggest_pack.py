"""Points from an unknown id on the command line to the installed pack that has it."""

from collections.abc import Collection

from data.loading.installed import read_installed_packs
from data.loading.packs import Pack


def suggest_pack(kind: str, name: str, known: Collection[str]) -> str:
    """Advice to add `--pack`, or nothing if no pack that is left out could have this id."""
    if kind == "card":
        kind, _, name = name.partition(".")
        known = [key.partition(".")[2] for key in known]
    owner, _, bare = name.strip().lower().rpartition(":")
    loaded = {one.rpartition(":")[0] for one in known}
    for pack in read_installed_packs():
        if pack.id not in loaded and owner in ("", pack.id) and _defines(pack, kind, bare):
            return f'"{pack.id}:{bare}" is installed, but not loaded here: add --pack "{pack.path}"'
    if owner and owner not in loaded:
        return f'If it is in the pack "{owner}", load that with --pack PATH'
    return ""


def _defines(pack: Pack, kind: str, name: str) -> bool:
    tables = (file.table[kind].table for file in pack.documents if kind in file.table)
    return any(name == defined.lower() for table in tables for defined in table)
