#include "core/files/storage/KeptCheck.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QCborArray>
#include <QCborMap>
#include <QFileInfo>

#include <set>

namespace railyard {
namespace {

constexpr int keptCheckVersion = 1;
constexpr qint64 maxKeptBytes = qint64{1} << 30;

QString keptCapturesPath(const QString& planPath) {
    return besideFile(planPath, ".captures");
}

QString keptRepairsPath(const QString& planPath) {
    return besideFile(planPath, ".repairs");
}

Error unreadableKeptFile(const QString& path) {
    return {{path},
            Text::tr("This file is damaged, or of a newer release. Move it away to start the wiring check "
                     "afresh.")};
}

// An empty map where there is no file.
Result<QCborMap> readKeptFile(const QString& path) {
    if (!QFileInfo::exists(path))
        return QCborMap();
    const Result<QByteArray> bytes = readFile(path, maxKeptBytes);
    if (!bytes)
        return bytes.error();
    QCborParserError error;
    const QCborMap map = QCborValue::fromCbor(*bytes, &error).toMap();
    if (error.error != QCborError::NoError || map.value("version").toInteger() != keptCheckVersion)
        return unreadableKeptFile(path);
    return map;
}

Status writeKeptFile(const QString& path, QCborMap map, const QString& planPath) {
    map.insert(QLatin1String("version"), keptCheckVersion);
    return replaceFiles({{path, writerOf(map.toCborValue().toCbor()), planPath}});
}

QCborValue timeToCbor(const QDateTime& time) {
    return time.isValid() ? QCborValue(time.toMSecsSinceEpoch()) : QCborValue(nullptr);
}

QDateTime timeFromCbor(const QCborValue& value) {
    return value.isInteger() ? QDateTime::fromMSecsSinceEpoch(value.toInteger()) : QDateTime();
}

} // namespace

bool hasKeptCaptures(const QString& planPath) {
    return QFileInfo::exists(keptCapturesPath(planPath));
}

Result<std::vector<CaptureInput>> readKeptCaptures(const QString& planPath) {
    const Result<QCborMap> kept = readKeptFile(keptCapturesPath(planPath));
    if (!kept)
        return kept.error();
    std::vector<CaptureInput> inputs;
    for (const QCborArray files = kept->value("files").toArray(); const QCborValue file : files) {
        inputs.push_back({.name = file["name"].toString(),
                          .bytes = qUncompress(file["bytes"].toByteArray()),
                          .modified = timeFromCbor(file["modified"]),
                          .device = file["device"].toString(),
                          .isFromFolder = file["from_folder"].toBool(),
                          .encoding = {file["encoding"].toString()},
                          .givenTime = timeFromCbor(file["given_time"])});
        if (inputs.back().bytes.size() != file["size"].toInteger(-1))
            return unreadableKeptFile(keptCapturesPath(planPath));
    }
    return inputs;
}

Status keepCaptures(const QString& planPath, const std::vector<CaptureInput>& inputs) {
    const QString path = keptCapturesPath(planPath);
    if (inputs.empty()) {
        if (QFile file(path); file.exists() && !file.remove())
            return Error{{path}, file.errorString()};
        return Done{};
    }
    QCborArray files;
    // A folder that is added every day brings its old files again.
    std::set<std::tuple<QString, QDateTime, QString, QByteArray>> kept;
    for (const CaptureInput& input : inputs) {
        if (!kept.emplace(input.name, input.modified, input.device, input.bytes).second)
            continue;
        files += QCborMap{{"name", input.name},
                          {"bytes", qCompress(input.bytes, 1)},
                          {"size", input.bytes.size()},
                          {"modified", timeToCbor(input.modified)},
                          {"device", input.device},
                          {"from_folder", input.isFromFolder},
                          {"encoding", input.encoding.name},
                          {"given_time", timeToCbor(input.givenTime)}};
    }
    return writeKeptFile(path, {{"files", files}}, planPath);
}

bool hasKeptRepairs(const QString& planPath) {
    return QFileInfo::exists(keptRepairsPath(planPath));
}

Result<RepairRegister> readKeptRepairs(const QString& planPath) {
    const Result<QCborMap> kept = readKeptFile(keptRepairsPath(planPath));
    if (!kept)
        return kept.error();
    const auto count = [](const QCborValue& value) { return static_cast<int>(value.toInteger()); };
    RepairRegister repairs{.lastNumber = count(kept->value("last_number")),
                           .round = count(kept->value("round")),
                           .captures = kept->value("captures").toString()};
    for (const QCborArray entries = kept->value("repairs").toArray(); const QCborValue entry : entries)
        repairs.entries.push_back({.number = count(entry["number"]),
                                   .aspect = entry["aspect"].toString(),
                                   .subjects = entry["subjects"].toVariant().toStringList(),
                                   .problem = entry["problem"].toString(),
                                   .pastLimits = static_cast<SignalSet>(entry["past_limits"].toInteger()),
                                   .since = timeFromCbor(entry["since"]),
                                   .openedInRound = count(entry["round"]),
                                   .isClosed = entry["closed"].toBool()});
    return repairs;
}

Status keepRepairs(const QString& planPath, const RepairRegister& repairs) {
    QCborArray entries;
    for (const RepairRegister::Entry& entry : repairs.entries)
        entries += QCborMap{{"number", entry.number},
                            {"aspect", entry.aspect},
                            {"subjects", QCborArray::fromStringList(entry.subjects)},
                            {"problem", entry.problem},
                            {"past_limits", int{entry.pastLimits}},
                            {"since", timeToCbor(entry.since)},
                            {"round", entry.openedInRound},
                            {"closed", entry.isClosed}};
    return writeKeptFile(keptRepairsPath(planPath),
                         {{"last_number", repairs.lastNumber},
                          {"round", repairs.round},
                          {"captures", repairs.captures},
                          {"repairs", entries}},
                         planPath);
}

} // namespace railyard
