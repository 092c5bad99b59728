import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest
import soundfile

from data.audio_files import read_audio
from data.loading import load_content

SOUND = '[sound.a]\non = "dash"\nfile = "a.bin"'
FORMATS = [
    *(("WAV", kind) for kind in ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE")),
    *(("WAV", kind) for kind in ("ULAW", "IMA_ADPCM", "MS_ADPCM", "GSM610")),
    ("WAVEX", "PCM_24"),
    ("WAVEX", "FLOAT"),
    ("OGG", "VORBIS"),
    ("OGG", "OPUS"),
    ("FLAC", "PCM_16"),
    ("MP3", "MPEG_LAYER_III"),
]


def tone(container="WAV", encoding=None, seconds=1.0, rate=16_000):
    samples = 0.5 * np.sin(2 * np.pi * 1000 * np.arange(int(rate * seconds)) / rate)
    soundfile.write(data := BytesIO(), samples, rate, encoding, format=container)
    return data.getvalue()


@pytest.mark.slow
@pytest.mark.parametrize(("container", "encoding"), FORMATS)
def test_every_ordinary_format_loads_and_gives_its_tone(pack, container, encoding):
    content = load_content([pack(SOUND, files={"a.bin": tone(container, encoding)})])

    samples, rate = read_audio(content.sound["mod:a"].file)

    assert rate == 16_000 and len(samples) == pytest.approx(rate, rel=0.1)
    assert np.abs(np.fft.rfft(samples[:, 0], rate)).argmax() == 1000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"", "not a whole WAV, Ogg, FLAC or MP3"),
        (b"text" * 50, "not a whole"),
        (tone()[:30], "not a whole"),
        (tone("FLAC")[:2000], "not a whole"),
        (tone("OGG")[:2000], "not a whole"),
        (tone(seconds=9), "0.01 to 8 s, but has 1 channel(s), 16 kHz and 9 s"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_sound_file_is_refused_with_its_cause(pack, faults, data, advice):
    [line] = faults(pack(SOUND, files={"a.bin": data}))

    assert advice in line


def test_a_file_damaged_in_the_middle_or_out_of_range_still_gives_playable_samples():
    flac = tone("FLAC", seconds=4)
    soundfile.write(wild := BytesIO(), [np.nan, np.inf, -9.0], 8000, "FLOAT", format="WAV")

    damaged, _ = read_audio(flac[:5000] + bytes(500) + flac[5500:])

    assert len(damaged) == 64_000 and 0.4 < np.abs(damaged).max() <= 1
    assert read_audio(wild.getvalue())[0].tolist() == [[0], [1], [-1]]


@pytest.mark.slow
def test_the_base_game_does_not_import_the_decoders():
    code = (
        "import sys, game.ui.audio.synth; from game import load_content; load_content();"
        "sys.exit('soundfile' in sys.modules)"
    )

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
