"""One still picture for each mode that has no run of scenes. They are plain, since these modes are played hard."""

import random
from collections.abc import Sequence

from shapes import (
    HEIGHT,
    LAMP,
    MOONLIGHT,
    WIDTH,
    Point,
    at_the_sides,
    box,
    fill,
    glints,
    glow,
    land,
    leaf,
    line,
    oval,
    peaks,
    picture,
    polygon,
    sparks,
    stroke,
    swell,
    towards,
)


def rays(x: float, y: float, angles: range, width: float, length: float = 3000) -> list[str]:
    return [polygon((x, y), towards(x, y, a, length), towards(x, y, a + width, length)) for a in angles]


def dial(colour: str, x: float, y: float, radius: float) -> str:
    lengths = {angle: 12 if angle % 30 else 28 for angle in range(0, 360, 6)}
    ticks = [line(towards(x, y, a, radius - length), towards(x, y, a, radius)) for a, length in lengths.items()]
    hand = line((x, y), towards(x, y, 300, radius * 0.75))
    return stroke(colour, 4, oval(x, y, radius + 12), *ticks, hand, opacity=0.16)


def sprint() -> str:
    lanes = [line((640 + lane * 46, 500), (640 + lane * 230, 730)) for lane in range(-7, 8, 2)]
    masts = [box(x - 3, 300, 6, 200) + box(x - 32, 266, 64, 38) for x in (90, 1190)]
    lamps = [(x + dx, y) for x in (90, 1190) for dx in (-18, 0, 18) for y in (277, 293)]
    stands = polygon((-9, 400), (330, 490), (950, 490), (1289, 400), (1289, 520), (-9, 520))
    return picture(
        ["#0d1230", "#141f4a", "#1c3260"],
        [],
        [
            fill("#111838", stands, *masts),
            sparks("#cfeaff", lamps, 4),
            fill("#291a38", box(-9, 500, WIDTH + 18, 230)),
            stroke(MOONLIGHT, 2, *lanes, opacity=0.1),
        ],
    )


def ultra() -> str:
    beams = rays(640, -160, range(10, 170, 20), 9)
    return picture(
        ["#1a0f2e", "#2c1440", "#1c1030"],
        [fill("#ff5db1", *beams, opacity=0.035), dial("#ff8fd4", 1230, 110, 150)],
        [dial("#ff8fd4", 20, 470, 120)],
    )


def dig() -> str:
    earths = ["#2a1d26", "#231821", "#1c141d", "#151018"]
    pebbles = [oval(x, y, random.randint(7, 16), random.randint(5, 9)) for x, y in at_the_sides(22, 300, 660, 240)]
    shell = line(*[towards(1170, 470, a, a / 22) for a in range(0, 1000, 20)])
    gems = [polygon((x, y - 9), (x + 7, y), (x, y + 9), (x - 7, y)) for x, y in at_the_sides(6, 500, 650)]
    return picture(
        ["#15142c", "#2c2030", "#30222a"],
        [],
        [
            *[fill(earth, swell(250 + 115 * step, 12, 300 + 40 * step)) for step, earth in enumerate(earths)],
            fill("#4a3840", *pebbles, opacity=0.5),
            stroke("#a8896c", 4, shell, opacity=0.3),
            fill(LAMP, *gems, opacity=0.5),
        ],
    )


def zen() -> str:
    stones = [(110, 590), (1170, 620)]
    cairn = [oval(110, 574, 52, 26), oval(114, 538, 36, 16), oval(108, 513, 22, 11)]
    raked = [oval(x, y, 70 + 26 * ring, 18 + 8 * ring) for x, y in stones for ring in range(5)]
    leaves = [leaf(1290 - 30 * at, 70 + 9 * at, 150 - 40 * (at % 2), 84, 9) for at in range(7)]
    return picture(
        ["#10191f", "#16282b", "#1b302e"],
        [fill("#3d6b55", *leaves, opacity=0.5)],
        [
            fill("#172225", box(-9, 520, WIDTH + 18, 210)),
            stroke("#b9d4c4", 2, *raked, opacity=0.08),
            fill("#334449", *cairn, oval(1170, 604, 48, 28)),
        ],
    )


def finesse() -> str:
    def outline(x: int, y: int, cells: Sequence[Point]) -> str:
        return "".join(box(x + 40 * across, y + 40 * down, 40, 40) for across, down in cells)

    grid = [box(x, -600, 1, 1400) for x in range(0, WIDTH, 40)] + [box(0, y, WIDTH, 1) for y in range(-600, 720, 40)]
    pieces = outline(40, 440, [(1, 0), (0, 1), (1, 1), (2, 1)]) + outline(1160, 280, [(0, 0), (0, 1), (0, 2), (1, 2)])
    return picture(
        ["#0d1c3a", "#11284e", "#0c1a36"],
        [],
        [fill("#8fc4ff", *grid, opacity=0.06), stroke("#8fc4ff", 2, pieces, opacity=0.25)],
    )


def arena(sky: Sequence[str], left: str, right: str) -> str:
    crowd = [oval(x, 668 + random.randint(-8, 8), 15) + oval(x, 716, 28, 40) for x in range(0, 1300, 44)]
    return picture(
        sky,
        [
            fill(left, *rays(-40, -40, range(24, 80, 22), 12), opacity=0.05),
            fill(right, *rays(WIDTH + 40, -40, range(100, 156, 22), 12), opacity=0.05),
        ],
        [fill("#090a18", *crowd, opacity=0.7)],
    )


