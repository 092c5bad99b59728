"""What belongs to one hero alone, worked out from the content: their perks and their gauges."""

from collections.abc import Iterator
from typing import Any

from data.content import Content
from data.introspection import FieldSpec, attribute_names, spec_of
from data.schema.fields import Model, Ref

_FOLLOWED = ("skill.", "status.")


def own_tags(content: Content, hero: str) -> set[str]:
    """Returns the hero's tags that no other hero has, and no perk gives to one who lacks them. A
    hero who has them all, as by `extends`, is taken for the same hero."""
    tags = set(content.hero[hero].tags)
    unlike = (other for other in content.hero.values() if not tags.issubset(other.tags))
    others = {tag for other in unlike for tag in other.tags}
    given = {tag for perk in content.perk.values() for tag in perk.tags if tag not in perk.requires}
    return tags - others - given


def own_perks(content: Content, hero: str) -> list[str]:
    """Returns the perks that only this hero is dealt, as `perk.ID`."""
    tags = own_tags(content, hero)
    return [
        f"perk.{name}"
        for name, perk in content.perk.items()
        if perk.weight and not tags.isdisjoint(perk.requires)
    ]


def gauges(content: Content, hero: str, weapon: str | None) -> list[str]:
    """Returns the ids of the visible counters that the hero's rule and this weapon use."""
    unarmed = {"weapons": (), "basic_attack": weapon, "ultimate": None}
    keys = list(dict.fromkeys(_references(content.hero[hero].model_copy(update=unarmed))))
    for key in keys:  # The list grows as it is read.
        if key.startswith(_FOLLOWED):
            keys += [
                new for new in dict.fromkeys(_references(content.entry(key))) if new not in keys
            ]
    names = (key.partition(".")[2] for key in keys if key.startswith("counter."))
    return [name for name in names if not content.counter[name].hidden]


def _references(value: Any, spec: FieldSpec | None = None) -> Iterator[str]:
    """Yields each entry that a value names, as `KIND.ID`."""
    if isinstance(value, Model):
        for key, name in attribute_names(type(value)).items():
            if key != "unlock":
                yield from _references(getattr(value, name), spec_of(type(value)).child(key))
    elif not spec or Ref not in spec.nested_marker_types:
        return
    elif isinstance(value, str) and (ref := spec.ref_in(value)):
        yield f"{ref.kind}.{value}" if ref.kind else value
    elif isinstance(value, tuple):
        for item in value:
            yield from _references(item, spec.child(0))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _references(key, spec.key)
            yield from _references(item, spec.item)
