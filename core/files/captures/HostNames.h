#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace railyard::captures {

constexpr int maxFleetHosts = 100'000;

// "gpu[01-02,07],login1" as pdsh and clush fold it. Unset for other text, and past maxFleetHosts.
std::optional<QStringList> expandHostList(const QString& text);

// What is left of a file's or a folder's name, or a heading, without suffixes, dates and the words for tools:
// "leaf01" of "show_lldp_neighbors-leaf01_20260301.json".
QString hostInLabel(QString label);

// The same for all spellings of a host: in lower case, and without its domain.
QString hostKey(const QString& name);

bool isIpAddress(const QString& name);
bool hasDigit(const QString& text);

struct CapturePath {
    QString path;
    bool isFromFolder = false;
};

// The host that each file seems to be from, by its own name or else by its folder's. Empty where neither
// tells.
QStringList hostsInPaths(const std::vector<CapturePath>& files);

} // namespace railyard::captures
