#include "core/base/DisjointSets.h"
#include "core/base/Text.h"
#include "core/files/exporters/tools/ToolFiles.h"

#include <set>

namespace railyard {
namespace {

// Each file begins with its time, and each command with a prompt that names its device: see Source.cpp and
// Transcript.cpp of the captures. A line that starts with "collect:" tells of a device that did not answer.
constexpr const char* collectionFunctions = R"sh(#
# Collects what Railyard needs to check the wiring. It only reads, over ssh, and changes nothing.
# Run "sh THIS-FILE [FOLDER]", then drop the folder on Railyard's window or give it to "railyard-cli verify".
# SSH="ssh -l admin" changes how it logs in. SIGNAL=1 also runs mlxlink, which takes longer.
# While devices have no names, SWITCHES="10.0.0.11 10.0.0.12" asks the Ethernet switches at those addresses, and
# SUBNETS="ufm-1 10.0.0.5:mlx5_1" discovers InfiniBand from those hosts. Then nothing else is asked.

SSH=${SSH:-ssh -o BatchMode=yes -o ConnectTimeout=10}
folder=${1:-captures-$(date +%Y%m%d-%H%M%S)}
mkdir -p -- "$folder" || exit 2

# shellcheck disable=SC2016 # These run on the hosts, where a tool that is absent is left out.
helpers='PATH=$PATH:/usr/sbin:/sbin; sudo="sudo -n"; [ "$(id -u)" = 0 ] && sudo=
run() { command -v "$1" >/dev/null || return 0; echo "collect@$name\$ $*"; "$@" 2>/dev/null; }
root() { command -v "$1" >/dev/null || return 0; echo "collect@$name\$ $*"; $sudo "$@"; }'
# shellcheck disable=SC2016
on_host='run ls -l /sys/class/infiniband /sys/class/net; run ibdev2netdev -v; run ibstat; run ip -br link
root lldpctl
[ "$signal" = 1 ] && for adapter in $(ibstat -l); do root mlxlink -d "$adapter" -m -c; done'

failed() { echo "collect: $1: ssh failed"; }
remote() { $SSH "$1" "name=$1 signal=$2; $helpers; $3
exit 0" || failed "$1"; }

host() { remote "$1" "$([ "$SIGNAL" = 1 ] && echo 1)" "$on_host"; }
subnet() { remote "$1" "" "root ibnetdiscover${2:+ -C $2}; root ibqueryerrors${2:+ -C $2}"; }

# The first command that the switch understands is kept.
switch() {
    for command in "sudo -n lldpctl" "show lldp neighbors detail" "show lldp neighbor-info detail" \
        "show lldp neighbors" "show system lldp neighbor" "display lldp neighbor" \
        "display lldp neighbor-information verbose"; do
        output=$($SSH "$1" "$command" 2>&1)
        [ $? = 255 ] && break
        case $output in *[Cc]hassis* | *"LLDP neighbors:"* | *"Neighbor Device ID"*)
            printf 'collect@%s$ %s\n%s\n' "$1" "$command" "$output"
            return
        esac
    done
    printf '%s\n' "$output"
    failed "$1"
}

# 32 devices at a time, each into a file of its own.
count=0
ask() {
    { date -u '+# Collected at %Y-%m-%dT%H:%M:%SZ'; "$@"; } </dev/null >"$folder/$2${3:+.$3}.txt" 2>&1 &
    count=$((count + 1))
    [ $((count % 32)) != 0 ] || wait
}

finish() {
    wait
    grep -rh '^collect: ' -- "$folder" >&2
    printf 'The captures are in %s\n' "$folder"
    exit 0
}

for address in $SWITCHES; do ask switch "$address"; done
for place in $SUBNETS; do
    case $place in *:[a-z]*_*) ask subnet "${place%:*}" "${place##*:}" ;; *) ask subnet "$place" ;; esac
done
[ -z "$SWITCHES$SUBNETS" ] || finish

)sh";

bool runsAShell(Role role) {
    return role == Role::Node || role == Role::Server || role == Role::Storage || role == Role::Ufm;
}

// The lines that ask each device. A name that is no host name would be more than a word to the shell.
class CollectionTargets {
public:
    explicit CollectionTargets(const Excerpt& excerpt)
        : m_excerpt(excerpt), m_fabric(excerpt.fabric), m_subnets(sizeOf(m_fabric.devices())) {
        for (const LinkIndex index : m_fabric.installedLinks()) {
            if (const Link& link = m_fabric[index]; isInfiniBand(index) && isSwitch(m_fabric.roleAt(link.a)))
                m_subnets.join(number(link.a.device), number(link.b.device));
        }
        for (const auto& [device, links] : excerpt.devices)
            addDevice(device, links);
    }

    // A switch's list comes last, since it hears hosts that hear nothing themselves.
    [[nodiscard]] QString text() const { return m_hosts + "wait\n" + m_discoveries + m_switches; }
    [[nodiscard]] bool isEmpty() const { return m_hosts.isEmpty() && m_switches.isEmpty(); }
    [[nodiscard]] const QStringList& leftOut() const { return m_leftOut; }

private:
    [[nodiscard]] bool isInfiniBand(LinkIndex link) const {
        return m_fabric.specOf(link).protocol == Protocol::InfiniBand;
    }

    void addDevice(DeviceIndex device, const std::vector<LinkIndex>& links) {
        const QString& name = m_fabric[device].name;
        const bool sendsLldp = std::ranges::any_of(links, [&](LinkIndex link) {
            return !isInfiniBand(link) && isSwitch(m_fabric.roleAt(m_fabric.endAt(link, device)));
        });
        if (!sendsLldp && !runsAShell(m_fabric[device].role()))
            return;
        if (!checkHostName(name, "ssh")) {
            m_leftOut += name;
        } else if (sendsLldp) {
            m_switches += "ask switch " + name + '\n';
        } else {
            m_hosts += "ask host " + name + '\n';
            for (const LinkIndex link : links)
                addDiscovery(device, link);
        }
    }

    // Each InfiniBand subnet is discovered from the first host on it.
    void addDiscovery(DeviceIndex host, LinkIndex link) {
        const QString& adapter = m_excerpt.toolPort(link, m_fabric.endAt(link, host));
        if (isInfiniBand(link) && checkHostName(adapter, "ssh") &&
            m_discovered.insert(m_subnets.least(number(m_fabric[link].farFrom(host).device))).second)
            m_discoveries += "ask subnet " + m_fabric[host].name + ' ' + adapter + '\n';
    }

    const Excerpt& m_excerpt;
    const Fabric& m_fabric;
    DisjointSets m_subnets; // Of switches.
    std::set<int> m_discovered;
    QString m_hosts;
    QString m_discoveries;
    QString m_switches;
    QStringList m_leftOut;
};

} // namespace

Status writeCollectionScript(const ExportRequest& request, QIODevice& out) {
    const Excerpt excerpt(request.evaluation->fabric, request.links());
    const CollectionTargets targets(excerpt);
    const QString leftOut =
        Text::tr(
            "Not in the script, since these are no host names: %1. Rename them, or capture them by hand.")
            .arg(shortList(targets.leftOut()));
    if (targets.isEmpty())
        return failure(
            targets.leftOut().isEmpty()
                ? Text::tr("There is no host and no Ethernet switch to ask. Choose more of the design.")
                : leftOut);
    if (!targets.leftOut().isEmpty() && request.remark)
        request.remark(leftOut);
    out.write("#!/bin/sh\n" + stampComment(request) + collectionFunctions + targets.text().toUtf8() +
              "finish\n");
    return Done{};
}

} // namespace railyard
