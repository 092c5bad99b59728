import tempfile
from pathlib import Path

import pytest

from data.schema.progress.rules import MarkRules
from game.profile import Profile
from tests.game.profile.staging import FakeClock, with_kinds

MEMORY = Path("/dev/shm")


@pytest.fixture(scope="session")
def scratch():
    """In memory where it can be, since waiting for the disk would take most of the time."""
    parent = MEMORY if MEMORY.is_dir() else None
    with tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as name:
        yield Path(name)


@pytest.fixture
def profile_folder(scratch):
    """The profile's folder, not yet made."""
    return Path(tempfile.mkdtemp(dir=scratch)) / "home"


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(scope="session")
def goalless(content):
    """With no goals that pay gold or gems, so that a test can count what a run pays."""
    progress = content.progress.model_copy(update={"marks": MarkRules()})
    return with_kinds(content, achievement={}, quest={}, event={}, season={}, progress=progress)


@pytest.fixture
def launch(goalless, profile_folder, clock):
    """Opens the profile, on the goalless content unless it is given another."""
    opened = []

    def open_it(content=goalless, folder=profile_folder, **more):
        opened.append(Profile(content, folder, clock, **more))
        return opened[-1]

    yield open_it
    for profile in opened:
        profile.close()


@pytest.fixture
def profile(launch):
    return launch()
