#pragma once

#include <QString>
#include <QUrl>

#include <vector>

namespace railyard {

struct ManualPage {
    QString title;
    QString path; // Of a resource.
    QString markdown;
};

// The README, and then the pages in the order of its table. Only the window's program holds them.
std::vector<ManualPage> manualPages();

// How often the page holds the rarest of the words, in any letter case.
qsizetype mentions(const ManualPage& page, const QString& words);

// The resource that a link on the page at `from` leads to.
QString linkedPath(const QString& from, const QUrl& link);

// What stands after the # of a link to this heading.
QString headingAnchor(const QString& heading);

} // namespace railyard
