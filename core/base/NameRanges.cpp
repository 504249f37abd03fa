#include "core/base/NameRanges.h"

#include "core/base/Text.h"

namespace railyard {

QString nextName(const QString& name) {
    constexpr qsizetype maxDigits = 9;
    qsizetype digits = 0;
    while (digits < std::min(name.size(), maxDigits) && name[name.size() - 1 - digits] >= '0' &&
           name[name.size() - 1 - digits] <= '9')
        ++digits;
    if (digits == 0)
        return {};
    return name.chopped(digits) + QString::number(name.last(digits).toInt() + 1).rightJustified(digits, '0');
}

QString firstFreeName(QString name, const QSet<QString>& taken) {
    while (taken.contains(name.toCaseFolded()))
        name = nextName(name).isEmpty() ? name + "-2" : nextName(name);
    return name;
}

Result<QStringList> expandRange(const QString& text, int most) {
    QStringList names{text.section("..", 0, 0).trimmed()};
    const QString last = text.contains("..") ? text.section("..", 1).trimmed() : names.front();
    while (names.back().compare(last, Qt::CaseInsensitive) != 0 && !names.back().isEmpty() &&
           names.size() <= most)
        names += nextName(names.back());
    if (names.back().isEmpty() || names.size() > most)
        return failure(Text::tr("“%1” does not count up from its first name to its last within %2 steps. "
                                "Write a range as A01..A08.")
                           .arg(text, grouped(most)));
    return names;
}

QStringList compressRanges(const QStringList& names) {
    QStringList ranges;
    for (qsizetype first = 0; first < names.size();) {
        qsizetype last = first;
        while (last + 1 < names.size() && names[last + 1] == nextName(names[last]))
            ++last;
        if (last - first < 2)
            last = first;
        ranges += last == first ? names[first] : names[first] + ".." + names[last];
        first = last + 1;
    }
    return ranges;
}

} // namespace railyard
