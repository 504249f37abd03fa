#!/usr/bin/env bash
# Brings the .ts files here, or those in the folder that is named, up to date with the code.
set -euo pipefail
folder=$(cd "${1:-$(dirname "$0")}" && pwd)
cd "$(dirname "$0")/.."

update() {
    "${LUPDATE:-/usr/lib/qt6/bin/lupdate}" -silent -I . app core -extensions cpp,h -locations none -no-obsolete "$@"
}
for file in "$folder"/railyard_*.ts; do
    if [[ $file == *_en.ts ]]; then
        update -pluralonly -ts "$file"
    else
        update -ts "$file"
    fi
done
