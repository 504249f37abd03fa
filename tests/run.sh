#!/usr/bin/env bash
# Installs what is missing, builds with warnings as errors and runs the tests. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."

packaging/install-packages.sh build package test
cmake --preset test --log-level=WARNING
cmake --build --preset test
ctest --preset test "$@"
