"""The sound effects. Their notes come from C major pentatonic, so they sit over any of the tunes."""

from dataclasses import dataclass

from notation import midi
from samples import Samples, faded, frames, high_pass, levelled, mix_into, scaled
from voices import Voice, bass, bell, brush, bubble, keys, mallet, pluck, swish, tap, thump

_LADDER = "G4 A4 C5 D5 E5 G5 A5 C6 D6 E6 G6 A6".split()
_DC_CUTOFF_HZ = 30


@dataclass(frozen=True)
class Run:
    """Notes on one voice, `gap` seconds apart: a chord when there is no gap."""

    voice: Voice
    notes: str
    seconds: float
    gap: float = 0
    start: float = 0
    gain: float = 1


@dataclass(frozen=True)
class Effect:
    level: float  # RMS of its loudest 30 ms, in dBFS
    runs: list[Run]


def _combo(count: int) -> Effect:
    low, high = _LADDER[count - 1], _LADDER[count + 1]
    return Effect(-20 + count / 4, [Run(pluck, low, 0.1, gain=0.6), Run(mallet, high, 0.15, start=0.05)])


def _burst(chain: int) -> Effect:
    notes = _LADDER[chain - 1 : chain + 2]
    return Effect(
        -18.5 + chain / 3,
        [Run(bubble, " ".join(notes), 0.12, gap=0.04), Run(bell, notes[-1], 0.05, start=0.08, gain=0.6)],
    )


_TETRIS = {
    "move": Effect(-29, [Run(tap, "G4", 0.045)]),
    "rotate": Effect(-27, [Run(tap, "C5", 0.04, gain=0.7), Run(tap, "E5", 0.055, start=0.018)]),
    "soft": Effect(-32, [Run(tap, "D4", 0.04)]),
    "hard": Effect(-16, [Run(thump, "C2", 0.2), Run(tap, "C4 G4", 0.1, gain=0.4), Run(brush, "A6", 0.08, gain=0.5)]),
    "lock": Effect(-23, [Run(thump, "G2", 0.09), Run(tap, "G3 D4", 0.08, gain=0.5)]),
    "hold": Effect(-23, [Run(pluck, "D5 A4", 0.05, gap=0.05), Run(swish, "C7", 0.13, gain=0.6)]),
    "clear-1": Effect(-18, [Run(mallet, "C5 G5", 0.15, gap=0.045)]),
    "clear-2": Effect(-17, [Run(mallet, "C5 E5 A5", 0.2, gap=0.045)]),
    "clear-3": Effect(-16, [Run(mallet, "C5 E5 G5 C6", 0.25, gap=0.045), Run(keys, "C4", 0.3, gain=0.5)]),
    "clear-4": Effect(
        -14,
        [
            Run(thump, "C2", 0.25),
            Run(keys, "C3 G3 E4", 0.6, gain=0.4),
            Run(mallet, "C5 E5 G5 C6", 0.25, gap=0.045),
            Run(bell, "E6 G6", 0.4, gap=0.06, start=0.18, gain=0.7),
            Run(swish, "C8", 0.6, gain=0.25),
        ],
    ),
    "spin": Effect(-18, [Run(bubble, "A4 E5 D5 A5", 0.1, gap=0.03), Run(bell, "D6", 0.1, start=0.12, gain=0.5)]),
    "perfect": Effect(
        -14,
        [
            Run(mallet, "C5 D5 E5 G5 A5 C6 D6", 0.15, gap=0.05),
            Run(keys, "C3 G3 E4 A4", 0.9, start=0.35, gain=0.4),
            Run(bell, "E6 G6 C7", 0.7, gap=0.09, start=0.35, gain=0.7),
        ],
    ),
    **{f"combo-{count}": _combo(count) for count in range(1, 11)},
    "level": Effect(-16, [Run(pluck, "G4 C5 D5", 0.1, gap=0.08), Run(bell, "G5 D6", 0.35, start=0.24, gain=0.7)]),
    "garbage": Effect(-18, [Run(thump, "A1 D2", 0.18, gap=0.07), Run(pluck, "A2 D3", 0.12, gap=0.07, gain=0.8)]),
}

