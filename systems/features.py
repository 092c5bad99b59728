"""The list of features."""

from components.config import RunConfig
from data.content import Content
from data.plugins import installed_features
from systems.acts.feature import ActsFeature
from systems.combat.feature import CombatFeature
from systems.coop.feature import CoopFeature
from systems.counters.feature import CountersFeature
from systems.draft.feature import DraftFeature
from systems.feature import Feature
from systems.ground.feature import GroundFeature
from systems.hero.feature import HeroFeature
from systems.lamplight.feature import LamplightFeature
from systems.loot.feature import LootFeature, LyingPickupsFeature
from systems.merchant.feature import MerchantFeature
from systems.monster_traits.feature import MonsterTraitsFeature
from systems.monster_triggers.feature import MonsterTriggersFeature
from systems.monsters.feature import MonstersFeature
from systems.motion.feature import MotionFeature
from systems.pacts.feature import PactsFeature
from systems.siege.depths_feature import DepthsFeature
from systems.siege.feature import SiegeFeature
from systems.siege.maps.feature import ChallengeFeature, MapGroundFeature
from systems.siege.maps.gates import GatesFeature
from systems.siege.maps.own_waves import MapWavesFeature
from systems.stage.feature import StageFeature
from systems.stats.feature import StatsFeature
from systems.versus.feature import VersusFeature
from systems.waves.feature import WavesFeature

BUILT_IN: tuple[Feature, ...] = (
    StatsFeature(),
    CountersFeature(),
    MerchantFeature(),
    CombatFeature(),
    WavesFeature(),
    DraftFeature(),
    DepthsFeature(),
    SiegeFeature(),
    MapWavesFeature(),
    MapGroundFeature(),
    GatesFeature(),
    ChallengeFeature(),
    ActsFeature(),
    StageFeature(),
    GroundFeature(),
    LamplightFeature(),
    MotionFeature(),
    MonsterTriggersFeature(),
    MonsterTraitsFeature(),
    HeroFeature(),
    CoopFeature(),
    MonstersFeature(),
    LootFeature(),
    LyingPickupsFeature(),
    PactsFeature(),
    VersusFeature(),
)
"""They are set up and resumed in this order, which decides entities' ids, and so how runs play."""


def available(config: RunConfig) -> list[Feature]:
    """Returns the game's own features, and those from other packages that the config names."""
    return [*BUILT_IN, *(installed_features()[name] for name in config.features)]


def running(content: Content, config: RunConfig) -> list[Feature]:
    return [feature for feature in available(config) if feature.runs_in(content, config)]
