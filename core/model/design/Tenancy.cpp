#include "core/model/design/Tenancy.h"

#include "core/base/NameRanges.h"
#include "core/base/Text.h"
#include "core/model/design/Design.h"

#include <QRegularExpression>

namespace railyard {

GpuNetwork GpuNetwork::numbered(GpuNetworkId id, const QString& name) {
    return {.id = id,
            .name = name,
            .vrf = "gpunet" + QString::number(number(id)),
            .vni = Vni{100'000 + number(id)},
            .key = PartitionKey{number(id)}};
}

Result<QString> parseTenantName(const QString& text) {
    static const QRegularExpression syntax(R"(^[A-Za-z0-9][A-Za-z0-9._-]{0,62}\z)");
    if (!text.contains(syntax))
        return failure(
            Text::tr("Switch configurations cannot hold the name “%1”. Use up to 63 Latin letters, "
                     "digits, points, hyphens and underscores, and start with a letter or a digit.")
                .arg(text));
    return text;
}

Result<QString> parseVrfName(const QString& text) {
    // A VRF is a Linux interface, so its name is short and must be no other interface's.
    static const QRegularExpression syntax(R"(^[A-Za-z][A-Za-z0-9_-]{0,14}\z)");
    static const QRegularExpression taken(
        R"(^(default|mgmt|lo|all|none|br_.*|(swp|eth|vlan|vxlan|bond)\d.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    if (!text.contains(syntax))
        return failure(
            Text::tr("A VRF cannot be called “%1”. Use up to 15 Latin letters, digits, hyphens and "
                     "underscores, and start with a letter.")
                .arg(text));
    if (text.contains(taken))
        return failure(Text::tr("A switch keeps the name “%1” for itself. Choose another.").arg(text));
    return text;
}

QString toText(PartitionKey key) {
    return "0x" + QString::number(number(key), 16).rightJustified(4, '0');
}

Result<PartitionKey> parsePartitionKey(const QString& text) {
    const int value = text.startsWith("0x", Qt::CaseInsensitive) ? text.mid(2).toInt(nullptr, 16) : 0;
    if (value < 1 || value > maxGpuNetworks)
        return failure(Text::tr("“%1” is not a partition key. Write one from 0x0001 to 0x7ffe.").arg(text));
    return PartitionKey{value};
}

Result<GpuPhrase> parseGpuPhrase(const QString& text) {
    const Result<QStringList> nodes = expandRange(text.section(':', 0, 0).trimmed(), maxGpus / 8);
    if (!nodes)
        return nodes.error();
    if (!text.contains(':'))
        return GpuPhrase{*nodes, GpuSet().set()};
    static const QRegularExpression run(R"(^\s*([0-9]{1,2})\s*(?:(?:\.\.|-)\s*([0-9]{1,2})\s*)?\z)");
    GpuSet gpus;
    for (const QString& part : text.section(':', 1).split(',')) {
        const QRegularExpressionMatch match = run.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.hasCaptured(2) ? 2 : 1).toInt();
        if (!match.hasMatch() || last < first || last >= sizeOf(gpus))
            return failure(
                Text::tr("“%1” names no GPUs. After the colon, write their numbers like 0,4..7.").arg(text));
        for (int gpu = first; gpu <= last; ++gpu)
            gpus.set(gpu);
    }
    return GpuPhrase{*nodes, gpus};
}

QStringList gpuPhrases(const std::vector<std::pair<QString, GpuSet>>& nodes) {
    QStringList whole;
    QStringList parts;
    for (const auto& [name, gpus] : nodes) {
        if (gpus.all()) {
            whole += name;
            continue;
        }
        QStringList numbers;
        for (int gpu = 0; gpu < sizeOf(gpus); ++gpu) {
            if (gpus[gpu])
                numbers += QString::number(gpu);
        }
        parts += name + ':' + compressRanges(numbers).join(',');
    }
    return compressRanges(whole) + parts;
}

} // namespace railyard
