#!/usr/bin/env bash
# Installs what is missing, builds Railyard and opens the example, or the design named as the argument.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
bin=$root/build/release/bin

"$root/packaging/install-packages.sh" build
(cd "$root" && cmake --preset release --log-level=WARNING && cmake --build --preset release)

if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    # The compiled-in copy, so that saving asks for a name and leaves the checkout alone.
    exec "$bin/railyard" "${1:-:/examples/dgx-h100-superpod.yaml}"
fi

design=${1:-$root/resources/examples/dgx-h100-superpod.yaml}
out=$root/build/example
mkdir -p "$out"
"$bin/railyard-cli" summary "$design"
"$bin/railyard-cli" export "$design" --format schedule-csv -o "$out/schedule.csv"
"$bin/railyard-cli" export "$design" --format topology-svg -o "$out/topology.svg"
printf '\nThere is no display, so the schedule and the diagram were written to:\n  %s\n  %s\n' \
    "$out/schedule.csv" "$out/topology.svg"
