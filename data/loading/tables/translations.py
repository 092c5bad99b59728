"""Drops the translations of text that a later pack has rewritten."""

from data.loading.kinds import KINDS
from data.loading.nodes import TomlNode
from data.loading.tables.layering import EntryKey


def current_translations(
    entries: dict[EntryKey, TomlNode], order: list[str]
) -> dict[EntryKey, TomlNode]:
    """Each language's table without its outdated text. `order` is the packs' ids as loaded."""

    def current_text(key: EntryKey, wording: TomlNode) -> TomlNode:
        original = entries[key].table if key in entries else {}
        kept = {
            field: text
            for field, text in wording.table.items()
            if order.index(original.get(field, text).file.pack) <= order.index(text.file.pack)
        }
        return wording.with_value(kept) if wording.table else wording

    def current_entries(kind: str, table: TomlNode) -> TomlNode:
        wordings = {name: current_text((kind, name), node) for name, node in table.table.items()}
        return table.with_value(wordings) if kind in KINDS and wordings else table

    return {
        key: language.with_value(
            {kind: current_entries(kind, node) for kind, node in language.table.items()}
        )
        for key, language in entries.items()
        if key[0] == "translation"
    }
