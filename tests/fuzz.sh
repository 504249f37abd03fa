#!/usr/bin/env bash
# Fuzzes the readers under AddressSanitizer and UBSan: tests/fuzz.sh [SECONDS [TARGET...]]
# Findings, logs and the growing corpus are kept in build/fuzz/TARGET.
set -euo pipefail
cd "$(dirname "$0")/.."

# Qt's string comparisons tell the fuzzer nothing, so the words in these sources are each target's dictionary.
declare -A sources=(
    [design]="core/files/storage core/model/design"
    [catalog]="core/files/storage core/model/catalog"
    [infiniband]="core/files/captures"
    [lldp]="core/files/captures"
    [plan]="core/files/plans core/files/adopt"
    [xlsx]="core/files/plans"
    [dxf]="core/files/floorplans/Dxf*.cpp"
    [tables]="core/files/captures/TableDumps.cpp"
    [hosts]="core/files/hosts/HostFile.cpp"
    [racks]="core/files/importers/RackList.cpp"
    [places]="core/files/importers/PlaceList.cpp"
    [netbox]="core/files/storage/NetBoxDevice.cpp core/files/importers/DeviceImport.cpp"
    [prices]="core/files/prices"
    [host-logs]="core/files/hosts"
    [field-log]="core/files/logstore core/site/log core/site/revisions"
)
seconds=${1:-300}
targets=("${@:2}")
((${#targets[@]})) || targets=("${!sources[@]}")

if [[ -z ${FUZZER:-} ]]; then
    packaging/install-packages.sh build test sanitize
    cmake --preset sanitize --log-level=WARNING
    cmake --build --preset sanitize --target railyard-fuzz
fi

status=0
for target in "${targets[@]}"; do
    folder=build/fuzz/$target
    read -ra files <<<"${sources[$target]}"
    mkdir -p "$folder"/{seeds,corpus,findings}
    LC_ALL=C grep -rhoE '"[A-Za-z0-9_:=#({<-][A-Za-z0-9_:=#({<> .-]{1,30}"' "${files[@]}" | sort -u >"$folder/words"
    : >"$folder/log"
    # libFuzzer stops at a finding, so it is started again until the time is up.
    end=$((SECONDS + seconds))
    while ((SECONDS < end)); do
        RAILYARD_FUZZ_TARGET=$target RAILYARD_FUZZ_SEEDS=$folder/seeds UBSAN_OPTIONS=print_stacktrace=1 \
            ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=32 "${FUZZER:-build/sanitize/bin/railyard-fuzz}" \
            -max_total_time=$((end - SECONDS + 1)) -timeout=20 -rss_limit_mb=2048 -max_len=32768 -mutate_depth=3 \
            -entropic_scale_per_exec_time=1 -dict="$folder/words" -artifact_prefix="$folder/findings/" \
            -print_final_stats=1 "$folder/corpus" "$folder/seeds" >>"$folder/log" 2>&1 || status=1
    done
    runs=$(awk '/number_of_executed_units/ { sum += $2 } END { print sum }' "$folder/log")
    echo "$target: $runs inputs in $seconds s, $(grep -c '^SUMMARY' "$folder/log") findings"
done
exit "$status"
