#pragma once

#include "core/files/captures/Transcript.h"
#include "core/site/field/SeenNames.h"

#include <QStringList>

#include <unordered_map>

namespace railyard::captures {

struct SurveyNode : SeenNode {
    bool hasNodeGuid = false; // Otherwise `guid` may be that of a port.
    bool isLocal = false;     // The device that printed an LLDP list.
    bool isMention =
        false; // It only carries a reading or a state, and its name counts where there is no other.
};

// What a host's own tool says of one port. The merge turns it into a node, once it knows which.
struct HostPort {
    HostAdapter adapter;
    int number = 1;
    std::optional<Protocol> protocol;
    std::optional<bool> isUp;
    std::optional<PortReading> reading;
};

struct UpPort {
    SeenPort port;
    Bandwidth speed; // Zero when not stated.
};

// A switch port on which exactly one address was learned.
struct LoneMac {
    SeenPort port;
    Guid mac = Guid::None;
    SeenAt at;
};

// A run that lists only the ports whose counters are not zero.
struct CounterSweep {
    ErrorCounts unlisted; // Zero for each counter that it would have listed.
    int nodes = 0;
};

// What one run of one tool saw. A link may be here from both of its ends.
struct Survey {
    // The node with this GUID, added at first sight. An empty description leaves the known one.
    SeenIndex node(Guid guid, SeenKind kind, Chars description);

    void skip(const Line& line);
    // Marks the capture as truncated. Only the first sign of that is reported.
    void cutShort(const QString& sign);

    QString format;
    int source = 0; // In Capture::sources.
    QString truncation;
    QString remark;
    std::optional<Error> refusal; // Of input past a limit; it has a line but no file.
    QDateTime taken;
    int unreadCount = 0;
    int lastUnread = 0;
    std::vector<UnreadLine> unread;

    Table<SeenIndex, SurveyNode> nodes;
    std::unordered_map<Guid, SeenIndex> byGuid;
    std::optional<SeenIndex> lastBlock; // The node whose ports a cut would have shortened.
    std::vector<SeenLink> links;
    std::vector<SeenPort> downPorts;
    std::vector<PortReading> readings;
    std::map<Guid, QString> nameMap;
    std::map<Guid, AdapterOwner> inventory;
    std::vector<UpPort> upPorts;
    std::vector<HostPort> hostPorts;
    std::optional<std::vector<LoneMac>> macTable; // Of the first node.
    std::optional<CounterSweep> sweep;
};

constexpr int maxUnreadShown = 20;
// This also limits one JSON document, since that may be a single line.
constexpr qsizetype maxLineBytes = 16 << 20;

// Takes the receive power of each lane, in dBm. False when they show no light, as those of copper do.
bool setLight(PortReading& reading, std::vector<double> powers);

// The sign of truncation that formats with a block for each node share.
QString peerWithoutBlock(const SeenNode& peer);

} // namespace railyard::captures
