#pragma once

#include "core/files/exporters/Exporters.h"

#include <QSet>

namespace railyard::netbox {

// One file of a bulk import. NetBox refuses the whole file for a row that it has already, so each object
// has a key and is written once.
class ImportTable {
public:
    ImportTable(const char* file, QString headings) : m_file(file), m_headings(std::move(headings)) {}

    void add(const QStringList& key, const QStringList& cells);

    // The rows so far are in NetBox already: they are not written, and their keys stay taken.
    void takeAsImported();

    [[nodiscard]] bool isEmpty() const { return m_rows.isEmpty(); }
    [[nodiscard]] bool has(const QStringList& key) const { return m_keys.contains(key.join('\n')); }
    [[nodiscard]] Status writeTo(const Folder& folder) const;

private:
    const char* m_file;
    QString m_headings;
    QSet<QString> m_keys;
    QString m_rows;
    QString m_refused;
};

// A file of NetBox 4.6 can give a cable only one interface at each end. From 4.7 it can give a splitter
// whole.
enum class Splitters : std::uint8_t { CableForEachLeg, Whole };

// The rows that describe some links of a design, and everything that those rows refer to.
class ImportTables {
public:
    // `actual` is the request's evaluation with the cables that are really there.
    ImportTables(const ExportRequest& request, const Evaluation& actual, Splitters splitters);

    Status addLinks(const std::vector<LinkIndex>& links);

    [[nodiscard]] bool hasWholeSplitters() const { return !m_splitters.empty(); }
    [[nodiscard]] std::vector<ImportTable*> inImportOrder();
    [[nodiscard]] std::vector<ImportTable*> ofSplitters() { return {&m_interfaces, &m_cables}; }

private:
    // A splitter or a twin-port cable: one cable with several links, which share a cage at one end or both.
    struct Splitter {
        std::vector<LinkIndex> legs;
        std::array<bool, 2> sharesCage{};
    };

    struct Termination {
        QString device;
        const char* type;
        QString name;
    };

    void findSplitters();
    [[nodiscard]] End endOf(LinkIndex link, int side) const;
    [[nodiscard]] QString interfaceName(LinkIndex link, End end) const;
    [[nodiscard]] QString cageName(const Splitter& splitter, int side) const;
    [[nodiscard]] const Splitter* splitterOf(LinkIndex link) const;

    void addUnit(const QString& name, const QString& role, const Part& type, DeviceIndex place, int heightU,
                 int u);
    Status addDevice(DeviceIndex index);
    void addInterface(LinkIndex link, int side);
    void addCable(LinkIndex link, const Termination& a, const Termination& b, const QString& label,
                  Length length, const QString& part, const QString& profile = {});
    void addDirectLink(LinkIndex link);
    void addPatchedLink(LinkIndex link);

    const ExportRequest& m_request;
    const Evaluation& m_actual;
    const Fabric& m_fabric;
    const Cables& m_cableOf;
    bool m_takesSplitters;
    QString m_site;
    std::map<DeviceIndex, std::vector<std::pair<LinkIndex, int>>> m_plannedEnds; // With the link's side.
    std::map<LinkIndex, Splitter> m_splitters;                                   // By their assembly.

    ImportTable m_sites{"1-sites.csv", "name,slug,status,description"};
    ImportTable m_locations{"1a-locations.csv", "site,name,slug,status"};
    ImportTable m_racks{"2-racks.csv", "site,name,status,width,u_height,location"};
    // The community's library has the first, so a NetBox that has loaded it takes only the second.
    ImportTable m_libraryMakers{"3-manufacturers.csv", "name,slug"};
    ImportTable m_otherMakers{"3a-other-manufacturers.csv", "name,slug"};
    ImportTable m_roles{"4-device-roles.csv", "name,slug,color"};
    ImportTable m_types{"5-device-types.csv", "manufacturer,model,slug,u_height,is_full_depth,part_number"};
    ImportTable m_devices{"6-devices.csv",
                          "name,role,manufacturer,device_type,status,site,rack,position,face,location"};
    ImportTable m_interfaces;
    ImportTable m_rearPorts{"7a-rear-ports.csv", "device,name,type,positions"};
    ImportTable m_frontPorts{"7b-front-ports.csv", "device,name,type,positions,rear_port,rear_port_position"};
    ImportTable m_cables;
};

} // namespace railyard::netbox
