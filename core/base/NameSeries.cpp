#include "core/base/NameSeries.h"

#include "core/base/NameRanges.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace railyard {
namespace {

// A name as its figures, and the texts around them.
struct NameParts {
    QStringList texts;
    QStringList figures;

    explicit NameParts(const QString& name) {
        static const QRegularExpression figure("[0-9]{1,9}");
        texts = name.split(figure);
        for (const QRegularExpressionMatch& match : figure.globalMatch(name))
            figures += match.captured();
    }

    [[nodiscard]] QString family() const { return texts.join('\n').toCaseFolded(); }
};

struct FigureSpan {
    int first = std::numeric_limits<int>::max();
    int last = -1;
};

using FigureSpans = std::vector<FigureSpan>; // Of each figure of a family's names.

FigureSpans spansOf(const QStringList& names, const QString& family) {
    FigureSpans spans;
    for (const QString& name : names) {
        const NameParts parts(name);
        if (parts.family() != family)
            continue;
        spans.resize(parts.figures.size());
        for (qsizetype i = 0; i < parts.figures.size(); ++i)
            spans[i] = {std::min(spans[i].first, parts.figures[i].toInt()),
                        std::max(spans[i].last, parts.figures[i].toInt())};
    }
    return spans;
}

// 401, where the groups start at 101, 201 and 301 and leave gaps. Otherwise 0.
int nextAfterGaps(std::vector<FigureSpans> groups, std::size_t figure) {
    std::ranges::sort(groups, {}, [&](const FigureSpans& group) { return group[figure].first; });
    if (groups.size() < 2)
        return 0;
    const int stride = groups[1][figure].first - groups[0][figure].first;
    for (std::size_t i = 1; i < groups.size(); ++i) {
        if (groups[i][figure].first - groups[i - 1][figure].first != stride ||
            groups[i][figure].first <= groups[i - 1][figure].last + 1)
            return 0;
    }
    return groups.back()[figure].first + stride;
}

// What to add to each figure. Those that tell the groups apart go on after their highest.
std::vector<int> offsetsFor(const FigureSpans& own, const std::vector<FigureSpans>& groups, int groupNumber) {
    std::vector<int> offsets(own.size());
    const auto goOn = [&](std::size_t figure) {
        int highest = 0;
        for (const FigureSpans& group : groups)
            highest = std::max(highest, group[figure].last);
        offsets[figure] = std::max(highest + 1, nextAfterGaps(groups, figure)) - own[figure].first;
    };
    for (std::size_t figure = 0; figure < own.size(); ++figure) {
        const auto overlaps = [&](const FigureSpans& group) {
            return group[figure].first <= own[figure].last && own[figure].first <= group[figure].last;
        };
        if (groups.size() > 1 && std::ranges::count_if(groups, overlaps) == 1)
            goOn(figure);
    }
    if (own.empty() || std::ranges::any_of(offsets, [](int offset) { return offset != 0; }))
        return offsets;
    const auto varies =
        std::ranges::find_if(own, [](const FigureSpan& span) { return span.first != span.last; });
    const auto counts =
        std::find_if(own.begin(), varies, [&](const FigureSpan& span) { return span.first == groupNumber; });
    const auto chosen = counts != varies ? counts : (varies != own.end() ? varies : own.end() - 1);
    goOn(static_cast<std::size_t>(chosen - own.begin()));
    return offsets;
}

} // namespace

QStringList continueNames(const QStringList& model, const std::vector<QStringList>& groups, int groupNumber,
                          const QStringList& taken) {
    QSet<QString> used;
    for (const QString& name : taken)
        used += name.toCaseFolded();
    std::map<QString, std::vector<int>> offsets; // By family.
    QStringList names;
    for (const QString& old : model) {
        const NameParts parts(old);
        const QString family = parts.family();
        if (!offsets.contains(family)) {
            std::vector<FigureSpans> spans;
            for (const QStringList& group : groups) {
                if (FigureSpans own = spansOf(group, family); !own.empty())
                    spans.push_back(std::move(own));
            }
            offsets[family] = offsetsFor(spansOf(model, family), spans, groupNumber);
        }
        QString name = parts.texts.front();
        for (qsizetype i = 0; i < parts.figures.size(); ++i)
            name += QString::number(qint64{parts.figures[i].toInt()} + offsets[family][i])
                        .rightJustified(parts.figures[i].size(), '0') +
                    parts.texts[i + 1];
        while (used.contains(name.toCaseFolded()))
            name = nextName(name).isEmpty() ? name + "-2" : nextName(name);
        used += name.toCaseFolded();
        names += name;
    }
    return names;
}

} // namespace railyard
