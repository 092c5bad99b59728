import pytest

from game.profile import Profile
from tests.game.profile.staging import Clock, replacing


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def plain(content):
    """With no goals that pay gold or gems, so that a test can count what a run pays."""
    return replacing(content, achievement={}, quest={}, event={}, season={})


@pytest.fixture
def launch(plain, home, clock):
    """Opens the profile, on the plain content unless it is given another."""
    opened = []

    def open_it(content=plain, folder=home, **more):
        opened.append(Profile(content, folder, clock, **more))
        return opened[-1]

    yield open_it
    for profile in opened:
        profile.close()


@pytest.fixture
def profile(launch):
    return launch()
