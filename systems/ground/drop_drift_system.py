"""Leads the pickups that drift home round obstacles."""

from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.ground import Terrain
from components.stage import Light
from data.content import Content
from data.schema.stage import StageDef
from systems.ground import routes
from systems.system import System


class DropDriftSystem(System):
    """It runs after `PickupSystem`, and overwrites the velocity that that set."""

    period, offset = 4, 1

    def run(self, tick: int) -> None:
        stage, pickups = resource(StageDef), resource(Pickups)
        if not (stage.obstacles and pickups.count):
            return
        rows, home = ((pickups.vx != 0) & (pickups.pulled == 0)).nonzero()[0], resource(Light)
        hidden, way_x, way_y = routes.detours(
            resource(Terrain), pickups.x[rows], pickups.y[rows], home.x, home.y
        )
        speed = resource(Content).rules.loot.drift
        pickups.vx[rows[hidden]], pickups.vy[rows[hidden]] = way_x * speed, way_y * speed
