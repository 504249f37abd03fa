#pragma once

#include "core/files/captures/Transcript.h"
#include "core/site/field/SeenNames.h"

#include <QStringList>

#include <unordered_map>

namespace railyard::captures {

struct SurveyNode : SeenNode {
    bool hasNodeGuid = false; // Otherwise `guid` may be that of a port.
    bool isLocal = false;     // The device that printed an LLDP list.
    int lid = 0;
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
};

constexpr int maxUnreadShown = 20;
// This also limits one JSON document, since that may be a single line.
constexpr qsizetype maxLineBytes = 16 << 20;

// The sign of truncation that formats with a block for each node share.
QString peerWithoutBlock(const SeenNode& peer);

} // namespace railyard::captures
