#include "core/presentation/properties/FloorProperties.h"

#include "core/analysis/capacity/Power.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/RackUses.h"
#include "core/editing/RoomEdits.h"
#include "core/editing/UnitEdits.h"
#include "core/model/design/BuildPhases.h"
#include "core/model/design/Walls.h"

#include <cmath>

namespace railyard {
namespace {

constexpr Length farthestWest = metres(-10'000);
constexpr std::int64_t maxWatts = 10'000'000;

template <typename Field>
Property lengthField(QString id, const QString& label, LengthUnit unit, Length least, Field field) {
    return fieldProperty(
        std::move(id), Text::tr("%1, %2").arg(label, symbolOf(unit)), field,
        [=](Length length) { return numberIn(unit, length); },
        [=](const QString& text) { return parseLength(text, unit, least); });
}

// Runs `then` after each change.
Property followedBy(Property property, const std::function<void(Design&)>& then) {
    property.set = [set = property.set, then](Design& design, const QString& text) {
        Status changed = set(design, text);
        then(design);
        return changed;
    };
    return property;
}

template <typename Items, typename Index>
Property uniqueName(Items Design::* table, Index index) {
    return {"name", Text::tr("Name"), Property::Kind::Text,
            [=](const Design& design) { return (design.*table)[index].name; },
            [=](Design& design, const QString& text) -> Status {
                if (const Result<QString> name = parseName(text); !name)
                    return name.error();
                if (std::ranges::any_of(design.*table, [&](const auto& item) { return item.name == text; }))
                    return failure(Text::tr("The name “%1” is already taken. Give each its own.").arg(text));
                if constexpr (std::is_same_v<Index, TrayIndex>)
                    return renameTray(design, design.trays[index].name, text);
                else if constexpr (std::is_same_v<Index, ObstacleIndex>)
                    followReferences(design, {.obstacle = renaming((design.*table)[index].name, text)});
                (design.*table)[index].name = text;
                return Done{};
            }};
}

Property holdsProperty(const Design& current, const RackId& rack) {
    QStringList labels{Text::tr("Nothing"), Text::tr("Spines"), Text::tr("Cores"),
                       Text::tr("Storage and management")};
    std::vector<RackRole> roles{{RackUse::Nothing}, {RackUse::Spines}, {RackUse::Cores}, {RackUse::Services}};
    // In a large hall only the SUs with numbers near its own are of any use.
    constexpr int nearby = 32;
    const int own = number(roleOf(current, rack).unit);
    for (const Unit& unit : current.units) {
        if (!unit.isGenerated() ||
            std::abs(number(unit.number) - (own > 0 ? own : number(current.units.back().number))) > nearby)
            continue;
        labels << Text::tr("Nodes of SU %1").arg(number(unit.number))
               << Text::tr("Leaves of SU %1").arg(number(unit.number));
        roles.insert(roles.end(), {{RackUse::Nodes, unit.number}, {RackUse::Leaves, unit.number}});
    }
    return choiceProperty(
        "holds", Text::tr("Holds"), labels,
        [=](const Design& design) {
            return static_cast<int>(std::ranges::find(roles, roleOf(design, rack)) - roles.begin());
        },
        [=](Design& design, int position) -> Status {
            assignRack(design, rack, roles[position]);
            return Done{};
        });
}

Property feedsProperty(RackIndex index) {
    return fieldProperty(
               "feeds", Text::tr("Feeds"), [=](auto& design) -> auto& { return design.racks[index].feeds; },
               [](const QStringList& feeds) { return feeds.join(", "); }, parseFeeds)
        .explained(
            Text::tr("The names of its power feeds, such as A, B. Empty means that they are not known."));
}

Property freeSpaceProperty(RackIndex index) {
    return fieldProperty(
               "free_u", Text::tr("Free U"), [=](auto& design) -> auto& { return design.racks[index].free; },
               [](const std::optional<USpan>& free) { return free ? toText(*free) : QString(); },
               [](const QString& text) -> Result<std::optional<USpan>> {
                   if (!text.isEmpty() && !parseUSpan(text))
                       return failure(Text::tr("Write the free space as a range such as 10-42, or as a count "
                                               "of the lowest units."));
                   return parseUSpan(text);
               })
        .explained(Text::tr(
            "For a rack that already holds other equipment: a range such as 10-42. Empty means all of it."));
}

// For a length that `write` does more with than to store it.
Property derivedLength(const char* id, const QString& label, LengthUnit unit, Length least,
                       const std::function<Length(const Design&)>& read,
                       const std::function<void(Design&, Length)>& write) {
    return {id, Text::tr("%1, %2").arg(label, symbolOf(unit)), Property::Kind::Text,
            [=](const Design& design) { return numberIn(unit, read(design)); },
            [=](Design& design, const QString& text) -> Status {
                const Result<Length> value = parseLength(text, unit, least);
                if (!value)
                    return value.error();
                write(design, *value);
                return Done{};
            }};
}

Property outlineProperty(RoomIndex index, LengthUnit unit) {
    const auto show = [=](const std::vector<Point>& outline) {
        QStringList corners;
        for (const Point corner : outline)
            corners += numberIn(unit, corner.x) + ' ' + numberIn(unit, corner.y);
        return corners.join("; ");
    };
    const auto parse = [=](const QString& text) -> Result<std::vector<Point>> {
        std::vector<Point> outline;
        for (const QString& corner : text.split(';', Qt::SkipEmptyParts)) {
            const QStringList numbers = corner.simplified().replace(", ", " ").split(' ');
            const Result<Length> x = parseLength(numbers.front(), unit, farthestWest);
            const Result<Length> y = parseLength(numbers.back(), unit, farthestWest);
            if (numbers.size() != 2 || !x || !y)
                return failure(
                    Text::tr("Write each corner as x and y, with semicolons between: 0 0; 20 0; 20 12."));
            outline.push_back({*x, *y});
        }
        const Status valid = checkOutline(outline);
        return valid ? Result(outline) : valid.error();
    };
    return fieldProperty(
        "outline", Text::tr("%1, %2").arg(Text::tr("Corners"), symbolOf(unit)),
        [=](auto& design) -> auto& { return design.rooms[index].outline; }, show, parse);
}

} // namespace

Result<Length> parseLength(const QString& text, LengthUnit unit, Length least, Length most) {
    const auto inUnits = [&](Length length) {
        return std::llround(static_cast<double>(length.amount) * 1000 / millimetresIn(unit));
    };
    const QString symbol = symbolOf(unit);
    const QString figure = text.endsWith(symbol) ? text.chopped(symbol.size()).trimmed() : text;
    const Result<std::int64_t> value = parseThousandths(figure, inUnits(least), inUnits(most));
    if (!value)
        return value.error();
    return std::max(least,
                    millimetres(std::llround(static_cast<double>(*value) * millimetresIn(unit) / 1000)));
}

Properties rackProperties(const Design& current, RackIndex index, LengthUnit unit) {
    const auto of = [index](auto member) {
        return [=](auto& design) -> auto& { return design.racks[index].*member; };
    };
    const Property name{"name", Text::tr("Name"), Property::Kind::Text,
                        [=](const Design& design) { return design.racks[index].id.text; },
                        [=](Design& design, const QString& text) -> Status {
                            const Result<QString> parsed = parseName(text);
                            return parsed ? renameRack(design, design.racks[index].id, *parsed)
                                          : parsed.error();
                        }};
    if (current.racks[index].id.isEmpty())
        return {name};
    // A fact that is not known reads as empty, and is known once it is set.
    const auto knownBy = [index](bool Rack::* isKnown, Property property) {
        property.get = [=, get = property.get](const Design& design) {
            return design.racks[index].*isKnown ? get(design) : QString();
        };
        property.set = [=, set = property.set](Design& design, const QString& text) {
            design.racks[index].*isKnown = true;
            return set(design, text);
        };
        return property;
    };
    Properties properties{
        name,
        knownBy(&Rack::isPlaced,
                lengthField("x", Text::tr("Centre x"), unit, farthestWest,
                            [=](auto& design) -> auto& { return design.racks[index].centre.x; })),
        knownBy(&Rack::isPlaced,
                lengthField("y", Text::tr("Centre y"), unit, farthestWest,
                            [=](auto& design) -> auto& { return design.racks[index].centre.y; })),
        enumProperty("facing", Text::tr("Front faces"),
                     {Text::tr("South"), Text::tr("West"), Text::tr("North"), Text::tr("East")},
                     of(&Rack::facing)),
        partProperty("rack_type", Text::tr("Type"), current.catalog().racks.ids(), of(&Rack::type)),
        knownBy(&Rack::hasPowerLimit,
                decimalProperty("power", Text::tr("Limit, kW"), of(&Rack::powerLimit), 0, maxWatts)),
        feedsProperty(index),
        decimalProperty("feed_limit", Text::tr("One feed, kW"), of(&Rack::feedLimit), 0, maxWatts)
            .explained(Text::tr("What one feed can carry in this rack. With 0 its load is not judged.")),
        freeSpaceProperty(index),
        wholeProperty(
            "phase", Text::tr("Phase"), {1, 99},
            [index](const Design& design) { return design.racks[index].phase; },
            [index](Design& design, int phase) -> Status {
                setRackPhase(design, index, phase);
                return Done{};
            })
            .explained(Text::tr("What is only planned comes in the next phase at the earliest."))};
    if (current.compute().hasRules())
        properties.insert(properties.begin() + 1, holdsProperty(current, current.racks[index].id));
    return properties;
}

Properties trayProperties(TrayIndex index, LengthUnit unit) {
    const auto of = [index](auto member) {
        return [=](auto& design) -> auto& { return design.trays[index].*member; };
    };
    return {
        uniqueName(&Design::trays, index),
        lengthField("height", Text::tr("Above the floor"), unit, metres(-100), of(&Tray::height)),
        lengthField("tray_width", Text::tr("Width"), unit, millimetres(10), of(&Tray::width)),
        lengthField("tray_depth", Text::tr("Depth"), unit, millimetres(10), of(&Tray::depth)),
        fieldProperty(
            "stated_length", Text::tr("%1, %2").arg(Text::tr("As a pathway"), symbolOf(unit)),
            of(&Tray::statedLength),
            [=](const std::optional<Length>& length) { return length ? numberIn(unit, *length) : QString(); },
            [=](const QString& text) -> Result<std::optional<Length>> {
                if (text.isEmpty())
                    return std::optional<Length>();
                const Result<Length> length = parseLength(text, unit, millimetres(10));
                return length ? Result(std::optional(*length)) : length.error();
            })
            .explained(Text::tr("A pathway has this length however it is drawn, passes through walls, and "
                                "joins trays only at its ends. Empty makes it a plain tray."))};
}

Properties obstacleProperties(ObstacleIndex index, LengthUnit unit) {
    const auto edge = [&](const char* id, const QString& label, Point Area::* corner, Length Point::* axis) {
        return followedBy(
            lengthField(id, label, unit, farthestWest,
                        [=](auto& design) -> auto& { return design.obstacles[index].area.*corner.*axis; }),
            [](Design& design) {
                for (Obstacle& obstacle : design.obstacles)
                    obstacle.area = Area::between(obstacle.area.least, obstacle.area.most);
            });
    };
    return {uniqueName(&Design::obstacles, index),
            enumProperty("kind", Text::tr("Kind"),
                         {Text::tr("Wall"), Text::tr("Column"), Text::tr("Keep-out area"),
                          Text::tr("Opening", "in a wall")},
                         [=](auto& design) -> auto& { return design.obstacles[index].kind; }),
            edge("west", Text::tr("West edge"), &Area::least, &Point::x),
            edge("east", Text::tr("East edge"), &Area::most, &Point::x),
            edge("north", Text::tr("North edge"), &Area::least, &Point::y),
            edge("south", Text::tr("South edge"), &Area::most, &Point::y)};
}

Properties unitProperties(const Design& current, UnitIndex index) {
    const auto of = [index](auto member) {
        return [=](auto& design) -> auto& { return design.units[index].*member; };
    };
    const auto counts = [index](bool setsPlanned) {
        return [=](Design& design, int count) {
            const Unit& unit = design.units[index];
            return setUnitNodes(unit.number, setsPlanned ? std::min(count, unit.nodes) : count,
                                setsPlanned ? count : unit.planned)
                .change(design);
        };
    };
    const auto refit = [](Design& design) { releaseRacks(design, {}); };
    const int size = current.units[index].size;
    const Property name =
        fieldProperty("name", Text::tr("Name"), of(&Unit::name), std::identity(), parseOptionalName);
    if (!current.units[index].isGenerated())
        return {name};
    return {
        name,
        partProperty("node", Text::tr("Node type"),
                     idsSpeaking(current.catalog().servers, current.compute().protocol), of(&Unit::node)),
        wholeProperty("nodes", Text::tr("Installed nodes"), {0, size}, of(&Unit::nodes), counts(false)),
        wholeProperty("planned", Text::tr("Planned nodes"), {0, size}, of(&Unit::planned), counts(true)),
        followedBy(wholeProperty("size", Text::tr("Positions"), {1, maxUnitSize}, of(&Unit::size)), refit),
        followedBy(
            wholeProperty("nodes_per_rack", Text::tr("Nodes per rack"), {1, 100}, of(&Unit::nodesPerRack)),
            [index](Design& design) { fitNodesToRacks(design.units[index]); }),
        wholeProperty("pod", Text::tr("Pod"), {0, 9999}, of(&Unit::pod))
            .explained(Text::tr("In three tiers, only SUs of one pod share spines. 0 is none."))};
}

Properties roomProperties(const Design& current, RoomIndex index, LengthUnit unit) {
    const auto side = [&](const char* id, const QString& label, Length Point::* axis) {
        return derivedLength(
            id, label, unit, metres(1),
            [=](const Design& design) { return design.rooms[index].bounds().size().*axis; },
            [=](Design& design, Length length) {
                Area area = design.rooms[index].bounds();
                area.most.*axis = area.least.*axis + length;
                design.rooms[index].outline = cornersOf(area);
            });
    };
    const auto origin = [&](const char* id, const QString& label, Length Point::* axis) {
        return derivedLength(
                   id, label, unit, farthestWest,
                   [=](const Design& design) { return design.rooms[index].origin.*axis; },
                   [=](Design& design, Length place) {
                       Point by;
                       by.*axis = place - design.rooms[index].origin.*axis;
                       moveRoom(design, index, by);
                   })
            .explained(Text::tr("A rack list's positions in this room count from here. Changing it moves the "
                                "room with all that is in it."));
    };
    Properties properties{uniqueName(&Design::rooms, index)};
    properties.front().id = "room_name";
    if (current.rooms[index].isRectangle())
        properties.insert(properties.end(), {side("room_width", Text::tr("Width"), &Point::x),
                                             side("room_depth", Text::tr("Depth"), &Point::y)});
    properties.insert(properties.end(),
                      {outlineProperty(index, unit), origin("origin_x", Text::tr("Origin x"), &Point::x),
                       origin("origin_y", Text::tr("Origin y"), &Point::y),
                       lengthField("tile", Text::tr("Floor tile"), unit, millimetres(50),
                                   [=](auto& design) -> auto& { return design.rooms[index].tile; })});
    return properties;
}

Properties hallProperties(const Design& current, LengthUnit unit) {
    Properties properties =
        current.rooms.size() == 1 ? roomProperties(current, RoomIndex{0}, unit) : Properties();
    properties.push_back(followedBy(wholeProperty("built_phase", Text::tr("Built up to phase"), {1, 99},
                                                  [](auto& design) -> auto& { return design.phase; }),
                                    installUpToPhase));
    const auto corner = [&](const char* id, const QString& label, Length Point::* axis) {
        return derivedLength(
            id, label, unit, farthestWest,
            [=](const Design& design) { return design.underlay.value_or(Underlay()).corner.*axis; },
            [=](Design& design, Length place) {
                if (std::optional<Underlay>& underlay = design.underlay)
                    underlay->corner.*axis = place;
            });
    };
    if (current.underlay)
        properties.insert(properties.end(), {corner("picture_x", Text::tr("Picture's left edge"), &Point::x),
                                             corner("picture_y", Text::tr("Picture's top edge"), &Point::y)});
    return properties;
}

Properties defaultsProperties(const Design& current, LengthUnit unit) {
    const auto of = [](auto member) { return [=](auto& design) -> auto& { return design.recipe.*member; }; };
    return {
        partProperty("default_node", Text::tr("Node type"),
                     idsSpeaking(current.catalog().servers, current.compute().protocol),
                     of(&HallRecipe::node)),
        wholeProperty("default_size", Text::tr("Nodes per SU"), {1, maxUnitSize}, of(&HallRecipe::unitSize)),
        wholeProperty("default_per_rack", Text::tr("Nodes per rack"), {1, 100},
                      of(&HallRecipe::nodesPerRack)),
        partProperty("default_rack", Text::tr("Rack type"), current.catalog().racks.ids(),
                     of(&HallRecipe::rack)),
        decimalProperty("default_power", Text::tr("Rack limit, kW"), of(&HallRecipe::computeRackLimit), 0,
                        maxWatts),
        decimalProperty("default_network_power", Text::tr("Stamped leaf rack, kW"),
                        of(&HallRecipe::networkRackLimit), 0, maxWatts),
        lengthField("default_aisle", Text::tr("Aisle"), unit, {}, of(&HallRecipe::aisle)),
        lengthField("default_tray_height", Text::tr("Tray height"), unit, {}, of(&HallRecipe::trayHeight))};
}

} // namespace railyard
