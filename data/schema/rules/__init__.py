"""The game's tuning values. Each field of `Rules` is one `[rules.ID]` table."""

from typing import Annotated

from data.schema.fields import Cosmetic, Model, Ref
from data.schema.rules.combat import CombatRules, HeroRules
from data.schema.rules.draft import DraftRules, LevelRules
from data.schema.rules.loot import LootRules
from data.schema.rules.merchant import MerchantRules
from data.schema.rules.party import PartyRules
from data.schema.rules.siege import GearRules, SiegeRules
from data.schema.rules.waves import AdaptiveRules, SpawnRules, WaveRules
from data.schema.siege.depths import DepthRules
from data.schema.versus import VersusRules


class Defaults(Model):
    """What a run is when the player does not say. Ranked runs use this mode and difficulty."""

    mode: Annotated[str, Ref("mode")]
    """The mode."""
    hero: Annotated[str, Ref("hero")]
    """The hero."""
    difficulty: Annotated[str, Ref("difficulty")]
    """The difficulty."""


class Rules(Model):
    """Rules outside any `[rules.ID]` table. Change them with `[patch.rules]`."""

    scene: Annotated[str, Ref("scene"), Cosmetic()]
    """The battlefield's look, in every mode but Siege."""
    defaults: Defaults
    hero: HeroRules
    combat: CombatRules
    levels: LevelRules
    draft: DraftRules
    loot: LootRules
    merchant: MerchantRules = MerchantRules()
    party: PartyRules = PartyRules()
    waves: WaveRules
    spawns: SpawnRules
    adaptive: AdaptiveRules
    siege: SiegeRules
    gear: GearRules
    depths: DepthRules = DepthRules()
    versus: VersusRules = VersusRules()
