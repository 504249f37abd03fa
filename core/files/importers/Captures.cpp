#include "core/files/importers/Captures.h"

#include "core/base/Text.h"
#include "core/files/captures/AgeOrder.h"
#include "core/files/captures/Fleet.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/HostNames.h"
#include "core/files/captures/Merge.h"
#include "core/files/captures/Source.h"
#include "core/files/importers/Archives.h"

#include <QDirIterator>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <ranges>

namespace railyard {
namespace {

constexpr qsizetype maxCaptureLines = 8'000'000;

Error captureTooLarge(const QString& name) {
    return {{name},
            Text::tr("A capture can hold at most %1 MiB and %2 lines. Check that it is the right file, or "
                     "capture one fabric at a time.")
                .arg(grouped(maxCaptureBytes >> 20), grouped(maxCaptureLines))};
}

Error capturesTooLarge(const QString& name) {
    return {{name},
            Text::tr("With this one, the captures pass the limit of %1 MiB together. Name fewer files.")
                .arg(grouped(maxCaptureBytesInAll >> 20))};
}

// In natural order, without hidden files.
QStringList filesUnder(const QString& folder) {
    QStringList files;
    for (QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories);
         entry.hasNext() && files.size() <= maxCaptureFiles;)
        files += entry.next();
    if (files.size() > maxCaptureFiles)
        return files;
    std::ranges::sort(files, [](const QString& a, const QString& b) {
        return naturalLess(a, b) || (!naturalLess(b, a) && a < b);
    });
    return files;
}

// Reads in pieces, since a pipe has no size.
Status loadBytes(CaptureInput& input) {
    QFile file(input.name);
    if (!file.open(QIODevice::ReadOnly))
        return Error{
            {input.name},
            Text::tr("Cannot read the file: %1. Check its name and permissions.").arg(file.errorString())};
    constexpr qint64 piece = 1 << 20;
    for (QByteArray part = file.read(std::max(piece, file.size())); !part.isEmpty();
         part = file.read(piece)) {
        input.bytes += part;
        if (input.bytes.size() > maxCaptureBytes)
            return captureTooLarge(input.name);
    }
    return Done{};
}

Status checkLines(const QByteArray& text, const QString& name) {
    int line = 1;
    for (captures::Chars rest(text.constData(), text.size()); !rest.empty(); ++line) {
        const std::size_t length = std::min(rest.find('\n'), rest.size());
        if (line > maxCaptureLines)
            return captureTooLarge(name);
        if (length > captures::maxLineBytes)
            return Error{{name, line, 1},
                         Text::tr("This line is longer than %1 MiB. Check that it is the right file.")
                             .arg(captures::maxLineBytes >> 20)};
        rest.remove_prefix(std::min(length + 1, rest.size()));
    }
    return Done{};
}

// The formats of the passages at the start of a text.
std::vector<const captures::Format*> formatsAtStart(const QString& start) {
    const QByteArray text = captures::plainText(start.left(captureSampleBytes).toUtf8());
    std::vector<const captures::Format*> formats;
    const captures::Fleet fleet = captures::splitByHost(captures::passagesOf(text), {});
    for (const captures::Passage& passage : fleet.passages) {
        for (const captures::Passage& part : captures::splitByTool(passage)) {
            if (const captures::Format* format = captures::formatOf(part))
                formats.push_back(format);
        }
    }
    return formats;
}

Result<QByteArray> checkedText(const CaptureInput& input) {
    const Result<QByteArray> decoded = decodeToUtf8(input.bytes, input.name, input.encoding);
    if (!decoded)
        return decoded.error();
    QByteArray text = captures::plainText(*decoded);
    const Status fits = checkLines(text, input.name);
    return fits ? Result(std::move(text)) : fits.error();
}

Result<captures::ReadSource> readInput(const CaptureInput& input, const captures::SourceNames& names,
                                       const Progress& progress) {
    const captures::ReadSource skipped{
        {.name = input.name, .remark = Text::tr("Skipped: this is not a capture.")}};
    if (input.bytes.size() > maxCaptureBytes)
        return captureTooLarge(input.name);
    const Result<QByteArray> text = checkedText(input);
    if (!text) {
        if (!formatsAtStart(previewText(input.bytes.left(captureSampleBytes), input.encoding)).empty())
            return text.error();
        // No other encoding would make a capture of it, so none is offered.
        return input.isFromFolder ? Result(skipped) : Error{text.error().where, text.error().message};
    }
    captures::ReadSource read = captures::readSource(*text, names, progress);
    if (progress.stop.stop_requested())
        return cancelled();
    if (read.refusal)
        return Error{{input.name, read.refusal->where.line, 1}, read.refusal->message};
    if (!read.source.format.isEmpty())
        return read;
    if (input.isFromFolder) {
        // A redirection leaves an empty file when its host does not answer.
        const bool isOfSilentHost = text->trimmed().isEmpty() && captures::hasDigit(names.hostInPath);
        captures::ReadSource other = skipped;
        other.source.unanswered = isOfSilentHost ? QStringList{names.hostInPath} : read.source.unanswered;
        return other;
    }
    const QString remedy =
        Text::tr("Give the output of ibnetdiscover, iblinkinfo or an LLDP neighbour list, "
                 "ibdiagnet's .lst, .net_dump or .db_csv, a node-name map, or a CSV inventory "
                 "with the columns host, slot and GUID or MAC.");
    if (read.source.unread.empty())
        return Error{{input.name}, Text::tr("There is no output in this capture. %1").arg(remedy)};
    return Error{{input.name, read.source.unread.front().line, 1},
                 Text::tr("This is not a capture in a known format. %1").arg(remedy)};
}

std::vector<captures::SourceNames> sourceNamesOf(const std::vector<CaptureInput>& inputs) {
    std::vector<captures::CapturePath> paths;
    paths.reserve(inputs.size());
    QHash<QString, int> uses; // Of each device that the user named.
    QSet<QString> ofSingleFiles;
    for (const CaptureInput& input : inputs) {
        paths.push_back({input.name, input.isFromFolder});
        ++uses[input.device];
        if (!input.isFromFolder)
            ofSingleFiles += input.device;
    }
    std::vector<captures::SourceNames> names;
    for (const QString& host : captures::hostsInPaths(paths)) {
        const CaptureInput& input = inputs[names.size()];
        const bool isMeantForAnother = input.isFromFolder && ofSingleFiles.contains(input.device);
        names.push_back(
            {input.name, isMeantForAnother ? QString() : input.device, host, uses[input.device] > 1});
    }
    return names;
}

// The archive, for a file that came out of one.
QString fileOnDisk(const QString& name) {
    for (QString path = name; !QFileInfo::exists(path) && path.contains('/');) {
        path = path.section('/', 0, -2);
        if (QFileInfo(path).isFile())
            return path;
    }
    return name;
}

auto isInputOfAny(const std::vector<CaptureSource>& sources) {
    std::set<std::pair<QString, QDateTime>> files;
    for (const CaptureSource& source : sources)
        files.emplace(source.name, source.modified);
    return [files](const CaptureInput& input) { return files.contains({input.name, input.modified}); };
}

// A part of the work, as percentages of the whole.
Progress shareOf(const Progress& whole, qint64 from, qint64 to) {
    return {whole.stop, [&whole, from, to](int percent) {
                if (whole.onStep)
                    whole.onStep(static_cast<int>(from + (to - from) * percent / 100));
            }};
}

} // namespace

