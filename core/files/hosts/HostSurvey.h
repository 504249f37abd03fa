#pragma once

#include "core/base/Encoding.h"
#include "core/base/Keywords.h"
#include "core/base/Result.h"

#include <QStringList>

#include <map>

namespace railyard {

// How far a NIC is from a GPU, from the nearest, as nvidia-smi words it.
enum class Nearness : std::uint8_t { Pix, Pxb, Phb, Node, Sys };
template <>
struct Keywords<Nearness> {
    static constexpr std::array words{"PIX", "PXB", "PHB", "NODE", "SYS"};
};

// What `nvidia-smi topo -m` and `ibdev2netdev` say of one server.
struct HostSurvey {
    struct Gpu {
        std::map<QString, Nearness> nics; // By RDMA device.
        std::optional<int> numa;
    };
    struct Adapter {
        QString netdev;
        QString pci; // Without its domain, when that is 0000.
    };
    std::map<int, Gpu> gpus;
    std::map<QString, Adapter> adapters;
};

// Adds what `text` holds of either tool.
Status readHostSurvey(HostSurvey& survey, const QString& text, const QString& fileName);
Result<HostSurvey> loadHostSurvey(const QStringList& paths, const Encoding& encoding = {});

} // namespace railyard
