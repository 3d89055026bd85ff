"""Runs clang-tidy on the sources that are named, whichever system each is for. scripts/lint calls it.

usage: tidy.py BUILD_FOLDER CACHE_FOLDER SOURCE...

Most of clang-tidy's time goes on headers, so sources that the build compiles as one unit are read as one too. They
are joined as text, because several checks look only at the main file. A pass is remembered until the checks, the
tool, the flags or any file that the unit reads changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
CLANG = os.environ.get("CLANG", "clang++-22")
CLANG_TIDY = os.environ.get("CLANG_TIDY", "clang-tidy-22")
# A macro's end makes readability-duplicate-include forget the includes that it has seen.
BETWEEN_SOURCES = "#define NEXT_SOURCE\n#undef NEXT_SOURCE\n"


class Unit(NamedTuple):
    sources: list[Path]
    flags: list[str]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def native_units(build: Path, wanted: set[Path]) -> Iterator[Unit]:
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        members = re.findall(r'#include "(.+)"', file.read_text()) if file.parent.name == "Unity" else [file]
        flags = re.sub(r" -o .*", "", entry["command"])
        for _, sources in groupby(sorted(wanted & set(map(Path, members))), lambda source: source.parent):
            yield Unit(list(sources), shlex.split(flags)[1:])


def borrowed_libraries(build: Path) -> list[str]:
    """Flags that lend this system's library headers to another, so that lint need not wait for a cross build."""
    folders = ["/usr/include/utf8cpp", "/usr/include", f"/usr/include/{native_triple()}"]
    return [
        "-std=c++20",
        *(f"-I{folder}" for folder in (ROOT / "include", ROOT / "src", ROOT / "tests", build / "src/generated")),
        "-isystem/usr/include/SDL2",
        *(f"-idirafter{folder}" for folder in folders),
        # Debian's SDL_config.h describes Linux.
        *("-DSDL_config_h_", "-DHAVE_STDINT_H", "-DHAVE_STDIO_H", "-DHAVE_STRING_H", "-DSDL_cpuinfo_h_"),
        *('-DOCHIMONO_VERSION=""', '-DOCHIMONO_PAGE_ADDRESS=""'),
    ]


@cache
def native_triple() -> str:
    return output_of("g++", "-print-multiarch").strip()


@cache
def system_flags(system: str) -> list[str]:
    if system == "web":
        return shlex.split(output_of("em++", "--cflags", "-fwasm-exceptions", "-msimd128"))
    headers = Path(output_of("x86_64-w64-mingw32-g++-posix", "-print-file-name=include").strip()) / "c++"
    return [
        *("--target=x86_64-w64-mingw32", "-nostdinc++", f"-isystem{headers}", f"-isystem{headers}/x86_64-w64-mingw32"),
        *("-D_WIN32_WINNT=0x0A00", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN", "-DSDL_VIDEO_DRIVER_WINDOWS"),
        *("-DOCHIMONO_CATCH_MAJOR=2", "-DOCHIMONO_NO_RAPIDCHECK", '-DOCHIMONO_MOCK_BOT=""'),
    ]


def foreign_units(build: Path, wanted: set[Path]) -> Iterator[Unit]:
    """The sources in another system's folders, and those of the game that have a part for it."""
    for source in sorted(wanted):
        for system, macro in ("windows", "_WIN32"), ("web", "__EMSCRIPTEN__"):
            folders = source.relative_to(ROOT).parts
            if system in folders or (folders[0] == "src" and f"#ifdef {macro}" in source.read_text()):
                yield Unit([source], [*system_flags(system), *borrowed_libraries(build)])


@cache
def digest_of(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()


@cache
def tool_version() -> str:
    return re.sub(r"Host CPU.*", "", output_of(CLANG_TIDY, "--version"))


def key_of(joined: Path, unit: Unit, flags: list[str]) -> str:
    rule = subprocess.run([CLANG, *flags, "-M", "-MG", joined], capture_output=True, text=True, check=False).stdout
    headers = shlex.split(rule.replace("\\\n", " "))[2:]
    files = [*map(str, [__file__, ROOT / ".clang-tidy", *unit.sources]), *filter(os.path.exists, headers)]
    recipe = [tool_version(), *flags, *headers, *map(digest_of, files)]
    # Without the checkout's path, so that every checkout shares one cache.
    return hashlib.sha256("\n".join(recipe).replace(str(ROOT), "").encode()).hexdigest()


def check(build: Path, passed: Path, unit: Unit) -> bool:
    texts = [source.read_text() + BETWEEN_SOURCES for source in unit.sources]
    places = [
        f"{source.relative_to(ROOT)}:{line + 1}"
        for source, text in zip(unit.sources, texts, strict=True)
        for line in range(text.count("\n"))
    ]
    # The flags may be GCC's, and warnings are the compiler's business.
    flags = [*unit.flags, "-w", f"-iquote{unit.sources[0].parent}"]
    with tempfile.TemporaryDirectory(dir=build / "CMakeFiles") as folder:
        joined = Path(folder) / "joined.cpp"
        joined.write_text("".join(texts))
        mark = passed / key_of(joined, unit, flags)
        if mark.exists():
            return True
        command = [CLANG_TIDY, "--quiet", str(joined), "--", *flags]
        run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if run.returncode == 0:
        mark.touch()
    else:
        print(re.sub(re.escape(str(joined)) + r":(\d+)", lambda at: places[int(at[1]) - 1], run.stdout), flush=True)
    return run.returncode == 0


def main() -> int:
    build, passed, *sources = (Path(argument).resolve() for argument in sys.argv[1:])
    passed.mkdir(parents=True, exist_ok=True)
    units = [*native_units(build, set(sources)), *foreign_units(build, set(sources))]
    # Such as the `main` of the server alone.
    others = set(sources).difference(*(unit.sources for unit in units))
    units += [Unit([source], borrowed_libraries(build)) for source in sorted(others)]
    with ThreadPoolExecutor(int(os.environ.get("JOBS", "1"))) as pool:
        results = list(pool.map(partial(check, build, passed), units))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
