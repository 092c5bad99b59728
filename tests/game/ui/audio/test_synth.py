import wave
from io import BytesIO

import numpy as np
import pytest
from pydantic import ValidationError

from data.schema.presentation.sound import Layer, MusicDef, MusicPart, SoundDef
from game.ui.audio.sequencer import MUSIC_PEAK, parse_line, render_music
from game.ui.audio.synth import RATE, note_number, render_effect


def loudest_hertz(samples):
    return np.abs(np.fft.rfft(samples, RATE)).argmax()


def wav(width=2, channels=1, rate=44_100, seconds=0.2):
    tone = np.sin(2 * np.pi * 1000 * np.arange(int(rate * seconds)) / rate).repeat(channels)
    cells = (tone * 2**30).astype("<i4").view(np.uint8).reshape(-1, 4)[:, -width:]
    with wave.open(data := BytesIO(), "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes((cells ^ 128 if width == 1 else cells).tobytes())
    return data.getvalue()


@pytest.mark.parametrize("kind", ["sine", "triangle", "square", "saw"])
def test_a_note_is_in_tune(kind):
    samples = render_effect(SoundDef(layers=[Layer(wave=kind, notes="D5")]))
    assert loudest_hertz(samples) == 587


def test_any_recipe_stays_in_range_and_starts_and_ends_in_silence():
    rng = np.random.default_rng(1)
    for _ in range(30):
        layer = Layer(
            wave=str(rng.choice(["sine", "triangle", "square", "saw", "bell", "noise"])),
            pitch=rng.choice([20, 440, 12_000]),
            slide=rng.choice([-48, 0, 48]),
            vibrato=rng.choice([0, 12]),
            chorus=rng.choice([0, 1]),
            width=rng.choice([0.02, 4]),
            gain=rng.choice([0, 0.5, 1]),
            fade=rng.choice([0.01, 0.1]),
        )
        samples = render_effect(SoundDef(layers=[layer], echo=rng.choice([0, 1])))
        assert np.abs(samples).max() <= 1
        assert samples[0] == samples[-1] == 0


@pytest.mark.parametrize("form", [(1, 1, 8000), (2, 2, 44_100), (3, 2, 48_000), (4, 1, 96_000)])
def test_a_wav_sounds_the_same_however_it_was_saved(form):
    samples = render_effect(SoundDef(file=wav(*form)))
    assert loudest_hertz(samples) == 1000
    assert len(samples) == pytest.approx(0.2 * RATE, abs=8)


def test_a_packs_wav_is_heard_and_leaves_the_digest_alone(base, modded, make_audio, recorder):
    content = modded('[sound.ping]\non = "focus"\nfile = "ping.wav"', ping=wav())
    rivals = {name: sound for name, sound in content.sound.items() if sound.on == "focus"}
    make_audio(content.model_copy(update={"sound": rivals, "music": {}})).play_cue("focus")
    [(_, pcm)] = recorder.voices
    assert loudest_hertz(pcm[:, 0]) == 1000
    assert content.digest == base.digest


def test_a_line_follows_the_chords_and_holds_across_bars():
    played = parse_line("1 3 . C5 | - c", ["Dm", "Bb"], MusicPart(sound="", lowest="C3"))
    written = [(0, 0.25, "D3"), (0.25, 0.25, "F3"), (0.75, 0.75, "C5")]
    written += [(1.5, 0.5, name) for name in ("Bb3", "D3", "F3")]
    assert [note[:3] for note in played] == [(*time, note_number(name)) for *time, name in written]


@pytest.mark.parametrize(
    ("line", "play", "message"),
    [
        ("H4", {"harp": "tune"}, '"H4" is not a note'),
        ("D4 | | D4", {"harp": "tune"}, "every bar must have"),
        ("D4", {"lyre": "tune"}, '"lyre", who is not in "players"'),
        ("D4", {"harp": "air"}, '"air", which is not in "lines"'),
    ],
)
def test_a_mistake_in_a_score_is_named(line, play, message):
    score = {"players": {"harp": {"sound": "harp"}}, "sections": [{"chords": "Dm", "play": play}]}
    with pytest.raises(ValidationError, match=message):
        MusicDef(mood="menu", lines={"tune": line}, **score)


def seam_and_rest(pcm):
    """How sharply the wave turns at the seam, and at its sharpest anywhere else."""
    turns = np.abs(np.diff(np.roll(pcm, 2, axis=0).astype(float), 2, axis=0))
    return turns[:2].max(), turns[2:].max()


def test_a_score_loops_without_a_click(base):
    music = MusicDef(
        mood="menu",
        players={"strings": {"sound": "strings"}},
        lines={"chord": "c"},
        sections=[{"chords": "Dm", "play": {"strings": "chord"}}],
    )
    pcm = render_music(music, base.sound)
    seam, rest = seam_and_rest(pcm)
    assert seam <= rest
    assert pcm[:320].std() > pcm.std() / 2
    assert len(pcm) == 2 * RATE
    assert np.abs(pcm).max() / 32767 == pytest.approx(MUSIC_PEAK, abs=0.001)


def test_a_recording_that_ends_in_mid_wave_loops_without_a_click():
    seam, rest = seam_and_rest(render_music(MusicDef(mood="menu", file=wav(seconds=0.20025)), {}))
    assert seam <= rest
