import inspect
import re

from game.ui import screen_factory
from game.ui.routes import Route


def test_every_route_has_a_case():
    routes = {route.__name__ for route in Route.__subclasses__()}

    cases = re.findall(r"case \w+\.(\w+Route)\(", inspect.getsource(screen_factory))

    assert routes and routes <= set(cases)
