"""Fails when a folder includes one that docs/architecture.md lists after it."""

import re
import sys
from pathlib import Path

order = re.findall(r"^\| `((?:core|app)/[\w/]+)` \|", Path("docs/architecture.md").read_text(), re.MULTILINE)


def folder_of(path):
    """The listed folder that holds `path`, perhaps in a subfolder."""
    return next((folder for folder in order if Path(path).is_relative_to(folder)), None)


problems = [f"docs/architecture.md lists {folder}, which does not exist" for folder in order if not Path(folder).is_dir()]
for path in sorted([*Path("core").glob("*/**/*.*"), *Path("app").glob("*/**/*.*")]):
    folder = folder_of(path)
    if folder is None:
        problems.append(f"{path}: docs/architecture.md does not list {path.parent}")
        continue
    text = path.read_text()
    for used in re.findall(r'#include "(\w+/.+)"', text):
        if folder_of(used) not in order[: order.index(folder) + 1]:
            problems.append(f"{path}: {folder} may not include {used}")
    if path.suffix == ".h" and re.search(r"#include <(boost|yaml-cpp)/", text):
        problems.append(f"{path}: keep Boost and yaml-cpp out of headers")
sys.exit("\n".join(problems) or 0)
