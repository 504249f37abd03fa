#!/usr/bin/env bash
# Installs what is missing and builds the Debian package into build/release.
set -euo pipefail
cd "$(dirname "$0")/.."

packaging/install-packages.sh build package
cmake --preset release --log-level=WARNING "$@"
cmake --build --preset release
(cd build/release && cpack)
