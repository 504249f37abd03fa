#pragma once

#include "core/base/Guid.h"
#include "core/base/Index.h"
#include "core/base/Result.h"
#include "core/base/Units.h"
#include "core/model/catalog/Parts.h"
#include "core/site/field/CaptureTimes.h"

#include <QDateTime>
#include <QStringList>

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace railyard {

enum class SeenIndex : std::int32_t {};

// LLDP neighbours that state no capabilities are Unknown. An aggregation node is SHARP's, inside a switch.
enum class SeenKind : std::uint8_t { Switch, Adapter, Router, Aggregation, Unknown };

// A switch chip or an adapter on InfiniBand; a whole system on Ethernet.
struct SeenNode {
    SeenKind kind = SeenKind::Unknown;
    Protocol protocol = Protocol::InfiniBand;
    QString description;    // The node description or LLDP system name, trimmed; empty when there is none.
    QString mappedName;     // From a node-name map.
    Guid guid = Guid::None; // The node's, else the only one that the format gives. A chassis MAC on Ethernet.
    Guid system = Guid::None; // The system image GUID.
    int portCount = 0;        // 0 when not stated.
    int lid = 0;              // Of one of its ports; 0 when not stated.
    // Whether the capture lists every port, so that a port without a link here has no link at all.
    bool listsAllPorts = false;
    bool isNameGuessed = false; // The name is only that of the file that its LLDP list came in.
    QString serial;
    QString firmware;

    [[nodiscard]] const QString& name() const { return mappedName.isEmpty() ? description : mappedName; }
};

struct SeenPort {
    SeenIndex node{};
    int number = 0;         // InfiniBand's, from 1. 0 on Ethernet, and where only a label is known.
    QString label;          // "1/12/2", "ext 6", or an LLDP port name or id that is not a MAC address.
    QString description;    // LLDP's port description, which may be the port's name or free text.
    Guid guid = Guid::None; // The port GUID, or the MAC address that was given as port id.
};

// Where a sighting stands: an index into Capture::sources and a line, from 1 (0 when unknown).
struct SeenAt {
    int source = 0;
    int line = 0;
};

// Listed once, however often it was printed. In LLDP, `a` is the local port.
struct SeenLink {
    SeenPort a;
    SeenPort b;
    Bandwidth speed;   // Nominal, as 400 for 4xNDR; the lower when the ends disagree. Zero when not stated.
    int lanes = 0;     // 0 when not stated.
    Bandwidth couldBe; // What both ends support, where the capture says that it is more than `speed`.
    SeenAt at;
    bool isFromMacTable = false; // Its far end sent no LLDP.
};

struct ErrorCounts {
    std::optional<std::int64_t> linkDowns;
    std::optional<std::int64_t> symbolErrors;
    std::optional<std::int64_t> receiveErrors;

    bool operator==(const ErrorCounts&) const = default;
};

// A port's counters as one tool last read them. Tools read different registers, so only the runs of one tool
// are compared.
struct ToolCounts {
    QString tool;
    ErrorCounts counts;
    std::optional<ErrorCounts> rise; // Since that tool's run before; unset when there was none.
    bool isRiseBrief = false;        // It is of too short a time to show that a link is quiet.
};

struct HardwareFacts {
    QString serial;
    QString firmware;
};

// What the tools measured at one port. An unset figure was not measured.
struct PortReading {
    SeenPort port;
    std::optional<std::int64_t> symbolErrors;
    std::optional<std::int64_t> receiveErrors;
    std::optional<std::int64_t> linkDowns;
    std::optional<std::int64_t> linkRecoveries;
    std::optional<double> rawBer;
    std::optional<double> effectiveBer;
    std::optional<double> symbolBer;
    std::optional<double> weakestRxDbm; // Of the lanes in use.
    std::optional<double> strongestRxDbm;
    std::vector<ToolCounts> byTool;
    HardwareFacts module; // The transceiver or the cable's plug.
    HardwareFacts adapter;
};

enum class CaptureState : std::uint8_t { Whole, Truncated, ErrorsOnly, HostsMissing };

struct UnreadLine {
    int line = 0;
    QString text;
};

// One file or pasted text.
struct CaptureSource {
    QString name;
    QString format; // An id, such as "ibnetdiscover" or "lldpd-json".
    CaptureState state = CaptureState::Whole;
    QString remark;     // For people: why it is not whole, or what it could not give, and the remedy.
    QDateTime taken;    // As the capture or the user states it; invalid when neither does.
    QDateTime modified; // Of its file.
    int links = 0;
    int unreadCount = 0;
    std::vector<UnreadLine> unread; // The first few.
    QStringList unanswered;         // The hosts that were asked, and of which no capture has any output.
    CaptureTimes span;              // When it may have been taken, by all that is known.
    QDateTime redated;              // Set where it counts from another time than its own.

    [[nodiscard]] const QDateTime& time() const {
        if (redated.isValid())
            return redated;
        return taken.isValid() ? taken : modified;
    }
    [[nodiscard]] bool isWhollyRead() const { return state == CaptureState::Whole && unreadCount == 0; }
    [[nodiscard]] bool hasRemarks() const { return !remark.isEmpty() || unreadCount > 0; }
};

// A row of an inventory: whose adapter a GUID or a MAC address is.
struct AdapterOwner {
    QString host;
    QString slot; // A port, in any spelling.
};

// What a host's own tools say of one of its adapters. Only `host` is always there.
struct HostAdapter {
    QString host;
    QString name;           // As RDMA tools have it: "mlx5_4".
    QString interface;      // As the network stack has it: "ibp94s0".
    QString pciAddress;     // "0000:5e:00.0".
    Guid guid = Guid::None; // The port's GUID or MAC address.
};

// What the field's tools saw, from one source or merged from several.
struct Capture {
    std::vector<CaptureSource> sources; // Oldest first.
    Table<SeenIndex, SeenNode> nodes;
    std::vector<SeenLink> links; // Without those to aggregation nodes.
    std::vector<SeenPort> downPorts;
    std::vector<SeenPort> stalePorts; // Their link is gone, and nobody has looked at them since.
    std::vector<PortReading> readings;
    std::map<Guid, QString> nameMap;
    std::map<Guid, AdapterOwner> inventory;
    std::vector<HostAdapter> adapters;

    // The times of the sources that show links.
    [[nodiscard]] std::set<QDateTime> linkTimes() const {
        std::set<QDateTime> times;
        for (const CaptureSource& source : sources) {
            if (source.links > 0 && source.time().isValid())
                times.insert(source.time());
        }
        return times;
    }
};

using CapturePtr = std::shared_ptr<const Capture>;

} // namespace railyard
