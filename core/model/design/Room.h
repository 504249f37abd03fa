#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/design/Place.h"

namespace railyard {

enum class RoomIndex : std::int32_t {};
enum class RackIndex : std::int32_t {};
enum class TrayIndex : std::int32_t {};
enum class ObstacleIndex : std::int32_t {};

// Clockwise from the top left.
std::vector<Point> cornersOf(const Area& area);

// All rooms lie on one plan. Their outlines are walls.
struct Room {
    QString name;
    std::vector<Point> outline = cornersOf({});
    Point origin; // Where on the plan a rack list's positions in this room count from.
    Length tile = millimetres(600);

    [[nodiscard]] Area bounds() const;
    [[nodiscard]] bool isRectangle() const { return outline == cornersOf(bounds()); }
    bool operator==(const Room&) const = default;
};

// The one room of a new design.
Room firstRoom(Length width, Length depth);

// A picture or a drawing of the real hall under the floor plan.
struct Underlay {
    QString file; // An absolute path.
    Point corner; // Its top left.
    Length width;
    int page = 1; // Of a PDF.
    QStringList hiddenLayers;
    // The left, the top and the width of the part of a DXF that `corner` and `width` place, in thousandths of
    // its units. It keeps the scale when the drawing is revised. Empty for all that the drawing holds.
    std::vector<std::int64_t> frame;

    bool operator==(const Underlay&) const = default;
};

// An opening lets trays through the walls that it covers.
enum class ObstacleKind : std::uint8_t { Wall, Column, KeepOut, Opening };
template <>
struct Keywords<ObstacleKind> {
    static constexpr std::array words{"wall", "column", "keep-out", "opening"};
};

struct Obstacle {
    QString name;
    ObstacleKind kind = ObstacleKind::Wall;
    Area area;

    bool operator==(const Obstacle&) const = default;
};

// Rack units, both ends included.
struct USpan {
    int first = 1;
    int last = 1;

    [[nodiscard]] int size() const { return last - first + 1; }
    [[nodiscard]] bool overlaps(USpan other) const { return first <= other.last && other.first <= last; }
    [[nodiscard]] bool contains(USpan other) const { return first <= other.first && other.last <= last; }
    bool operator==(const USpan&) const = default;
};

// "10-42", or "30" for the lowest thirty. "0" is a full rack.
std::optional<USpan> parseUSpan(const QString& text);
QString toText(USpan span);

enum class Facing : std::uint8_t {
    South,
    West,
    North,
    East
}; // Where the front looks; south is down the drawing.
template <>
struct Keywords<Facing> {
    static constexpr std::array words{"south", "west", "north", "east"};
};

struct Rack {
    RackId id;
    PartId type;
    Point centre;
    Facing facing = Facing::South;
    Power powerLimit;
    int phase = 1;
    std::optional<USpan> free; // In a rack that already holds other equipment.
    // Without this its position is not known, and `centre` only says where it is drawn.
    bool isPlaced = true;
    bool hasPowerLimit = true;
    QStringList feeds; // The names of the power feeds that reach it; empty when they are not known.
    Power feedLimit;   // What one feed can carry in this rack; zero when not stated.

    bool operator==(const Rack&) const = default;
};

struct Tray {
    QString name;
    std::vector<Point> path;
    Length height; // Above the floor.
    Length width = millimetres(450);
    Length depth = millimetres(100);
    // Set for a pathway, such as one between rooms. It has this length however it is drawn, passes through
    // walls, serves no rack, and joins other trays only at its two ends.
    std::optional<Length> statedLength;

    bool operator==(const Tray&) const = default;
};

struct ClusterSize {
    int nodes = 0;
    int plannedNodes = 0; // At least `nodes`.

    bool operator==(const ClusterSize&) const = default;
};

// What a hall is laid out from, and what the editor gives new racks, trays and SUs.
struct HallRecipe {
    PartId node;
    int unitSize = 32;
    int nodesPerRack = 4;
    PartId rack;
    Power computeRackLimit;
    Power networkRackLimit;
    Length aisle = millimetres(1800);
    Length trayHeight = millimetres(2700);
    std::optional<PartId> nodeRack; // Where nodes come in racks of their own kind.
    QStringList computeRackFeeds;
    QStringList networkRackFeeds;
    Power computeFeedLimit;
    Power networkFeedLimit;
    bool sizesTrays = false; // For their cables, when the hall is laid out.
    // What the sizing assistant was asked for, until the hall is filled.
    ClusterSize target;
    bool wantsOtherNetworks = false;

    // Gives a new rack the power limit and the feeds of its kind.
    void supply(Rack& rack, bool holdsNodes) const;
    bool operator==(const HallRecipe&) const = default;
};

} // namespace railyard
