#include "core/files/storage/CablesSection.h"

#include "core/files/plans/Plans.h"

namespace railyard {

namespace {

constexpr QStringView cablesKey = u"cables: |\n";

} // namespace

Result<CableListPtr> takeCablesSection(QString& text, const QString& path) {
    const qsizetype start = text.indexOf('\n' + cablesKey.toString()) + 1;
    if (start == 0)
        return CableListPtr();
    qsizetype end = start + cablesKey.size();
    QString csv;
    int lines = 1;
    for (; end < text.size() && (text[end] == ' ' || text[end] == '\n'); ++lines) {
        const qsizetype next = text.indexOf('\n', end) + 1;
        const QStringView line = QStringView(text).sliced(end, (next == 0 ? text.size() : next) - end);
        csv += line.startsWith(u"  ") ? line.sliced(2) : line;
        end += line.size();
    }
    const int before = static_cast<int>(QStringView(text).first(start).count('\n')) + 1;
    const bool isLast = end == text.size();
    text.replace(start, end - start, QString(isLast ? 0 : lines, '\n'));
    Result<ImportedPlan> plan = readPlan(csv.toUtf8(), path);
    if (plan && plan->remarks.empty())
        return std::make_shared<const CableList>(std::move(plan->list));
    Error error = plan ? plan->remarks.front() : plan.error();
    error.where = {path, before + error.where.line, 3};
    return error;
}

QString cablesSection(const CableList& list) {
    return cablesKey.toString() + "  " +
           QString::fromUtf8(writeCableList(list)).remove('\r').trimmed().replace('\n', "\n  ");
}

} // namespace railyard