def survival() -> str:
    return picture(
        ["#120d1e", "#201024", "#3a1626"],
        [],
        [
            fill("#1c0f1e", peaks(600, 150, 110)),
            fill("#5a1c22", swell(672, 8, 130), opacity=0.7),
            sparks("#ff9440", at_the_sides(20, 360, 640)),
        ],
    )


def backfire() -> str:
    echoes = [oval(x, 400, radius) for x in (-60, WIDTH + 60) for radius in range(110, 360, 60)]
    return picture(["#161026", "#2a1830", "#1a1226"], [], [stroke("#ff9440", 14, *echoes, opacity=0.06)])


def four_wide() -> str:
    def walls(reach: int) -> str:
        left = [(reach + random.randint(-24, 24) + y // 10, y) for y in range(-1500, HEIGHT + 90, 80)]
        return land((-9, -1500), *left, *[(WIDTH - x, y) for x, y in reversed(left)], (WIDTH + 9, -1500))

    return picture(["#143048", "#173a4c", "#12283a"], [], [fill("#102436", walls(330)), fill("#0b1828", walls(130))])


def custom() -> str:
    def gear(x: float, y: float, radius: float) -> str:
        corners = [(0, 0.84), (4, 1), (15, 1), (19, 0.84)]
        teeth = [(a + turn, radius * out) for a in range(0, 360, 30) for turn, out in corners]
        return polygon(*[towards(x, y, *tooth) for tooth in teeth]) + oval(x, y, round(radius * 0.3))

    return picture(
        ["#141826", "#1e2638", "#161a2a"],
        [stroke("#9fb4d8", 4, gear(1220, 90, 120), gear(1090, 224, 72), opacity=0.12)],
        [stroke("#9fb4d8", 4, gear(50, 520, 130), opacity=0.12)],
    )


def blitz() -> str:
    def bolt(x: float, y: float, size: float) -> str:
        corners = [(0.1, 0), (-0.2, 0.55), (0, 0.52), (-0.12, 1), (0.24, 0.38), (0.04, 0.41)]
        return polygon(*[(x + dx * size, y + dy * size) for dx, dy in corners])

    clouds = [oval(x, random.randint(-10, 30), 120, 70) for x in range(0, 1400, 150)]
    return picture(
        ["#221c4c", "#1c1c48", "#12142e"],
        [fill(LAMP, bolt(1220, 70, 190), bolt(56, 150, 150), opacity=0.22), fill("#131130", *clouds)],
        [fill("#0e1028", swell(660, 14, 120))],
    )


def calm() -> str:
    pads = [(70, 560, 58), (170, 630, 44), (1200, 520, 50), (1130, 600, 38)]
    ripples = [oval(x, y, r + out, round((r + out) / 3)) for x, y, r in pads for out in (18, 40)]
    petals = [leaf(74, 556, angle, 44, 13) for angle in range(200, 350, 35)]
    return picture(
        ["#0e1c2a", "#12303a", "#123a3e"],
        [],
        [
            stroke("#9fe8dc", 2, *ripples, opacity=0.07),
            fill("#1d5448", *[oval(x, y, r, round(r / 3)) for x, y, r in pads]),
            fill("#ff8fd4", *petals, opacity=0.5),
        ],
    )


def puzzle() -> str:
    figures = [
        [(40, 420), (96, 350), (170, 372), (150, 270), (70, 220)],
        [(1240, 130), (1170, 190), (1230, 280), (1150, 400)],
    ]
    return picture(
        ["#0e0f2a", "#1a1846", "#141234"],
        [
            stroke("#c1b3ff", 2, *[line(*figure) for figure in figures], opacity=0.16),
            sparks(MOONLIGHT, [star for figure in figures for star in figure], 3),
        ],
    )


def chain() -> str:
    links = [oval(x + at * 12, 170 + at * 62, 24, 42) for x in (40, 1160) for at in range(8)]
    return picture(["#12183a", "#182a50", "#111a36"], [], [stroke("#5da3ff", 8, *links, opacity=0.1)])


def daily() -> str:
    return picture(
        ["#151838", "#2a2450", "#4c3050"],
        [],
        [
            glow(LAMP, 1180, 520, 56) + fill(LAMP, oval(1180, 520, 56), opacity=0.5),
            fill("#191838", box(-9, 530, WIDTH + 18, 200)),
            glints(LAMP, 1180, 540, 620, 110),
        ],
    )


SCENES = {
    "sprint": sprint,
    "ultra": ultra,
    "dig": dig,
    "zen": zen,
    "finesse": finesse,
    "versus": lambda: arena(["#12132e", "#1e1c44", "#241a3c"], "#5da3ff", "#ff5d6c"),
    "duel": lambda: arena(["#0e1a2c", "#14293e", "#1c2240"], "#4fd69c", "#c18bff"),
    "survival": survival,
    "backfire": backfire,
    "4-wide": four_wide,
    "custom": custom,
    "blitz": blitz,
    "calm": calm,
    "puzzle": puzzle,
    "chain": chain,
    "daily": daily,
}
