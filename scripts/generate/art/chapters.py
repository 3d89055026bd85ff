"""The Journey's eight places, in broad calm shapes. A map's path and its names lie over the middle of each."""

import random

from shapes import (
    LAMP,
    MOONLIGHT,
    WIDTH,
    at_the_sides,
    box,
    crescent,
    fill,
    glints,
    glow,
    hills,
    land,
    line,
    oval,
    peaks,
    picture,
    polygon,
    scatter,
    sparks,
    stars,
    stroke,
    swell,
)
from walk import eaves, pine, tree


def sun(colour: str, x: float, y: float, radius: float, opacity: float = 0.4) -> str:
    return glow(colour, x, y, radius, 0.035) + fill(colour, oval(x, y, radius), opacity=opacity)


def cloud(x: float, y: float, w: float) -> str:
    return oval(x, y, round(w / 2), round(w / 11)) + oval(x - w / 9, y - w / 13, round(w / 4), round(w / 9))


def meadow() -> str:
    posts = [box(x, 590 + x // 14, 6, 50) for x in range(20, 230, 40)]
    flowers = at_the_sides(30, 640, 668, 220)
    return picture(
        ["#161c3c", "#1d2f52", "#27495c", "#37605c"],
        [fill(MOONLIGHT, cloud(1110, 170, 190), cloud(150, 230, 150), opacity=0.07)],
        [
            sun("#ffd98a", 1130, 400, 64, 0.45),
            fill("#23484c", swell(450, 30, 420)),
            fill("#1b3b3f", swell(530, 24, 520), tree(1180, 540, 150), tree(1085, 545, 84), tree(90, 540, 110)),
            fill("#12282f", swell(630, 14, 460), *posts),
            stroke("#12282f", 4, line((0, 602), (230, 618))),
            fill("#f8cf4b", *[oval(x, y, 3) for x, y in flowers[::2]], opacity=0.5),
            fill("#ff8fd4", *[oval(x, y, 3) for x, y in flowers[1::2]], opacity=0.45),
        ],
    )


def shore() -> str:
    x = 1170
    tower = polygon((x - 24, 480), (x - 14, 320), (x + 14, 320), (x + 24, 480))
    cap = polygon((x - 20, 298), (x, 278), (x + 20, 298)) + box(x - 21, 316, 42, 6)
    cliff = polygon((1010, 640), (1060, 520), (1100, 474), (1290, 456), (1290, 640))
    sail = polygon((150, 474), (150, 410), (190, 474)) + polygon((144, 474), (144, 428), (120, 474))
    waves = [swell(540 + 44 * step, 7, 110 + 30 * step) for step in range(3)]
    return picture(
        ["#111838", "#172a56", "#1f4270", "#2c5a7c"],
        [stars(40, 300), crescent(130, 210, 32)],
        [
            fill(LAMP, polygon((x, 306), (960, 262), (960, 340)), opacity=0.05),
            fill("#173a60", box(-9, 470, WIDTH + 18, 260)),
            glints(MOONLIGHT, 140, 500, 540, 80),
            fill("#8fa9c8", sail, opacity=0.5),
            fill("#101f3c", polygon((112, 478), (196, 478), (182, 492), (126, 492)), cliff, cap),
            fill("#56688f", tower),
            fill("#7c4a63", box(x - 17, 356, 34, 24), box(x - 21, 414, 42, 24)),
            glow(LAMP, x, 307, 14, 0.1) + fill(LAMP, box(x - 11, 298, 22, 18), opacity=0.85),
            *[
                fill(blue, edge) + stroke("#bfe6f5", 2, edge, opacity=0.1)
                for blue, edge in zip(["#143256", "#112a4a", "#0e213c"], waves)
            ],
            fill("#221f33", swell(686, 9, 500)),
        ],
    )


def quarry() -> str:
    def benches(top: int, tread: int) -> str:
        steps = [(step * tread + at, top + step * 56) for step in range(4) for at in (14, tread)]
        left = [(-9, top), *steps]
        return land(*left, *[(WIDTH - x, y) for x, y in reversed(left)])

    crane = [line((1200, 420), (1200, 230), (1070, 262), (1200, 262), (1250, 262), (1200, 230))]
    crane += [line((1082, 262), (1082, 330))]
    blocks = [box(x, y, 30, 30) for x, y in [(40, 626), (72, 626), (104, 626), (72, 594), (1150, 626), (1182, 626)]]
    return picture(
        ["#181838", "#272552", "#402e56", "#5a3a50"],
        [stars(24, 240)],
        [
            sun("#f7a072", 170, 300, 70),
            fill("#382a4c", benches(350, 120)),
            stroke("#1f1934", 5, *crane),
            fill("#2a2140", benches(420, 96)),
            fill("#6a5470", box(1066, 330, 32, 32)),
            fill("#1b162e", benches(500, 44), box(-9, 656, WIDTH + 18, 80)),
            fill("#3d3254", *blocks),
        ],
    )


def forest() -> str:
    def row(y: int, size: int, pitch: int) -> list[str]:
        return [pine(x, y, size * random.uniform(0.7, 1) * (1 + abs(x - 640) / 900)) for x in range(0, 1300, pitch)]

    return picture(
        ["#0b1824", "#0f2830", "#153a38", "#1c4a3e"],
        [stars(40, 260), sun("#d9f2d0", 1100, 190, 46, 0.3)],
        [
            fill("#153b37", hills(530, 8, 200), *row(540, 130, 52)),
            fill("#0f2c2b", hills(610, 8, 200), *row(620, 150, 86)),
            fill("#091b1d", hills(676, 8, 160), pine(40, 700, 480), pine(170, 700, 300), pine(1236, 700, 440)),
            sparks("#d8f77a", at_the_sides(20, 420, 660)),
        ],
    )


def caves() -> str:
    def roof(depth: int, pitch: int) -> str:
        xs = range(-pitch, WIDTH + 2 * pitch, pitch)
        tips = [(x, depth * (0.2 + at % 2 * random.uniform(0.3, 1) * abs(x - 560) / 640)) for at, x in enumerate(xs)]
        return polygon((-pitch, -9), *tips, (WIDTH + 2 * pitch, -9))

    def crystals(x: float, y: float, size: float) -> list[str]:
        shape = [(-0.1, 0), (-0.14, 0.75), (0, 1), (0.14, 0.75), (0.1, 0)]
        return [
            polygon(*[(x + (lean * 0.5 + (dx + lean * up) * tall) * size, y - up * tall * size) for dx, up in shape])
            for lean, tall in [(-0.45, 0.6), (0, 1), (0.4, 0.72)]
        ]

    return picture(
        ["#170f2c", "#221643", "#2a1c52", "#1f2456"],
        [fill("#1b1236", roof(330, 46)), fill("#100a22", roof(190, 34))],
        [
            fill("#1e1842", peaks(580, 130, 56)),
            fill("#1d3562", box(-9, 580, WIDTH + 18, 150), opacity=0.8),
            glints("#3fdfec", 1130, 590, 650, 110),
            glow("#c18bff", 110, 590, 76) + glow("#3fdfec", 1170, 610, 60),
            fill("#c18bff", *crystals(110, 670, 170), opacity=0.42),
            fill("#3fdfec", *crystals(1170, 676, 130), opacity=0.38),
            fill("#0e0a20", hills(664, 10, 90)),
        ],
    )


def rooftops() -> str:
    def street(y: int, pitch: int) -> list[str]:
        places = [(x, y + random.randint(-22, 22)) for x in range(20, WIDTH + pitch, pitch)]
        return [eaves(x, top, pitch * 0.56) + box(x - pitch * 0.4, top, pitch * 0.8, 260) for x, top in places]

    pagoda = [eaves(1160, y, 44 + (y - 290) // 6) for y in range(290, 560, 56)] + [box(1136, 280, 48, 340)]
    lanterns = [(20 + 42 * at, 420 + 26 * at - 2.4 * at * at) for at in range(5)]
    return picture(
        ["#1a1230", "#2e1a42", "#4a2248", "#66304a"],
        [stars(30, 240), sun("#ffb3a0", 150, 240, 52, 0.35)],
        [
            fill("#3c1f40", *street(510, 96)),
            fill("#281632", *street(590, 132), *pagoda, box(1158, 210, 4, 60)),
            fill(LAMP, *[box(1154, y + 8, 12, 14) for y in range(290, 560, 56)], opacity=0.7),
            stroke("#170e22", 2, line((-9, 394), *[(x, y - 9) for x, y in lanterns], (222, 478), (222, 680))),
            sparks("#ff9440", lanterns, 8),
            fill("#170e22", *street(676, 190)),
        ],
    )


def snowfield() -> str:
    cabin = polygon((1090, 566), (1090, 530), (1130, 500), (1170, 530), (1170, 566)) + box(1150, 496, 10, 26)
    firs = [pine(x, 580, size) for x, size in [(50, 170), (120, 120), (176, 80), (1226, 140)]]
    return picture(
        ["#0f1730", "#182848", "#243c5e", "#31506e"],
        [fill(MOONLIGHT, *[oval(x, y, 2) for x, y in scatter(70, 0, 110, WIDTH, 420)], opacity=0.16)],
        [
            fill("#2b4262", peaks(500, 130, 170)),
            fill("#344c6c", swell(540, 14, 430)),
            fill("#15233e", cabin, *firs),
            stroke("#b9cde6", 6, line((1082, 534), (1130, 498), (1178, 534)), opacity=0.6),
            glow(LAMP, 1130, 542, 14, 0.08) + fill(LAMP, box(1122, 534, 16, 15), opacity=0.85),
            fill("#293d5c", swell(580, 8, 560)),
            fill("#1b2a46", swell(656, 14, 480)),
            fill(MOONLIGHT, *[oval(x, y, 3) for x, y in at_the_sides(36, 300, 700)], opacity=0.4),
        ],
    )


def summit() -> str:
    peak = polygon((850, 730), (1020, 470), (1060, 490), (1150, 300), (1215, 420), (1240, 400), (1400, 730))
    snow = polygon((1150, 300), (1194, 382), (1166, 366), (1148, 396), (1132, 364), (1110, 384))
    billows = [[oval(x, y + random.randint(-14, 14), 96, 40) for x in range(0, 1400, 120)] for y in (570, 650)]
    return picture(
        ["#0c0d26", "#1b1a4a", "#3a2a62", "#80485c"],
        [stars(130, 360)],
        [
            sun(LAMP, 20, 520, 74, 0.55),
            fill("#47335f", *billows[0], box(-9, 570, WIDTH + 18, 160)),
            fill("#1d1940", peak),
            fill("#cfc4ea", snow, opacity=0.5),
            stroke("#cfc4ea", 3, line((1150, 302), (1150, 252)), opacity=0.7),
            fill("#ff5d6c", polygon((1151, 252), (1186, 263), (1151, 275)), opacity=0.85),
            fill("#282148", *billows[1], box(-9, 650, WIDTH + 18, 80)),
        ],
    )


SCENES = [meadow, shore, quarry, forest, caves, rooftops, snowfield, summit]
