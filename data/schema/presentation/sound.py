"""Effects and music: recipes for the synthesiser, or sound files."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from data.audio_files import audio_info
from data.schema.conditions import Role
from data.schema.fields import (
    Asset,
    DamageType,
    Essential,
    Fraction,
    LandmarkId,
    Model,
    MonsterId,
    PickupId,
    Rank,
    Rarity,
    Ref,
    SkillId,
    StatusId,
    Tag,
)
from data.schema.shapes import ShapeKind

Cue = Literal[
    "focus", "confirm", "back", "denied", "pause", "draft", "reroll", "banish",
    "deal_common", "deal_uncommon", "deal_rare", "deal_epic", "deal_legendary",
    "chest_glow", "chest_open", "shop", "countdown", "low_health", "unlock", "homecoming",
    "drawback", "restore", "rival_out",
]  # fmt: skip
Moment = Literal[
    "cast", "splash", "pulse", "windup", "hit", "kill", "spawn", "flee", "boss", "phase",
    "hurt", "absorb", "shield_break", "dodge", "block", "heal", "dash", "parry", "status", "revive",
    "collect", "landmark", "open", "level_up", "opening", "card", "set", "buy",
    "relic_offer", "relic", "forget",
    "combo", "combo_break", "wave", "wave_end", "victory", "defeat",
    "plan", "build", "upgrade", "repair", "dismantle", "batter", "wreck", "alarm", "gear",
    "gate", "toll", "watchfire", "watchfire_out",
    "income",
    "flask_fall", "flask_take", "pour", "low_oil", "drink", "flare", "blackout", "blackout_end",
    "beacon", "beacon_out", "surge", "surge_break", "wave_call", "lift", "set_down", "dawn",
    "break", "blast", "hazard", "hazard_on", "shot_stop",
    "teleport", "charm", "dismiss", "reload", "act", "ending", "reaction", "fall",
    "menace", "send", "arrival",
]  # fmt: skip
Mood = Literal["menu", "battle", "boss"]

LONGEST_SOUND = 8
LONGEST_MUSIC = 360
BEATS_IN_A_BAR = 4
NOTE = r"[A-G][#b]?[0-7]"
CHORD = r"([A-G][#b]?)(m|sus|dim|)"


def _each_word_matches(pattern: str, example: str) -> AfterValidator:
    def check(text: str) -> str:
        for word in text.split() or [""]:
            if not re.fullmatch(pattern, word):
                raise ValueError(f'"{word[:20]}" is not {example}')
        return text

    return AfterValidator(check)


def _check_bar_lengths(line: str) -> str:
    if not all(1 <= len(bar.split()) <= 32 for bar in line.split("|")):
        raise ValueError('every bar must have 1 to 32 steps, with "|" only between bars')
    return line


Note = Annotated[str, Field(pattern=f"^{NOTE}$")]
Notes = Annotated[
    str, Field(max_length=80), _each_word_matches(NOTE, "a note such as D4, F#5 or Bb2")
]
Chords = Annotated[
    str, Field(max_length=200), _each_word_matches(CHORD, "a chord such as F, Dm, Asus or Edim")
]
Line = Annotated[
    str,
    Field(max_length=4000),
    _each_word_matches(
        rf"{NOTE}|1|3|5|8|10|12|15|[cxo.|-]", "a note such as D4, or 1 3 5 8 10 12 15 c x o - ."
    ),
    AfterValidator(_check_bar_lengths),
]
Delay = Annotated[float, Field(ge=0, le=4)]
Semitones = Annotated[float, Field(ge=-48, le=48)]


def _check_audio_file(data: bytes, longest: float) -> None:
    channels, rate, seconds = audio_info(data)
    if channels > 2 or not 8000 <= rate <= 192_000 or not 0.01 <= seconds <= longest:
        raise ValueError(
            f"its file must be mono or stereo, 8 to 192 kHz and 0.01 to {longest} s, but has"
            f" {channels} channel(s), {rate / 1000:g} kHz and {seconds:.3g} s"
        )


class Layer(Model):
    """One tone or noise in a sound."""

    wave: Literal["sine", "triangle", "square", "saw", "bell", "noise"] = "sine"
    """Its timbre."""
    pitch: Annotated[float, Field(ge=20, le=12_000)] = 440
    """In hertz; for noise, the middle of its band. In music, 440 becomes the written note."""
    notes: Notes | None = None
    """Played one after another instead of `pitch`, as in `"D5 F5 A5"`."""
    step: Annotated[float, Field(ge=0, le=1)] = 0.07
    """Seconds between those notes. 0 makes a chord."""
    slide: Semitones = 0
    """Semitones that it bends by, most of them early."""
    start: Delay = 0
    """Seconds before it begins."""
    attack: Annotated[float, Field(ge=0.001, le=4)] = 0.003
    """Seconds that it takes to swell."""
    fade: Annotated[float, Field(ge=0.01, le=4)] = 0.2
    """Seconds that it takes to die away."""
    held: bool = False
    """In music, it fades only once its note ends."""
    gain: Fraction = 1
    """How loud it is, against the other layers."""
    bright: Annotated[float, Field(ge=50, le=12_000)] = 3000
    """Overtones above this many hertz are softened."""
    width: Annotated[float, Field(ge=0.02, le=4)] = 0.7
    """For noise, how many octaves its band spreads to each side."""
    chorus: Annotated[float, Field(ge=0, le=1)] = 0
    """Adds two copies, about this many semitones sharp and flat."""
    vibrato: Annotated[float, Field(ge=0, le=12)] = 0
    """Semitones that it wavers by."""


class SoundCondition(Model):
    """The conditions for a sound to play. Of the sounds that fit, the most specific plays: each
    condition here outweighs all those after it, and a later pack wins a tie."""

    skill: SkillId | None = None
    """The skill of a `cast`, `splash`, `pulse`, `windup` or `hit`."""
    monster: MonsterId | None = None
    """The monster of a `kill`, `spawn`, `flee`, `boss` or `phase`."""
    pickup: PickupId | None = None
    """The pickup of a `collect`."""
    landmark: LandmarkId | None = None
    """The landmark of a `landmark` (it appears) or an `open`."""
    status: StatusId | None = None
    """The `status` that the hero gains."""
    ground: Tag | None = None
    """The stage's name for the hazard of a `hazard` (its warning) or a `hazard_on`, or for the
    breakable of a `break` or `blast`."""
    stage: Annotated[str, Ref("stage")] | None = None
    """The stage that a `hazard`, `hazard_on`, `break` or `blast` happens on."""
    chaff: bool | None = None
    """Whether all that died in a `kill` were chaff."""
    crit: bool | None = None
    """Whether a `hit` is critical."""
    role: Role | None = None
    """Whose skill or damage it is, such as the hero's `ultimate` or a `monster`'s."""
    rank: Rank | None = None
    """The rank of the monster, the highest in a `hit` or `kill`, or that which leads a `wave`."""
    shape: ShapeKind | None = None
    """The shape of the skill."""
    type: DamageType | None = None
    """The type of damage."""
    rarity: Rarity | None = None
    """The rarity of a `card`, `gear` or `unlock` (from a hint, common, up to an achievement)."""
    tier: Annotated[int, Field(ge=1, le=20)] | None = None
    """The combo is at this tier or above. The highest tier wins."""


class SoundDef(Model):
    """A sound effect, or an instrument for music."""

    on: Cue | Moment | None = None
    """The event, in the interface or in a run, that plays it. Instruments have none."""
    when: Annotated[SoundCondition, Essential()] = SoundCondition()
    """Further conditions for it to play."""
    layers: Annotated[tuple[Layer, ...], Field(max_length=8)] = ()
    """The tones and noises that it is made of. It is cut off after 8 seconds."""
    file: Asset | None = None
    """A WAV, Ogg, FLAC or MP3 in the pack, of at most 8 seconds, instead of `layers`."""
    volume: Fraction = 0.3
    """Its peak. About 0.2 suits what happens all the time, and 0.8 a fanfare. 0 silences it."""
    echo: Fraction = 0
    """How much reverb it has."""
    priority: Annotated[int, Field(ge=0, le=3)] = 1
    """When too many play, the lowest are cut first. At 0 and 1, repeats also grow quieter."""
    gap: Annotated[float, Field(ge=0.02, le=60)] = 0.08
    """The least seconds between two plays."""
    yields: bool = False
    """Within its gap, the next most specific sound plays instead of none."""
    vary: Annotated[float, Field(ge=0, le=12)] = 0
    """Each play is up to this many semitones sharp or flat."""
    climb: Annotated[tuple[Annotated[int, Field(ge=-12, le=36)], ...], Field(max_length=32)] = ()
    """A scale in semitones. Plays within a second of each other go up it, then repeat its top."""

    @model_validator(mode="after")
    def _check_source(self) -> Self:
        if self.file is not None:
            _check_audio_file(self.file, LONGEST_SOUND)
        elif not self.layers:
            raise ValueError('a sound needs "layers" or a "file"')
        return self


class MusicPart(Model):
    """One instrument's part in a piece of music."""

    sound: Annotated[str, Ref("sound")]
    """The instrument. A sound file is taken to be the note A4."""
    volume: Fraction = 0.5
    """How loud, against the other players."""
    pan: Annotated[float, Field(ge=-1, le=1)] = 0
    """From -1 on the left to 1 on the right."""
    echo: Fraction = 0.3
    """How much reverb it has."""
    lowest: Note = "C3"
    """Chords are built upward from here."""
    transpose: Annotated[int, Field(ge=-36, le=36)] = 0
    """Semitones added to every note."""


