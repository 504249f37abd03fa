#!/usr/bin/env bash
# Installs the Debian packages of the named sets (build, package, test, lint, benchmark, sanitize) that are missing.
set -euo pipefail

declare -A sets=(
    [build]="g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins
             libgl-dev libboost-dev libyaml-cpp-dev libzip-dev pkgconf libcli11-dev fonts-dejavu-core
             qt6-pdf-dev qt6-image-formats-plugin-pdf libxlsxwriter-dev libqrcodegencpp-dev libarchive-dev
             libqt6sql6-sqlite libqt6sql6-psql zlib1g-dev qt6-translations-l10n fonts-wqy-microhei"
    [package]="dpkg-dev file"
    [test]="librapidcheck-dev ibsim-utils libumad2sim0 opensm infiniband-diags
            graphviz python3-openpyxl python3-yaml poppler-utils zbar-tools slurmctld slurm-client ibutils chromium
            frr netplan.io iproute2 iputils-ping postgresql python3-jsonschema python3-ezdxf
            lintian desktop-file-utils appstream shared-mime-info libglib2.0-bin xvfb xdotool git"
    [lint]="clang-format-19 clang-tidy-19 shellcheck python3 git"
    [benchmark]="time"
    [sanitize]="clang-19 libclang-rt-19-dev llvm-19 lld"
)

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed for you. See the package lists in $0." >&2
    exit 0
fi

missing=()
for set in "$@"; do
    for package in ${sets[$set]}; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
done
((${#missing[@]})) || exit 0

as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing: ${missing[*]}" >&2
"${as_root[@]}" apt-get update -qq
# Debian enables and starts a server as it installs it, and a second subnet manager can disturb a real fabric.
# The packages' scripts find the commands in no-services first, and those do neither.
scripts_path=$(cd "$(dirname "$0")/no-services" && pwd):/usr/sbin:/usr/bin:/sbin:/bin
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o "DPkg::Path=$scripts_path" "${missing[@]}"
