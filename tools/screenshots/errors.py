"""Why a screenshot cannot be taken."""


class NoScreenshot(ValueError):
    """The screen or language is unknown, or the run never comes to that screen."""
