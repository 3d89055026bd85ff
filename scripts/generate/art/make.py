#!/usr/bin/env python3
"""Draws the scenery and the medals into assets/art. The same sources always give the same files."""

import random
from pathlib import Path

import chapters
import dive
import faces
import modes
import walk

ART = Path(__file__).resolve().parents[3] / "assets" / "art"


def main() -> None:
    scenes = {"classic": faces.classic, "master": faces.master, "emperor": faces.emperor} | modes.SCENES
    for stem, series in {"walk": walk.SCENES, "dive": dive.SCENES, "chapter": chapters.SCENES}.items():
        scenes |= {f"{stem}-{number}": scene for number, scene in enumerate(series, 1)}
    for name, scene in scenes.items():
        random.seed(name)
        (ART / "scenery" / f"{name}.svg").write_text(scene())
    for name, drawing in faces.MEDALS.items():
        (ART / "medals" / f"{name}.svg").write_text(drawing)


if __name__ == "__main__":
    main()
