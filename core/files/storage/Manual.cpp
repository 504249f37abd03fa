#include "core/files/storage/Manual.h"

#include "core/base/Files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace railyard {
namespace {

ManualPage manualPageAt(const QString& title, const QString& name) {
    const QString path = ":/manual/" + name;
    const Result<QString> text = readTextFile(path, 1 << 20);
    return {title, path, text ? *text : text.error().text()};
}

} // namespace

std::vector<ManualPage> manualPages() {
    static const QRegularExpression row(R"(^\| \[(.+?)\]\((docs/.+?)\))",
                                        QRegularExpression::MultilineOption);
    std::vector<ManualPage> pages{manualPageAt("Railyard", "README.md")};
    for (auto rows = row.globalMatch(pages.front().markdown); rows.hasNext();) {
        const QRegularExpressionMatch match = rows.next();
        pages.push_back(manualPageAt(match.captured(1), match.captured(2)));
    }
    return pages;
}

qsizetype mentions(const ManualPage& page, const QString& words) {
    QList<qsizetype> counts;
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts))
        counts += page.markdown.count(word, Qt::CaseInsensitive);
    constexpr int phraseWeight = 1000; // The words side by side come first.
    return counts.isEmpty()
               ? 0
               : std::ranges::min(counts) +
                     (phraseWeight * page.markdown.count(words.simplified(), Qt::CaseInsensitive));
}

QString linkedPath(const QString& from, const QUrl& link) {
    if (link.path().isEmpty())
        return from;
    return QDir::cleanPath(from + "/../" + link.path()).replace(":/manual/resources/", ":/");
}

QString headingAnchor(const QString& heading) {
    static const QRegularExpression others(R"([^\w -])");
    return heading.toLower().remove(others).replace(' ', '-');
}

} // namespace railyard
