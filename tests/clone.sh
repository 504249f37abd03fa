#!/usr/bin/env bash
# Builds the Debian package from a clone of the last commit, removes the clone, and tests the package.
# Run tests/run.sh first.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
git clone --quiet "file://$PWD" "$folder/clone"
CCACHE_BASEDIR=$folder/clone "$folder/clone/packaging/build-deb.sh"
mv "$folder"/clone/build/release/*.deb "$folder/railyard.deb"
rm -rf "$folder/clone"
RAILYARD_DEB=$folder/railyard.deb build/test/bin/railyard-tests PackageTest
