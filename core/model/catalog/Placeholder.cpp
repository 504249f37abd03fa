#include "core/model/catalog/Placeholder.h"

#include <QHash>

namespace railyard {

DeviceType placeholderType(const QString& model, bool isSwitch, const std::vector<PlaceholderPort>& ports) {
    DeviceType type;
    type.id = {model};
    type.isPlaceholder = true;
    type.deviceClass = isSwitch ? DeviceClass::Switch : DeviceClass::Server;
    QHash<QString, std::pair<int, int>> cages; // Its position, and its ports so far.
    int widest = 1;
    for (const PlaceholderPort& given : ports) {
        const QString& cage = given.cage.isEmpty() ? given.port.name : given.cage;
        if (!cages.contains(cage)) {
            cages[cage] = {sizeOf(type.cages), 0};
            type.cages.push_back({cage});
        }
        Port port = given.port;
        port.cage = cages[cage].first;
        port.lane = cages[cage].second++;
        widest = std::max(widest, port.lane + 1);
        type.managementPorts += isSwitch && port.purpose != Purpose::Compute ? 1 : 0;
        type.gpus = std::max(type.gpus, port.gpu.value_or(-1) + 1);
        type.ports.add(std::move(port));
    }
    for (Cage& cage : type.cages)
        cage.plug.ports = widest;
    return type;
}

} // namespace railyard
