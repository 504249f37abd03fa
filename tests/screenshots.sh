#!/usr/bin/env bash
# Remakes the manual's screenshots: the window's tests work the real window and save it at their marks.
set -euo pipefail
cd "$(dirname "$0")/.."

mkdir -p docs/images
RAILYARD_SCREENSHOTS=$PWD/docs/images tests/run.sh -R 'EditorTest|FailuresTest|WiringCheckTest|DayOneWindowTest|NetworksWindowTest|HandoverWindowTest|TenantsWindowTest|LogWindowTest|SheetToDesignTest|HallWindowTest|JobsWindowTest'
