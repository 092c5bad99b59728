"""The name that modders see for each part of the schema, in the reference and in an editor."""

from data.schema.fields import Model

_RELEASED = {
    "DraftAction": "Deal",
    "ShopAction": "Sell",
    "SpawnAction": "SpawnMonsters",
    "GroundShape": "Ground",
    "SelfShape": "Itself",
    "SpawnStreamDef": "Stream",
    "StatDef": "StatRule",
    "ScatteredProps": "Strewn",
    "SoundCondition": "Circumstances",
    "SoundDef": "Recipe",
    "MusicPart": "Player",
    "MusicSection": "Section",
    "EventDef": "Festival",
    "EventOffer": "Offer",
    "DemoRunDef": "Glimpse",
    "PrologueDef": "Opening",
    "AdRules": "SpotRules",
}
"""Links and editors' settings hold these names, so they outlive the classes' own."""


def title_of(model: type[Model]) -> str:
    name = model.__name__
    return _RELEASED.get(name) or name.removesuffix("Def").removesuffix("Action")
