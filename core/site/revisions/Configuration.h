#pragma once

#include "core/analysis/evaluate/Evaluation.h"

#include <QJsonArray>

namespace railyard {

// Scripts name these words, and the log stores them: add to them, and never rename one.
enum class Setting : std::uint8_t { Isolation, Vrf, Vni, Key, Gpus, Loopback, Asn, Address };
template <>
struct Keywords<Setting> {
    static constexpr std::array words{"isolation", "vrf",      "vni", "pkey",
                                      "gpus",      "loopback", "asn", "address"};
};

QString display(Setting setting);

// A design's tenants and addresses as plain text. The subject is a GPU network, a node, a switch or a cable.
using Configuration = std::map<std::pair<Setting, QString>, QString>;

Configuration configurationOf(const Evaluation& evaluation);
QJsonArray configurationJson(const Configuration& configuration);
Configuration configurationFrom(const QJsonArray& json);

struct SettingChange {
    Setting setting = Setting::Address;
    QString subject;
    QString before; // Empty for none, as is `after`.
    QString after;
};

// The tenants' changes come first.
std::vector<SettingChange> settingChanges(const Configuration& before, const Configuration& after);

} // namespace railyard
