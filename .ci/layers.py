"""Fails when a folder includes one that docs/architecture.md lists after it."""

import re
import sys
from pathlib import Path

order = re.findall(r"^\| `((?:core|app)/\w+)` \|", Path("docs/architecture.md").read_text(), re.MULTILINE)
problems = [f"docs/architecture.md lists {folder}, which does not exist" for folder in order if not Path(folder).is_dir()]
for path in sorted([*Path("core").glob("*/**/*.*"), *Path("app").glob("*/**/*.*")]):
    folder = "/".join(path.parts[:2])
    if folder not in order:
        problems.append(f"{path}: docs/architecture.md does not list {folder}")
        continue
    text = path.read_text()
    for used in re.findall(r'#include "(\w+/\w+)/', text):
        if used not in order[: order.index(folder) + 1]:
            problems.append(f"{path}: {folder} may not include {used}")
    if path.suffix == ".h" and re.search(r"#include <(boost|yaml-cpp)/", text):
        problems.append(f"{path}: keep Boost and yaml-cpp out of headers")
sys.exit("\n".join(problems) or 0)
