"""Runs clang-tidy on every source file, and remembers clean results by content.

Nearly all of clang-tidy's time goes into Qt's headers, so several folders are checked as one unit. Where their
private names clash, each is checked alone.

Folders that are named after the build folder are checked alone.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path.cwd()
BUILD = Path(sys.argv[1]).resolve()
UNIT_BYTES = 150_000
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "railyard-tidy"


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def flags_of(entry):
    """What clang needs of a GCC command line; the precompiled header is GCC's own."""
    words = shlex.split(entry["command"])
    flags = []
    for word, following in zip(words, words[1:]):
        if word.startswith(("-D", "-I", "-std=", "-fPI")):
            flags.append(word)
        elif word == "-isystem":
            flags += [word, following]
    return flags


def with_own_headers(files):
    found = set()
    pending = list(files)
    while pending:
        path = pending.pop()
        if path not in found and path.is_file():
            found.add(path)
            pending += [ROOT / name for name in re.findall(r'#include "(.+)"', path.read_text())]
    return sorted(found)


def check(folder, entries, toolchain):
    files = sorted(Path(entry["file"]) for entry in entries)
    flags = flags_of(entries[0])
    digest = hashlib.sha256((toolchain + " ".join(flags).replace(str(ROOT), "")).encode())
    for path in with_own_headers(files):
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if stamp.exists():
        return True
    # The static analyser looks into included .cpp files only when the unit has this word in its name.
    unit = BUILD / "tidy" / f"UnifiedSource-{folder.replace('/', '-')}.cpp"
    unit.write_text("".join(f'#include "{path}" // NOLINT(bugprone-suspicious-include)\n' for path in files))
    command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--", *flags]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    by_folder = defaultdict(list)
    for entry in entries:
        by_folder[Path(entry["file"]).parent.relative_to(ROOT).as_posix()].append(entry)
    if len(by_folder) > 1 and "[clang-diagnostic-error]" in result.stdout:
        return all([check(name, own, toolchain) for name, own in by_folder.items()])
    names = ", ".join(sorted(by_folder))
    print(f"clang-tidy {names}: " + ("clean" if result.returncode == 0 else "\n" + result.stdout + result.stderr), flush=True)
    return result.returncode == 0


def units_of(folders):
    """Runs of neighbouring folders that are compiled alike, each of about UNIT_BYTES."""
    units = {}
    runs = {}
    for folder, entries in sorted(folders.items()):
        kind = " ".join(flags_of(entries[0]))
        if kind not in runs or size_of(units[runs[kind]]) >= UNIT_BYTES:
            runs[kind] = folder
        units.setdefault(runs[kind], []).extend(entries)
    return units


def size_of(entries):
    return sum(Path(entry["file"]).stat().st_size for entry in entries)


def main():
    folders = defaultdict(list)
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        path = Path(entry["file"])
        is_unit = path.name.startswith("unity_")
        for source in map(Path, re.findall(r'#include "(.+)"', path.read_text())) if is_unit else [path]:
            if not source.is_relative_to(BUILD):
                folders[source.parent.relative_to(ROOT).as_posix()].append({**entry, "file": source})
    CACHE.mkdir(parents=True, exist_ok=True)
    (BUILD / "tidy").mkdir(exist_ok=True)
    libraries = output_of("dpkg-query", "-W", "clang-tidy-19", "qt6-base-dev", "libboost-dev", "libyaml-cpp-dev", "g++")
    toolchain = libraries + (ROOT / ".clang-tidy").read_text() + Path(__file__).read_text()
    units = {folder: folders[folder] for folder in sys.argv[2:]} or units_of(folders)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        largest_first = sorted(units, key=lambda name: -size_of(units[name]))
        results = list(pool.map(lambda name: check(name, units[name], toolchain), largest_first))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if all(results) else 1


sys.exit(main())
