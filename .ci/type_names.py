"""Fails when two files define a type of one name in one namespace. The linker would mix them up without a word."""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

files_by_type = defaultdict(set)
for name in subprocess.check_output(["git", "ls-files", "*.h", "*.cpp"], text=True).splitlines():
    namespaces = []
    for line in Path(name).read_text().splitlines():
        if opened := re.match(r"namespace ?([\w:]*) ?\{", line):
            namespaces.append(opened[1])
        elif line.startswith("} // namespace"):
            namespaces.pop()
        elif all(namespaces) and (defined := re.match(r"(?:struct|class|enum class) (\w+)(?: final)?(?: :[^;]*| )\{", line)):
            files_by_type["::".join([*namespaces, defined[1]])].add(name)

clashes = {name: files for name, files in files_by_type.items() if len(files) > 1}
for name, files in clashes.items():
    print(f"{name} is defined in {' and '.join(sorted(files))}. Rename one.")
sys.exit(1 if clashes else 0)
