#include "core/files/floorplans/DxfRecords.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

bool isFiniteNumber(QByteArrayView text) {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && std::abs(value) < 1e100;
}

} // namespace

QByteArrayView DxfRecord::text(int code) const {
    const auto found = std::ranges::find(groups, code, &std::pair<int, QByteArrayView>::first);
    return found == groups.end() ? QByteArrayView() : found->second;
}

double DxfRecord::number(int code, double usual) const {
    return text(code).isEmpty() ? usual : text(code).toDouble();
}

QList<QPointF> DxfRecord::points(int code) const {
    QList<QPointF> all;
    for (const auto& [own, value] : groups) {
        if (own == code)
            all += QPointF(value.toDouble(), 0);
        else if (own == code + 10 && !all.isEmpty())
            all.back().setY(value.toDouble());
    }
    return all;
}

Result<std::vector<DxfRecord>> splitDxf(const QByteArray& bytes, const QString& fileName) {
    constexpr std::size_t maxRecords = 2'000'000;
    if (bytes.startsWith("AutoCAD Binary DXF") || bytes.startsWith("AC10"))
        return Error{{fileName}, Text::tr("This is a DWG or a binary DXF. Save it as an ASCII DXF.")};
    qsizetype position = bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0;
    const auto nextLine = [&] {
        const qsizetype found = bytes.indexOf('\n', position);
        const qsizetype end = found < 0 ? bytes.size() : found;
        const qsizetype start = std::exchange(position, std::min(end + 1, bytes.size()));
        return QByteArrayView(bytes).sliced(start, end - start).trimmed();
    };
    std::vector<DxfRecord> records;
    for (int line = 1; position < bytes.size(); line += 2) {
        bool isCode = false;
        const int code = nextLine().toInt(&isCode);
        const QByteArrayView value = nextLine();
        // The codes of coordinates, lengths and angles.
        const bool needsNumber = code >= 10 && code <= 59;
        if (!isCode || (needsNumber && !isFiniteNumber(value)))
            return Error{{fileName, isCode ? line + 1 : line, 1},
                         Text::tr("A DXF has a number here. Save the drawing again as an ASCII DXF.")};
        if (code == 0 && value == "EOF")
            return records;
        if (records.size() == maxRecords)
            return Error{{fileName},
                         Text::tr("The drawing has more than %1 objects. Save only the hall's layers.")
                             .arg(grouped(maxRecords))};
        if (code == 0)
            records.push_back({value});
        else if (!records.empty())
            records.back().groups.emplace_back(code, value);
    }
    return Error{{fileName}, Text::tr("The drawing ends before its EOF mark. Get the whole file again.")};
}

} // namespace railyard
