#include "core/site/log/CaptureDating.h"

#include "core/site/field/Rounds.h"

#include <QCryptographicHash>
#include <QJsonArray>

#include <map>

namespace railyard {
namespace {

QByteArray withoutSpace(const CaptureInput& input) {
    const Result<QString> text = decodeText(input.bytes, input.name, input.encoding);
    return text ? text->simplified().remove(' ').toUtf8() : input.bytes;
}

QString shortDigest(const QByteArray& hash) {
    return hash.toHex().left(16);
}

// When the newest capture was taken that had each digest.
class KnownTexts {
public:
    // Invalid when the capture has anything new.
    [[nodiscard]] QDateTime timeOf(const ActionHead& capture) const {
        QDateTime oldest;
        for (const QJsonValue digest : capture.summary["file_digests"].toArray()) {
            const QDateTime time = m_times.value(digest.toString());
            if (!time.isValid())
                return m_times.value(capture.summary["digest"].toString());
            oldest = oldest.isValid() ? std::min(oldest, time) : time;
        }
        return oldest;
    }

    void add(const ActionHead& capture, const QDateTime& taken) {
        for (const QJsonValue digest : capture.summary["file_digests"].toArray() + capture.summary["digest"])
            m_times[digest.toString()] = std::max(m_times.value(digest.toString(), taken), taken);
    }

private:
    QHash<QString, QDateTime> m_times;
};

} // namespace

CaptureTimes whenTaken(const Capture& capture) {
    const QSet<QString> ofWiring = filesOfWiring(capture);
    CaptureTimes times;
    for (const CaptureSource& source : capture.sources) {
        const auto& [first, last] = source.span;
        // An inventory or a name map shows no link, so its age says nothing.
        if (!first.isValid() || !ofWiring.contains(source.name))
            continue;
        times.first = times.first.isValid() ? std::min(times.first, first) : first;
        times.last = times.last.isValid() ? std::max(times.last, last) : last;
    }
    return times;
}

bool isDatedByFiles(const Capture& capture) {
    // One run of ibdiagnet writes several files, and not each states the time.
    const auto isOfIbdiagnet = [](const CaptureSource& source) {
        return source.format.startsWith("ibdiagnet");
    };
    const bool isRunDated = std::ranges::any_of(capture.sources, [&](const CaptureSource& source) {
        return isOfIbdiagnet(source) && source.taken.isValid();
    });
    const QSet<QString> ofWiring = filesOfWiring(capture);
    return std::ranges::any_of(capture.sources, [&](const CaptureSource& source) {
        return ofWiring.contains(source.name) && !source.taken.isValid() &&
               !(isRunDated && isOfIbdiagnet(source));
    });
}

QSet<QString> filesOfWiring(const Capture& capture) {
    static const QStringList ofNames{"", "inventory", "node-name-map"};
    // These name adapters too. One that the collection script has dated belongs to its own round.
    static const QStringList ofHosts{"ibstat", "ibdev2netdev", "sysfs"};
    QSet<QString> files;
    for (const CaptureSource& source : capture.sources) {
        const bool namesAdapters = ofHosts.contains(source.format) && !source.taken.isValid();
        if (source.links > 0 || (!ofNames.contains(source.format) && !namesAdapters))
            files += source.name;
    }
    return files;
}

std::vector<std::vector<CaptureInput>> partByTime(const Capture& capture,
                                                  const std::vector<CaptureInput>& inputs) {
    QHash<QString, QDateTime> times;
    for (const CaptureSource& source : capture.sources)
        times[source.name] =
            source.span.first.isValid() ? source.span.first : QDateTime::currentDateTimeUtc();
    const QSet<QString> ofWiring = filesOfWiring(capture);
    std::vector<CaptureInput> names;
    std::multimap<QDateTime, const CaptureInput*> byTime;
    for (const CaptureInput& input : inputs) {
        if (!ofWiring.contains(input.name))
            names.push_back(input);
        else
            byTime.emplace(times.value(input.name), &input);
    }
    std::vector<std::vector<CaptureInput>> parts;
    for (QDateTime last; const auto& [time, input] : byTime) {
        if (parts.empty() || last.secsTo(time) > longestRoundSeconds)
            parts.push_back(names);
        parts.back().push_back(*input);
        last = time;
    }
    return parts.size() > 1 ? parts : std::vector<std::vector<CaptureInput>>{inputs};
}

std::vector<CaptureSource> sourcesOfNewestPart(const Capture& capture,
                                               const std::vector<CaptureInput>& inputs) {
    const std::vector<std::vector<CaptureInput>> parts = partByTime(capture, inputs);
    const QSet<QString> ofWiring = filesOfWiring(capture);
    std::vector<CaptureSource> sources;
    for (const CaptureInput& input : parts.back()) {
        if (ofWiring.contains(input.name))
            sources.push_back({.name = input.name, .modified = input.modified});
    }
    return sources;
}

void noteUndatedTexts(ActionHead& action, const Capture& capture, const std::vector<CaptureInput>& inputs) {
    QSet<QString> withLinks;
    for (const CaptureSource& source : capture.sources) {
        if (source.links > 0 && source.taken.isValid())
            return;
        if (source.links > 0)
            withLinks += source.name;
    }
    std::multimap<QString, const CaptureInput*> byName; // The order in which `cat *` joins them.
    for (const CaptureInput& input : inputs)
        byName.emplace(input.name, &input);
    QJsonArray digests;
    QCryptographicHash joined(QCryptographicHash::Md5);
    for (const auto& [name, input] : byName) {
        const QByteArray text = withoutSpace(*input);
        if (withLinks.contains(name))
            digests += shortDigest(QCryptographicHash::hash(text, QCryptographicHash::Md5));
        joined.addData(text);
    }
    if (digests.isEmpty())
        return;
    action.summary["file_digests"] = digests;
    action.summary["digest"] = shortDigest(joined.result());
}

QHash<QString, QDateTime> timesOfCopies(std::vector<ActionHead> history) {
    std::ranges::sort(history, comesBefore);
    const QSet<QString> withdrawn = withdrawnUids(history);
    KnownTexts known;
    QHash<QString, QDateTime> times;
    for (const ActionHead& action : history) {
        if (!action.summary.contains("digest") || withdrawn.contains(action.uid))
            continue;
        const QDateTime own = action.captureTimes().first;
        if (const QDateTime same = known.timeOf(action);
            !action.summary["time_given"].toBool() && same.isValid() && same < own)
            times.insert(action.uid, same);
        known.add(action, times.value(action.uid, own));
    }
    return times;
}

void dateBackIfCopy(ActionHead& capture, std::vector<ActionHead> history) {
    history.emplace_back(capture).stamp = std::numeric_limits<qint64>::max();
    if (const QDateTime same = timesOfCopies(std::move(history)).value(capture.uid); same.isValid()) {
        capture.summary["taken"] = isoTime(same);
        capture.summary["repeats"] = true;
    }
}

} // namespace railyard
