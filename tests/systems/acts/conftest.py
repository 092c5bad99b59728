import pytest

from components.choices import Answer, DraftChoice, PushOnChoice
from components.waves import WaveState
from game import Start
from game.testing import Arena


@pytest.fixture
def at_wave(content):
    """Makes an arena at the start of a wave, with a hero whom nothing harms."""
    made = []

    def make(wave, on=content, **config):
        config = {"mode": "survival", "stage": "gate_road", "start": Start(wave=wave)} | config
        made.append(Arena(on, waves=True, **config))
        made[-1].play(0.05)
        return made[-1]

    yield make
    for arena in made:
        arena.close()


@pytest.fixture
def win_act():
    """Ends the wave at once, and returns the choice that follows."""

    def win(arena):
        waves = arena.the(WaveState)
        waves.arrivals.clear()
        waves.pending_spawns.clear()
        arena.play(0.05)
        while isinstance(arena.choice, DraftChoice):
            arena.answer(Answer("pick"))
        assert isinstance(arena.choice, PushOnChoice)
        return arena.choice

    return win
