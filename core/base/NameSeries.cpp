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

// Where the next group starts, past `highest`. That is 401 where the groups start at 101, 201 and 301 and
// leave gaps.
int nextStart(std::vector<FigureSpans> groups, std::size_t figure, int highest) {
    std::ranges::sort(groups, {}, [&](const FigureSpans& group) { return group[figure].first; });
    if (groups.size() < 2)
        return highest + 1;
    const int stride = groups[1][figure].first - groups[0][figure].first;
    for (std::size_t i = 1; i < groups.size(); ++i) {
        if (groups[i][figure].first - groups[i - 1][figure].first != stride ||
            groups[i][figure].first <= groups[i - 1][figure].last + 1)
            return highest + 1;
    }
    const int last = groups.back()[figure].first;
    return last + (stride * (((highest - last) / stride) + 1));
}

// What to add to each figure. Those that tell the groups apart go on after their highest.
std::vector<int> offsetsFor(const FigureSpans& own, const std::vector<FigureSpans>& groups, int groupNumber,
                            const FigureSpans& retired) {
    std::vector<int> offsets(own.size());
    const auto goOn = [&](std::size_t figure) {
        int highest = retired.empty() ? 0 : retired[figure].last;
        for (const FigureSpans& group : groups)
            highest = std::max(highest, group[figure].last);
        offsets[figure] = nextStart(groups, figure, highest) - own[figure].first;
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

// The families of names, for groups that are told apart by a letter, as rows A and B are.
class LetterSeries {
public:
    LetterSeries(const QStringList& model, const std::vector<QStringList>& groups,
                 const QStringList& others) {
        for (const QString& name : model)
            m_ofModel += NameParts(name).family();
        for (const QStringList& group : groups) {
            QSet<QString> own;
            for (const QString& name : group)
                own += NameParts(name).family();
            for (const QString& family : own)
                ++m_groupsOf[family];
        }
        for (const QString& name : others)
            m_inUse += NameParts(name).family();
    }

    // Empty unless the name has a letter of its own group, and a later letter is free.
    [[nodiscard]] QString after(const QString& name) const {
        static const QRegularExpression loneLetter("(?<![A-Za-z])[A-Za-z](?![A-Za-z])");
        if (m_groupsOf.value(NameParts(name).family()) != 1)
            return {};
        for (const QRegularExpressionMatch& match : loneLetter.globalMatch(name)) {
            const qsizetype at = match.capturedStart();
            const auto with = [&](int letter) { return QString(name).replace(at, 1, QChar(letter)); };
            const auto isOfAnotherGroup = [&](int letter) {
                const QString family = NameParts(with(letter)).family();
                return m_groupsOf.contains(family) && !m_ofModel.contains(family);
            };
            int letter = name[at].unicode();
            if (!isOfAnotherGroup(letter - 1) && !isOfAnotherGroup(letter + 1))
                continue;
            while (m_inUse.contains(NameParts(with(letter)).family()))
                ++letter;
            return QChar(letter).isLetter() ? with(letter) : QString();
        }
        return {};
    }

private:
    QSet<QString> m_ofModel;
    QHash<QString, int> m_groupsOf;
    QSet<QString> m_inUse;
};

} // namespace

QString nameFamily(const QString& name) {
    return NameParts(name).family();
}

QStringList continueNames(const QStringList& model, const std::vector<QStringList>& groups, int groupNumber,
                          const QStringList& taken, const QStringList& retired) {
    const QStringList unavailable = taken + retired;
    const LetterSeries letters(model, groups, unavailable);
    QSet<QString> used;
    for (const QString& name : unavailable)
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
            offsets[family] =
                offsetsFor(spansOf(model, family), spans, groupNumber, spansOf(retired, family));
        }
        QString name = parts.texts.front();
        for (qsizetype i = 0; i < parts.figures.size(); ++i)
            name += QString::number(qint64{parts.figures[i].toInt()} + offsets[family][i])
                        .rightJustified(parts.figures[i].size(), '0') +
                    parts.texts[i + 1];
        if (const QString lettered = letters.after(old); !lettered.isEmpty())
            name = lettered;
        name = firstFreeName(name, used);
        used += name.toCaseFolded();
        names += name;
    }
    return names;
}

} // namespace railyard
