#include "core/analysis/evaluate/Schedule.h"

#include "core/base/Text.h"
#include "core/model/design/Design.h"
#include "core/planning/cabling/Patching.h"

#include <QStringBuilder>

namespace railyard {
namespace {

using Row = const ScheduleRow&;

// Writing the same few numbers anew for each row would take a third of a schedule's time.
QString numberCell(qint64 value) {
    thread_local std::array<QString, 2048> known;
    if (value < 0 || value >= sizeOf(known))
        return QString::number(value);
    QString& text = known.at(value);
    if (text.isNull())
        text = QString::number(value);
    return text;
}
QString orBlank(std::optional<int> value) {
    return value ? numberCell(*value) : QString();
}
QString metresOrBlank(Length length) {
    if (length.isZero())
        return {};
    return length.amount % 1000 == 0 ? numberCell(length.amount / 1000) : decimalText(length.amount);
}
QString idOrBlank(const Part* part) {
    return part != nullptr ? part->id.text : QString();
}

// The columns that both ends have.
template <End Link::* Which>
struct EndCells {
    static const Device& device(Row row) { return row.fabric[(row.link.*Which).device]; }
    static QString name(Row row) { return device(row).name; }
    static QString role(Row row) { return keyword(device(row).role()); }
    static QString su(Row row) {
        return device(row).key.unit == UnitNumber::None ? QString()
                                                        : numberCell(number(device(row).key.unit));
    }
    static QString rack(Row row) { return row.fabric.rackName((row.link.*Which).device); }
    static QString u(Row row) { return device(row).u > 0 ? numberCell(device(row).u) : QString(); }
    static QString cage(Row row) { return row.fabric.cage(row.link.*Which).name; }
    static QString port(Row row) { return row.fabric.port(row.link.*Which).name; }
    static QString toolPort(Row row) {
        return row.fabric.port(row.link.*Which).toolNameOn(row.fabric.specOf(row.index).protocol);
    }
};

using A = EndCells<&Link::a>;
using B = EndCells<&Link::b>;

QString breakout(Row row) {
    const int ports =
        std::max(row.fabric.cage(row.link.a).plug.ports, row.fabric.cage(row.link.b).plug.ports);
    return ports == 1 || !row.fabric.hasParts(row.index)
               ? QString()
               : QString(numberCell(ports) % 'x' % numberCell(row.fabric.speed(row.index).amount) % 'G');
}

template <int Side>
QString cordLength(Row row) {
    return row.cable.patch ? metresOrBlank(row.cable.patch->ends[Side].cord.length) : QString();
}

template <int Side>
QString panelPort(Row row) {
    return row.cable.patch ? panelPortName(row.fabric, row.index, *row.cable.patch, Side) : QString();
}

QString openFindings(Row row) {
    QStringList ids;
    for (const Finding* finding : row.evaluation.findingsOn(row.index)) {
        if (finding->waiver == nullptr)
            ids += finding->rule.id;
    }
    return ids.join(' ');
}

// The columns of this row that rest on a catalogue figure which nobody verified.
QString unverified(Row row) {
    QString columns;
    const auto mark = [&](bool applies, const char* column) {
        if (applies)
            columns += columns.isEmpty() ? QString(column) : ' ' + QString(column);
    };
    const auto doubts = [](const Part* part, const char* figure) {
        return part != nullptr && part->isUnverified(figure);
    };
    const DeviceType* type = A::device(row).type;
    const Port& port = row.fabric.port(row.link.a);
    const bool isNetdev = &port.toolNameOn(row.fabric.specOf(row.index).protocol) == &port.netdev;
    mark(doubts(type, isNetdev ? "netdev" : "rdma"), "a_tool_port");
    mark(port.purpose != Purpose::Compute && (doubts(type, "fabric") || doubts(type, "management_port")),
         "a_port");
    mark(!port.pci.isEmpty() && doubts(type, "pci"), "pci");
    mark(port.numa && doubts(type, "numa"), "numa");
    mark(doubts(row.cable.type, "lengths") || doubts(row.cable.type, "made_to_length"), "part");
    mark(doubts(row.cable.aModule, "reach_m") || doubts(row.cable.bModule, "reach_m"), "reach_m");
    mark(row.cable.patch && doubts(row.cable.patch->trunkType, "loss_db_per_km"), "loss_db");
    return columns;
}

// clang-format off
const std::array columns = std::to_array<ScheduleColumn>({
    {"cable_id", QT_TRANSLATE_NOOP("Text", "Cable"), false, [](Row row) { return row.fabric.cableId(row.index); }},
    {"fabric", QT_TRANSLATE_NOOP("Text", "Network"), false, [](Row row) { return keyword(row.link.fabric); }},
    {"plane", QT_TRANSLATE_NOOP("Text", "Plane"), true, [](Row row) { return orBlank(row.fabric.plane(row.index)); }},
    {"rail", QT_TRANSLATE_NOOP("Text", "Rail"), true, [](Row row) { return orBlank(row.fabric.rail(row.index)); }},
    {"speed_gbps", QT_TRANSLATE_NOOP("Text", "Gb/s"), true,
     [](Row row) { return row.fabric.speed(row.index).isZero() ? QString() : numberCell(row.fabric.speed(row.index).amount); }},
    {"a_device", QT_TRANSLATE_NOOP("Text", "A device"), false, A::name, CellSource::DeviceA},
    {"b_device", QT_TRANSLATE_NOOP("Text", "B device"), false, B::name, CellSource::DeviceB},
    {"a_role", QT_TRANSLATE_NOOP("Text", "A role"), false, A::role, CellSource::DeviceA},
    {"b_role", QT_TRANSLATE_NOOP("Text", "B role"), false, B::role, CellSource::DeviceB},
    {"a_su", QT_TRANSLATE_NOOP("Text", "A SU"), true, A::su, CellSource::DeviceA},
    {"b_su", QT_TRANSLATE_NOOP("Text", "B SU"), true, B::su, CellSource::DeviceB},
    {"a_rack", QT_TRANSLATE_NOOP("Text", "A rack"), false, A::rack, CellSource::DeviceA},
    {"a_u", QT_TRANSLATE_NOOP("Text", "A U"), true, A::u, CellSource::DeviceA},
    {"b_rack", QT_TRANSLATE_NOOP("Text", "B rack"), false, B::rack, CellSource::DeviceB},
    {"b_u", QT_TRANSLATE_NOOP("Text", "B U"), true, B::u, CellSource::DeviceB},
    {"a_cage", QT_TRANSLATE_NOOP("Text", "A cage"), false, A::cage, CellSource::PortA},
    {"b_cage", QT_TRANSLATE_NOOP("Text", "B cage"), false, B::cage, CellSource::PortB},
    {"a_port", QT_TRANSLATE_NOOP("Text", "A port"), false, A::port, CellSource::PortA},
    {"b_port", QT_TRANSLATE_NOOP("Text", "B port"), false, B::port, CellSource::PortB},
    {"a_tool_port", QT_TRANSLATE_NOOP("Text", "A tool port"), false, A::toolPort, CellSource::PortA},
    {"b_tool_port", QT_TRANSLATE_NOOP("Text", "B tool port"), false, B::toolPort, CellSource::PortB},
    {"gpu", QT_TRANSLATE_NOOP("Text", "GPU"), true, [](Row row) { return orBlank(A::device(row).hasPart() ? row.fabric.port(row.link.a).gpu : std::nullopt); }, CellSource::PortA},
    {"pci", QT_TRANSLATE_NOOP("Text", "PCI"), false, [](Row row) { return row.fabric.port(row.link.a).pci; }, CellSource::PortA},
    {"numa", QT_TRANSLATE_NOOP("Text", "NUMA"), true, [](Row row) { return orBlank(row.fabric.port(row.link.a).numa); }, CellSource::PortA},
    {"route_m", QT_TRANSLATE_NOOP("Text", "Route, m"), true,
     [](Row row) { return metresOrBlank(row.cable.route.value_or(Route()).total()); }},
    {"length_m", QT_TRANSLATE_NOOP("Text", "Length, m"), true, [](Row row) { return metresOrBlank(row.cable.length); }},
    {"reach_m", QT_TRANSLATE_NOOP("Text", "Reach, m"), true, [](Row row) { return metresOrBlank(row.cable.reach); }},
    {"medium", QT_TRANSLATE_NOOP("Text", "Medium"), false,
     [](Row row) { return row.cable.type != nullptr ? keyword(row.cable.type->kind) : QString(); }, CellSource::Parts},
    {"part", QT_TRANSLATE_NOOP("Text", "Part"), false,
     [](Row row) { return row.cable.canBeOrdered() ? *row.cable.partNumber : QString(); }},
    {"a_module", QT_TRANSLATE_NOOP("Text", "A module"), false, [](Row row) { return idOrBlank(row.cable.aModule); }, CellSource::Parts},
    {"b_module", QT_TRANSLATE_NOOP("Text", "B module"), false, [](Row row) { return idOrBlank(row.cable.bModule); }, CellSource::Parts},
    {"connector", QT_TRANSLATE_NOOP("Text", "Connector"), false,
     [](Row row) { return row.cable.type != nullptr ? row.cable.type->connector : QString(); }, CellSource::Parts},
    {"polarity", QT_TRANSLATE_NOOP("Text", "Polarity"), false,
     [](Row row) { return polarityText(row.cable); }},
    {"breakout", QT_TRANSLATE_NOOP("Text", "Breakout"), false, breakout},
    {"cable_qty", QT_TRANSLATE_NOOP("Text", "Quantity"), true,
     [](Row row) { return numberCell(row.cable.assembly == row.index ? 1 : 0); }},
    {"findings", QT_TRANSLATE_NOOP("Text", "Findings"), false, openFindings},
    {"unverified", QT_TRANSLATE_NOOP("Text", "Unverified"), false, unverified},
    {"a_cord_m", QT_TRANSLATE_NOOP("Text", "A cord, m"), true, cordLength<0>, CellSource::Patch},
    {"a_panel", QT_TRANSLATE_NOOP("Text", "A panel"), false, panelPort<0>, CellSource::Patch},
    {"trunk", QT_TRANSLATE_NOOP("Text", "Trunk"), false,
     [](Row row) { return row.cable.patch ? trunkName(row.fabric, row.index, *row.cable.patch) + '.' + QString::number(row.cable.patch->channel) : QString(); }, CellSource::Patch},
    {"trunk_m", QT_TRANSLATE_NOOP("Text", "Trunk, m"), true, [](Row row) { return row.cable.patch ? metresOrBlank(row.cable.patch->trunk.length) : QString(); }, CellSource::Patch},
    {"b_panel", QT_TRANSLATE_NOOP("Text", "B panel"), false, panelPort<1>, CellSource::Patch},
    {"b_cord_m", QT_TRANSLATE_NOOP("Text", "B cord, m"), true, cordLength<1>, CellSource::Patch},
    {"loss_db", QT_TRANSLATE_NOOP("Text", "Loss, dB"), true, [](Row row) { return row.cable.patch ? decimalText(row.cable.patch->loss.amount) : QString(); }, CellSource::Patch},
    {"stated_length_m", QT_TRANSLATE_NOOP("Text", "Stated length, m"), true, [](Row row) { return row.fabric.stated(row.index, QLatin1String("length_m")); }, CellSource::Stated},
    {"stated_part", QT_TRANSLATE_NOOP("Text", "Stated part"), false, [](Row row) { return row.fabric.stated(row.index, QLatin1String("part")); }, CellSource::Stated},
    {"stated_port_a", QT_TRANSLATE_NOOP("Text", "Stated port A"), false, [](Row row) { return row.link.a == row.link.origin ? row.fabric.stated(row.index, QLatin1String("port_a")) : QString(); }, CellSource::Stated},
    {"stated_port_b", QT_TRANSLATE_NOOP("Text", "Stated port B"), false, [](Row row) { return row.link.b == row.link.generatedB ? row.fabric.stated(row.index, QLatin1String("port_b")) : QString(); }, CellSource::Stated},
});
// clang-format on

} // namespace

QString ScheduleColumn::text(const ScheduleRow& row) const {
    if (row.link.given == nullptr || row.link.given->facts.isEmpty() || computed == openFindings)
        return computed(row);
    // A cable that was moved since is in other cages.
    const QLatin1String column(id);
    const bool isOutdated = row.link.overriddenBy != nullptr && column.endsWith(QLatin1String("_cage"));
    if (!isOutdated && (row.cable.fit == Fit::Unknown || column == QLatin1String("fabric"))) {
        if (QString stated = row.fabric.stated(row.index, column); !stated.isEmpty())
            return stated;
    }
    return computed(row);
}

std::span<const ScheduleColumn> scheduleColumns() {
    return columns;
}

int scheduleColumnOf(const char* id) {
    const auto* found = std::ranges::find_if(
        columns, [&](const ScheduleColumn& column) { return qstricmp(column.id, id) == 0; });
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

bool isUsualColumn(const Evaluation& evaluation, const QString& id) {
    if (!id.startsWith("stated_"))
        return true;
    return evaluation.design().wiring->factColumns.contains(id.section('_', 1)) &&
           (id.startsWith("stated_port") || std::ranges::any_of(evaluation.cables, [](const Cable& cable) {
                return cable.fit != Fit::Unknown;
            }));
}

} // namespace railyard