Result<std::vector<CaptureInput>> loadCaptureFiles(const QStringList& paths, const Encoding& encoding) {
    std::vector<CaptureInput> inputs;
    qint64 total = 0;
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        const QStringList files = isFolder ? filesUnder(path) : QStringList{path};
        if (files.isEmpty())
            return Error{{path}, Text::tr("This folder holds no files. Name the folder with the captures.")};
        if (files.size() > maxCaptureFiles)
            return Error{
                {path},
                Text::tr("This folder holds more than %1 files. Name the folder with the captures alone.")
                    .arg(grouped(maxCaptureFiles))};
        for (const QString& file : files) {
            const QFileInfo info(file);
            if (info.size() > maxCaptureBytes)
                return captureTooLarge(file);
            total += info.size();
            if (total > maxCaptureBytesInAll)
                return capturesTooLarge(file);
            inputs.push_back({.name = file,
                              .modified = info.lastModified(),
                              .isFromFolder = isFolder,
                              .encoding = encoding});
        }
    }
    for (CaptureInput& input : inputs) {
        if (const Status loaded = loadBytes(input); !loaded)
            return loaded.error();
    }
    return unpackArchives(std::move(inputs));
}

Result<Capture> readCaptures(const std::vector<CaptureInput>& inputs, const Progress& progress) {
    constexpr qint64 readingShare = 80;
    qint64 total = 1;
    for (const CaptureInput& input : inputs) {
        total += input.bytes.size();
        if (input.bytes.size() <= maxCaptureBytes && total > maxCaptureBytesInAll)
            return capturesTooLarge(input.name);
    }
    std::vector<captures::ReadSource> read;
    const std::vector<captures::SourceNames> names = sourceNamesOf(inputs);
    QHash<std::pair<QString, QDateTime>, QDateTime> givenTimes;
    qint64 done = 0;
    for (const CaptureInput& input : inputs) {
        const qint64 from = done * readingShare / total;
        done += input.bytes.size();
        if (!progress.reached(from, 100))
            return cancelled();
        Result<captures::ReadSource> one =
            readInput(input, names[read.size()], shareOf(progress, from, done * readingShare / total));
        if (!one)
            return one.error();
        read.emplace_back(std::move(*one)).source.modified = input.modified;
        // A given time holds also when the same file is added again.
        QDateTime& given = givenTimes[{input.name, input.modified}];
        given = read.back().givenTime = input.givenTime.isValid() ? input.givenTime : given;
    }
    captures::dateSources(read);
    captures::reportUnanswered(read);
    if (!read.empty() &&
        std::ranges::all_of(read, [](const auto& one) { return one.source.format.isEmpty(); }))
        return Error{{QFileInfo(inputs.front().name).path()},
                     Text::tr("No file in this folder is a capture. Name the folder that holds the output of "
                              "ibnetdiscover, iblinkinfo, ibdiagnet or LLDP.")};
    std::vector<CaptureSource> sources;
    std::vector<captures::Survey> surveys;
    for (const int position : captures::ageOrder(read)) {
        for (captures::Survey& survey : read[position].surveys)
            surveys.emplace_back(std::move(survey)).source = sizeOf(sources);
        sources.push_back(std::move(read[position].source));
    }
    return captures::merge(std::move(sources), std::move(surveys), shareOf(progress, readingShare, 100));
}

std::vector<CaptureInput> withoutSources(std::vector<CaptureInput> inputs,
                                         const std::vector<CaptureSource>& sources) {
    std::erase_if(inputs, isInputOfAny(sources));
    return inputs;
}

std::vector<CaptureInput> withTimeOf(std::vector<CaptureInput> inputs,
                                     const std::vector<CaptureSource>& sources, const QDateTime& taken) {
    for (CaptureInput& input : inputs | std::views::filter(isInputOfAny(sources)))
        input.givenTime = taken;
    return inputs;
}

QStringList filesRead(const Capture& capture) {
    QStringList files;
    for (const CaptureSource& source : capture.sources) {
        if (!source.format.isEmpty())
            files += fileOnDisk(source.name);
    }
    return files;
}

bool isCapture(const QString& start) {
    return std::ranges::any_of(formatsAtStart(start), &captures::Format::listsLinks);
}

} // namespace railyard
