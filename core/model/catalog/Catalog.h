#pragma once

#include "core/model/catalog/Accessories.h"
#include "core/model/catalog/CloudParts.h"
#include "core/model/catalog/Parts.h"

#include <algorithm>
#include <memory>

namespace railyard {

// Parts of one kind, in the order in which they were read.
template <typename T>
class Shelf {
public:
    // A part with a known id replaces the earlier one, so a user's part survives a later built-in namesake.
    void put(T part) {
        const auto [known, isNew] = m_positions.try_emplace(part.id, m_parts.size());
        if (isNew)
            m_parts.push_back(std::move(part));
        else
            m_parts[known->second] = std::move(part);
    }

    [[nodiscard]] const T* find(const PartId& id) const {
        const auto known = m_positions.find(id);
        return known == m_positions.end() ? nullptr : &m_parts[known->second];
    }

    // For ids that a reader has already checked.
    [[nodiscard]] const T& operator[](const PartId& id) const { return m_parts[m_positions.at(id)]; }

    [[nodiscard]] QStringList ids() const {
        QStringList texts;
        for (const T& part : m_parts)
            texts += part.id.text;
        return texts;
    }

    [[nodiscard]] auto begin() const { return m_parts.begin(); }
    [[nodiscard]] auto end() const { return m_parts.end(); }

private:
    std::vector<T> m_parts;
    std::map<PartId, std::size_t> m_positions;
};

// The lists of a catalogue, in the order in which they are read.
enum class ShelfKind : std::uint8_t {
    Servers,
    Appliances,
    Switches,
    Modules,
    Cables,
    Media,
    Racks,
    Panels,
    Licences,
    Breakouts,
    CloudInstances,
    CloudProfiles
};
template <>
struct Keywords<ShelfKind> {
    static constexpr std::array words{"servers",  "appliances", "switches",        "modules",
                                      "cables",   "media",      "racks",           "panels",
                                      "licences", "breakouts",  "cloud_instances", "cloud_profiles"};
};

// Names one part of a catalogue. An id alone does not, since a medium may have the id of its cable.
struct PartKey {
    ShelfKind shelf = ShelfKind::Servers;
    PartId id;

    bool operator==(const PartKey&) const = default;
    bool operator<(const PartKey& other) const {
        return shelf != other.shelf ? shelf < other.shelf : id < other.id;
    }
};

struct Catalog {
    Shelf<DeviceType> servers;
    Shelf<DeviceType> switches;
    Shelf<DeviceType> appliances;
    Shelf<ModuleType> modules;
    Shelf<CableType> cables;
    Shelf<Medium> media;
    Shelf<RackType> racks;
    Shelf<PanelType> panels;
    Shelf<LicenceType> licences;
    Shelf<BreakoutLimit> breakouts;
    Shelf<CloudInstanceType> cloudInstances;
    Shelf<CloudProfile> cloudProfiles;

    // The shelf of whichever kind of device has this id; the servers' when none has.
    [[nodiscard]] const Shelf<DeviceType>& shelfOf(const PartId& id) const {
        if (switches.find(id) != nullptr)
            return switches;
        return appliances.find(id) != nullptr ? appliances : servers;
    }

    [[nodiscard]] const Part* find(const PartKey& key) const;
    // Takes the part from `other`, which must have it.
    void copyPart(const PartKey& key, const Catalog& other);
};

using CatalogPtr = std::shared_ptr<const Catalog>;

} // namespace railyard
