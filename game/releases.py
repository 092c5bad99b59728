"""Finds the content on which an earlier release's run plays."""

import json
from functools import lru_cache
from pathlib import Path

from data.content import Content
from data.loading import ContentError, change_stamp, load_release
from data.releases import RULES_VERSION, archive_of
from data.schema.fields import Cosmetic


class ReleaseError(Exception):
    """The rules are not a known release's, or the packs do not load over its base pack."""


def content_for(content: Content, rules: int) -> Content:
    """The base pack of these rules, with the same packs over it as `content` has."""
    if rules == content.rules_version:
        return content
    if rules != RULES_VERSION and not archive_of(rules).exists():
        raise ReleaseError(f"it was played by rules version {rules}, and these are {RULES_VERSION}")
    try:
        paths = content.pack_paths
        return _load(rules, paths, json.dumps(content.pack_settings), change_stamp(paths))
    except ContentError as error:
        first = str(error).partition("\n")[0]
        raise ReleaseError(f"these packs do not load by rules version {rules}: {first}") from None


def with_gameplay_of(old: Content, current: Content) -> Content:
    """For describing an old run: its own cards and monsters, and today's goals, art and sound."""
    kinds = {
        kind: getattr(current if Cosmetic() in field.metadata else old, kind)
        for kind, field in Content.model_fields.items()
    }
    return Content.model_construct(**kinds)


@lru_cache(maxsize=4)
def _load(rules: int, packs: tuple[Path, ...], settings_json: str, _stamp: object) -> Content:
    return load_release(rules, packs, json.loads(settings_json))
