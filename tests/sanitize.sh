#!/usr/bin/env bash
# The tests under AddressSanitizer and UBSan: tests/sanitize.sh [CTEST ARGUMENT...]
# The window's background work under ThreadSanitizer: tests/sanitize.sh threads
set -euo pipefail
cd "$(dirname "$0")/.."

preset=sanitize
if [[ ${1:-} == threads ]]; then
    preset=threads
    shift
fi
packaging/install-packages.sh build test sanitize
cmake --preset "$preset" --log-level=WARNING
cmake --build --preset "$preset" --target railyard-tests
ctest --preset "$preset" "$@"
