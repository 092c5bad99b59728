"""Where a screen can go: one route for each screen, in a module for each part of the game.

Screens never import each other. They pass a route to the `Router`, and `screen_factory` turns it
into a screen.
"""


class Route:
    """Names a screen. Each subclass is a frozen dataclass of what its screen needs."""
