#!/usr/bin/env bash
# Builds the optimised programs and prints the figures of docs/performance.md.
set -euo pipefail
cd "$(dirname "$0")/.."

packaging/install-packages.sh build benchmark
cmake --preset release --log-level=WARNING
cmake --build --preset release --target railyard-cli railyard-benchmark
build/release/bin/railyard-benchmark "$@"
