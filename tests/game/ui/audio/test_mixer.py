from random import Random
from typing import get_args

import numpy as np
import pytest

from data.schema.presentation.sound import Cue, Layer, SoundDef
from game.ui.audio.mixer import EFFECTS_PEAK, MOST_EFFECTS, Mixer
from game.ui.audio.music_player import FADE_SECONDS
from game.ui.audio.sequencer import MUSIC_PEAK
from game.ui.audio.synth import RATE, render_effect


def beep(fade=0.1, **fields):
    definition = SoundDef(layers=[Layer(fade=fade)], **fields)
    return definition, render_effect(definition)


@pytest.mark.parametrize("volumes", [(0.01, 0.03), (0.1, 1)])
def test_the_worst_mix_neither_clips_nor_passes_the_voice_cap(recorder, volumes):
    rng, mixer = Random(1), Mixer()
    beeps = [
        beep(rng.uniform(0.05, 1), volume=rng.uniform(*volumes), priority=n % 4, gap=0.02, vary=3)
        for n in range(30)
    ]
    for _ in range(90):
        recorder.now += rng.uniform(0, 0.04)
        for number, (definition, samples) in rng.sample(list(enumerate(beeps)), 10):
            pcm = mixer.prepare(
                str(number), definition, samples, rng.uniform(-400, 400), recorder.now
            )
            if pcm is not None:
                recorder.play(pcm)
        ringing = [pcm for time, pcm in recorder.voices if time + len(pcm) / RATE > recorder.now]
        assert len(ringing) <= MOST_EFFECTS
    assert 0.05 < recorder.loudest_possible() <= EFFECTS_PEAK < 1 - MUSIC_PEAK


def test_a_crowd_of_hits_leaves_room_for_a_warning():
    mixer, hit, alarm = Mixer(), beep(volume=0.3, priority=0), beep(volume=0.5, priority=3)
    hits = [mixer.prepare(str(number), *hit, 0, 0) for number in range(50)]
    warning = mixer.prepare("warning", *alarm, 0, 0)
    assert hits[-1] is None
    assert warning.max() == Mixer().prepare("warning", *alarm, 0, 0).max()


def test_a_repeated_sound_keeps_its_gap_and_gets_quieter():
    mixer, hit = Mixer(), beep(0.05, gap=0.0995)
    tries = [mixer.prepare("hit", *hit, 0, n / 1000) for n in range(2000)]
    played = [pcm for pcm in tries if pcm is not None]
    assert len(played) == 20
    assert played[-1].max() < 0.8 * played[0].max()


def test_pickups_climb_a_scale_and_start_again_after_a_pause():
    mixer, gem = Mixer(), beep(climb=[0, 7, 12])
    voices = [mixer.prepare("gem", *gem, 0, now) for now in (0, 0.2, 0.4, 2)]
    assert [abs(np.fft.rfft(pcm[:, 0], RATE)).argmax() for pcm in voices] == [440, 659, 880, 440]


def test_a_sound_comes_from_its_side_of_the_field():
    left, right = Mixer().prepare("hit", *beep(), -300, 0).max(axis=0)
    assert left > 2 * right > 0


def test_every_cue_is_heard_at_the_chosen_volume(base, make_audio, recorder):
    cues = {
        name: definition
        for name, definition in base.sound.items()
        if definition.on in get_args(Cue)
    }
    audio = make_audio(base.model_copy(update={"sound": cues, "music": {}}))
    for volumes in [(1, 1, 0), (0.5, 0.5, 1), (1, 0, 1)]:
        audio.set_volumes(*volumes)
        for cue in get_args(Cue):
            recorder.now += 30
            audio.play_cue(cue)
    full, quarter = np.reshape([np.abs(pcm).max() for _, pcm in recorder.voices], (2, -1))
    assert len(full) == len(get_args(Cue))
    assert quarter == pytest.approx(full / 4, rel=0.01)


@pytest.mark.parametrize(("yields", "heard"), [(False, 1), (True, 2)])
def test_a_sound_on_cooldown_may_yield_to_the_next(base, make_audio, recorder, yields, heard):
    sounds = {"first": beep(on="back", gap=5, yields=yields)[0], "next": beep(on="back")[0]}
    audio = make_audio(base.model_copy(update={"sound": sounds, "music": {}}))
    for _ in range(2):
        audio.play_cue("back")
        recorder.now += 1
    assert len(recorder.voices) == heard


@pytest.mark.slow
def test_moods_cross_fade_take_turns_and_resume(base, make_audio, recorder):
    audio = make_audio(_short_music(base))

    def play(mood, seconds=FADE_SECONDS + 0.3):
        for _ in range(round(seconds * 10)):
            recorder.now += 0.1
            audio.play_music(mood)
            audio.update()
            assert sum(loop.volume for loop in recorder.loops if not loop.stopped) <= 1 + 1e-9
        return [loop for loop in recorder.loops if not loop.stopped]

    (first,) = play("battle")
    assert first.volume == 1
    assert all(0.2 < loop.volume < 0.8 for loop in play("boss", FADE_SECONDS / 2))
    assert len(play("menu", 0.3)) == 3
    (second,) = play("battle")
    assert second.pcm is not first.pcm
    assert play(None) == []
    (again,) = play("battle")
    assert again.pcm is first.pcm
    assert again.start > RATE


def _short_music(content):
    """Each piece cut to its first bar."""
    music = {
        name: piece.model_copy(
            update={"sections": (piece.sections[0].model_copy(update={"chords": "Dm"}),)}
        )
        for name, piece in content.music.items()
    }
    instruments = {
        name: definition for name, definition in content.sound.items() if not definition.on
    }
    return content.model_copy(update={"music": music, "sound": instruments})
