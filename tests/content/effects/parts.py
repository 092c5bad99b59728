from data.schema.cards import SkillDef


def parts(entry):
    """The entry's fields with one modifier, one trigger or its damage taken away."""
    if isinstance(entry, SkillDef) and any(entry.damage):
        yield "damage", {"damage": (0,)}
    for field in ("modifiers", "triggers"):
        whole = getattr(entry, field)
        for index in range(len(whole)):
            yield f"{field}.{index}", {field: whole[:index] + whole[index + 1 :]}
