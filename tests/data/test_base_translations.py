"""The base pack's Chinese keeps up with its English."""

import re

import pytest

from data.content import Content
from data.descriptions import PLACEHOLDER

HAN = re.compile(r"[\u4e00-\u9fff]")


def texts(content, field):
    """Each English text of that field, and its Chinese or "", by `KIND.ID`."""
    chinese = content.translation["zh"].entries
    return {
        f"{kind}.{name}": (english, getattr(chinese.get(kind, {}).get(name), field, None) or "")
        for kind in Content.model_fields
        if kind != "translation" and isinstance(entries := getattr(content, kind), dict)
        for name, entry in entries.items()
        if (english := getattr(entry, field, None))
    }


@pytest.mark.parametrize("field", ["name", "description"])
def test_every_entry_has_its_chinese(content, field):
    pairs = texts(content, field)
    assert {"hero.mage", "perk.greed", "stat.luck"} <= pairs.keys()
    assert [key for key, (_, chinese) in pairs.items() if not HAN.search(chinese)] == []


def test_chinese_has_the_placeholders_of_its_english(content):
    unlike = [
        key
        for key, (english, chinese) in texts(content, "description").items()
        if sorted(PLACEHOLDER.findall(english)) != sorted(PLACEHOLDER.findall(chinese))
    ]
    assert unlike == []
