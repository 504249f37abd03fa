#pragma once

#include "core/base/Result.h"

#include <QByteArrayView>
#include <QPointF>

#include <vector>

namespace railyard {

// A DXF is a list of pairs of lines: a group code and a value. Code 0 starts a record, such as an entity.
struct DxfRecord {
    QByteArrayView kind;
    std::vector<std::pair<int, QByteArrayView>> groups;

    // Of the first group with this code.
    [[nodiscard]] QByteArrayView text(int code) const;
    [[nodiscard]] double number(int code, double usual = 0) const;
    [[nodiscard]] QPointF point(int code) const { return {number(code), number(code + 10)}; }
    [[nodiscard]] bool hasFlag(int flag) const { return (text(70).toInt() & flag) != 0; }

    // Of all groups with this code.
    [[nodiscard]] QList<QPointF> points(int code) const;
};

// The records point into `bytes`.
Result<std::vector<DxfRecord>> splitDxf(const QByteArray& bytes, const QString& fileName);

} // namespace railyard
