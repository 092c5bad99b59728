"""Gives a pack's settings their values, and writes those wherever it says `{ setting = "ID" }`."""

from collections.abc import Mapping
from dataclasses import replace

from data.loading.diagnostics import DiagnosticLog
from data.loading.nodes import TomlNode
from data.loading.packs import Pack
from data.schema.pack_settings import SettingValue, format_setting
from data.suggestions import suggest


def setting_values(
    pack: Pack, chosen: Mapping[str, SettingValue], log: DiagnosticLog
) -> dict[str, SettingValue]:
    """Every setting's value. One chosen for another version of the pack may no longer fit."""
    values = {}
    for name, setting in pack.manifest.settings.items():
        value = setting.accept(chosen.get(name, setting.default))
        if value is None:
            value = setting.default
            log.warn(
                pack.manifest_node.table["settings"].table[name],
                f"was set to {format_setting(chosen[name])[:60]}, but must be {setting.allowed}."
                f" It is {format_setting(value)} until it is set again",
            )
        values[name] = value
    return values


def with_settings(pack: Pack, values: Mapping[str, SettingValue], log: DiagnosticLog) -> Pack:
    if not values:
        return pack
    unused = set(values)

    def filled(node: TomlNode) -> TomlNode:
        if isinstance(node.value, list):
            return node.with_value([filled(item) for item in node.value])
        if not node.table or node.path[-1:] == ("phrases",):
            return node
        if list(node.table) != ["setting"] or not isinstance(node.table["setting"].value, str):
            return node.with_value({key: filled(item) for key, item in node.table.items()})
        name = node.table["setting"].value.strip().lower()
        unused.discard(name)
        if name not in values:
            log.fail_value(node, f'pack.toml has no setting "{name[:60]}". {suggest(name, values)}')
        return node.with_value(values.get(name, 1))

    documents = tuple(map(filled, pack.documents))
    for name in sorted(unused):
        advice = f'Write {{ setting = "{name}" }} in place of a value'
        log.warn(pack.manifest_node.table["settings"].table[name], f"changes nothing. {advice}")
    return replace(pack, documents=documents)