_DROPS = {
    "cursor": Effect(-31, [Run(tap, "D5", 0.04)]),
    "land": Effect(-28, [Run(bubble, "C4", 0.07), Run(thump, "C3", 0.06, gain=0.4)]),
    "pop": Effect(-19, [Run(bubble, "G4 C5", 0.11, gap=0.035), Run(tap, "C6", 0.15, start=0.04, gain=0.25)]),
    **{f"burst-{chain}": _burst(chain) for chain in range(2, 10)},
    "discard": Effect(-23, [Run(thump, "A4 D4", 0.1, gap=0.06), Run(swish, "A6", 0.2, gain=0.7)]),
    "undo": Effect(-23, [Run(bubble, "A5 E5 C5", 0.08, gap=0.04)]),
    "stage": Effect(
        -15,
        [
            Run(bubble, "C5 E5 G5 E5 A5", 0.14, gap=0.075),
            Run(bell, "G5 C6", 0.5, start=0.4, gain=0.6),
            Run(keys, "C4 E4", 0.6, start=0.4, gain=0.35),
        ],
    ),
}

_STONES = {
    "stone-send": Effect(-20, [Run(swish, "E7", 0.3), Run(pluck, "C4 G4 D5", 0.06, gap=0.05, start=0.06, gain=0.7)]),
    "stone-coming": Effect(-20, [Run(pluck, "E3 D3 A2", 0.1, gap=0.08), Run(swish, "A5", 0.3, gain=0.5)]),
    "stone-cancel": Effect(-18, [Run(bell, "A5 E6", 0.12, start=0.22), Run(swish, "C8", 0.22, gain=0.4)]),
    "stone-fall": Effect(-23, [Run(thump, "D2", 0.13), Run(tap, "A2", 0.06, gain=0.5)]),
    "stone-break": Effect(-21, [Run(brush, "D6 A6 G5", 0.06, gap=0.035), Run(tap, "A3 E3", 0.06, gap=0.035, gain=0.7)]),
}

_GAME = {
    "count": Effect(-19, [Run(mallet, "G4", 0.1)]),
    "go": Effect(-16, [Run(mallet, "C5 G5", 0.3), Run(bell, "C6", 0.25, gain=0.7)]),
    "warning": Effect(-19, [Run(pluck, "A4 A4", 0.09, gap=0.17), Run(pluck, "G4 G4", 0.09, gap=0.17)]),
    "lose": Effect(
        -17,
        [
            Run(mallet, "E5 D5 A4 G4", 0.2, gap=0.16),
            Run(keys, "A3 C4 E4", 0.9, gap=0.025, start=0.66, gain=0.5),
            Run(bass, "A2", 0.9, start=0.66, gain=0.4),
        ],
    ),
    "win": Effect(
        -14,
        [
            Run(mallet, "E5 G5 D5 A5 G5", 0.15, gap=0.11),
            Run(keys, "G3 D4", 0.4, gain=0.4),
            Run(bell, "E5 G5 C6", 0.8, gap=0.02, start=0.66, gain=0.7),
            Run(keys, "C3 G3 E4", 1, start=0.66, gain=0.45),
        ],
    ),
    "star": Effect(-17, [Run(bell, "G6 C7", 0.15, gap=0.06), Run(mallet, "C6", 0.1, gain=0.5)]),
    "medal": Effect(
        -14,
        [
            Run(pluck, "G4 G4 G4", 0.07, gap=0.09, gain=0.8),
            Run(thump, "C2", 0.25, start=0.3, gain=0.7),
            Run(keys, "C4 G4 C5", 0.7, start=0.3, gain=0.4),
            Run(bell, "C6 G6 E6", 0.6, gap=0.03, start=0.3, gain=0.7),
        ],
    ),
    "best": Effect(-15, [Run(bell, "G5 C6 E6 D6 G6 C7", 0.45, gap=0.085), Run(keys, "C4 G4 E5", 0.9, gain=0.4)]),
}

_MENU = {
    "menu-move": Effect(-27, [Run(tap, "E5", 0.07)]),
    "menu-choose": Effect(-21, [Run(tap, "G5", 0.1), Run(mallet, "C6", 0.05, start=0.055)]),
    "menu-back": Effect(-23, [Run(tap, "E5 A4", 0.13, gap=0.055)]),
    "refuse": Effect(-23, [Run(tap, "D4 C4", 0.1, gap=0.09), Run(tap, "E3 D3", 0.1, gap=0.09)]),
}

EFFECTS = _TETRIS | _DROPS | _STONES | _GAME | _MENU


def render(effect: Effect) -> Samples:
    sound: Samples = []
    for run in effect.runs:
        for index, name in enumerate(run.notes.split()):
            note = run.voice(midi(name), run.seconds)
            mix_into(sound, scaled(note, run.gain), frames(run.start + index * run.gap))
    sound = faded(high_pass(sound, _DC_CUTOFF_HZ), attack=0, release=0.005)
    return levelled(sound, effect.level, window=0.03)