class MusicSection(Model):
    """Some bars of four beats."""

    chords: Chords
    """One for each bar, as in `"Dm Bb F Asus"`."""
    play: dict[Tag, Tag]
    """The line that each player plays. A short line repeats."""


class MusicDef(Model):
    """A piece that loops. The pieces of one mood take turns, changing when the mood returns."""

    mood: Mood | None = None
    """When it plays. With none, it plays only on the stages that name it."""
    file: Asset | None = None
    """A WAV, Ogg, FLAC or MP3 in the pack, instead of a score. Either lasts at most 6 minutes."""
    resumes: bool = False
    """It goes on from where it stopped, rather than from the top."""
    tempo: Annotated[float, Field(ge=40, le=240)] = 120
    """Beats a minute."""
    players: Annotated[dict[Tag, MusicPart], Field(max_length=16)] = {}
    """The parts, by name."""
    lines: Annotated[dict[Tag, Line], Field(max_length=100)] = {}
    """Tunes and patterns, by name. `|` parts the bars, and a bar's steps share it equally. A step
    is a note (`D4`), a degree of the bar's chord (`1 3 5 8 10 12 15`), the whole chord (`c`), a
    loud or soft drum hit (`x`, `o`), more of the last step (`-`) or a rest (`.`)."""
    sections: Annotated[tuple[MusicSection, ...], Field(max_length=64)] = ()
    """The score, in order."""

    @property
    def bar_seconds(self) -> float:
        return BEATS_IN_A_BAR * 60 / self.tempo

    @property
    def seconds(self) -> float:
        return self.bar_seconds * sum(len(section.chords.split()) for section in self.sections)

    @model_validator(mode="after")
    def _check_score(self) -> Self:
        if self.file is not None:
            _check_audio_file(self.file, LONGEST_MUSIC)
        elif not 0 < self.seconds <= LONGEST_MUSIC:
            raise ValueError(f'music needs a "file", or "sections" of at most {LONGEST_MUSIC} s')
        for number, section in enumerate(self.sections, 1):
            for player, line in section.play.items():
                if player not in self.players:
                    raise ValueError(f'section {number} has "{player}", who is not in "players"')
                if line not in self.lines:
                    raise ValueError(f'section {number} has "{line}", which is not in "lines"')
        return self
