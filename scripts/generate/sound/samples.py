"""Mono audio as lists of floats, where 1.0 is full scale."""

import math
from collections.abc import Sequence
from itertools import accumulate
from operator import add, mul

RATE = 44100

Samples = list[float]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def peak(sound: Sequence[float]) -> float:
    return max(max(sound), -min(sound))


def rms(sound: Sequence[float]) -> float:
    return math.sqrt(sum(map(mul, sound, sound)) / len(sound))


def scaled(sound: Samples, gain: float) -> Samples:
    return [value * gain for value in sound]


def levelled(sound: Samples, level: float, window: float) -> Samples:
    """Scale `sound` so that its loudest block of `window` seconds has an RMS of `level` dBFS."""
    size = frames(window)
    loudest = max(rms(sound[start : start + size]) for start in range(0, len(sound), size))
    return scaled(sound, 10 ** (level / 20) / loudest)


def faded(sound: Samples, attack: float, release: float) -> Samples:
    """Ease both ends to zero, so that neither clicks. The times are in seconds."""
    result = list(sound)
    rise, fall = frames(attack), frames(release)
    for i in range(min(rise, len(result))):
        result[i] *= math.sin(math.pi / 2 * i / rise) ** 2
    for i in range(min(fall, len(result))):
        result[-1 - i] *= math.sin(math.pi / 2 * i / fall) ** 2
    return result


def low_pass(sound: Samples, cutoff: float) -> Samples:
    """Filter with one pole at `cutoff` Hz."""
    share = 1 - math.exp(-math.tau * cutoff / RATE)
    return list(accumulate(sound, lambda state, value: state + share * (value - state), initial=0.0))[1:]


def high_pass(sound: Samples, cutoff: float) -> Samples:
    return [value - low for value, low in zip(sound, low_pass(sound, cutoff), strict=True)]


def mix_into(target: Samples, sound: Samples, start: int = 0) -> None:
    """Add `sound` to `target` from frame `start`, lengthening `target` as needed."""
    end = start + len(sound)
    target.extend([0.0] * (end - len(target)))
    target[start:end] = map(add, target[start:end], sound)


def wrapped(sound: Samples, length: int) -> Samples:
    """Make a loop of `length` frames: whatever rings past the end is added to the start."""
    loop = [0.0] * length
    for start in range(0, len(sound), length):
        mix_into(loop, sound[start : start + length])
    return loop
