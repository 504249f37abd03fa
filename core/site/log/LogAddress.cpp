#include "core/site/log/LogAddress.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrlQuery>

namespace railyard {

bool LogAddress::isStarted() const {
    return isServer() || mustExist || QFileInfo::exists(file);
}

Result<LogAddress> parseLogAddress(const QString& text, const QString& folder) {
    static const QRegularExpression settings(R"((^|\s)(host|hostaddr|dbname|user|password|service)\s*=)");
    static const QRegularExpression key("^[a-z_]+$");
    const QString given = text.trimmed();
    // The text is not repeated, since it may hold a password.
    const Error unreadable = failure(Text::tr("That is not the address of a field log. Give a file, or "
                                              "postgresql://USER@HOST:PORT/DATABASE."));
    if (given.isEmpty() || !checkPlainText(given))
        return unreadable;
    if (!given.contains("://")) {
        if (given.contains(settings))
            return unreadable;
        return LogAddress{QDir::cleanPath(QDir(folder).absoluteFilePath(given))};
    }
    const QUrl url(given, QUrl::StrictMode);
    if (!url.isValid() || url.hasFragment() || (url.scheme() != "postgresql" && url.scheme() != "postgres"))
        return unreadable;
    bool hasPassword = !url.password().isEmpty();
    for (const auto& [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        hasPassword = hasPassword || name.contains("password", Qt::CaseInsensitive);
        if (!hasPassword && (!name.contains(key) || value.contains(';'))) // Qt's driver splits at those.
            return unreadable;
    }
    if (hasPassword)
        return failure(Text::tr("The address holds a password, which Railyard never stores. Take it out, and "
                                "put it in ~/.pgpass or in PGPASSWORD."));
    return LogAddress{{}, url};
}

Result<LogAddress> withDesign(Result<LogAddress> address, const QString& designPath) {
    if (address)
        address->design = designPath;
    return address;
}

LogAddress logBeside(const QString& designPath) {
    return {besideFile(designPath, ".fieldlog"), {}, designPath};
}

Result<LogAddress> logOfDesign(const QString& designPath) {
    const QFileInfo setting(besideFile(designPath, ".connection"));
    if (!setting.exists()) {
        LogAddress beside = logBeside(designPath);
        beside.mustExist = QFileInfo(beside.file).isSymLink();
        return beside;
    }
    const Result<QString> text = readTextFile(setting.filePath(), 1 << 20);
    if (!text)
        return text.error();
    Result<LogAddress> address = parseLogAddress(*text, setting.path());
    if (address)
        address->mustExist = true;
    return address ? withDesign(address, designPath) : Error{{setting.filePath()}, address.error().message};
}

LogAddress startedLogOf(const QString& designPath) {
    const Result<LogAddress> address = designPath.isEmpty() ? LogAddress() : logOfDesign(designPath);
    return address && address->isStarted() ? *address : LogAddress();
}

Status setLogOfDesign(const QString& designPath, const LogAddress& address) {
    const QFileInfo setting(besideFile(designPath, ".connection"));
    if (address != logBeside(designPath)) {
        const QString text =
            address.isServer() ? address.text() : setting.dir().relativeFilePath(address.file);
        return replaceFiles({{setting.filePath(), writerOf(text.toUtf8() + '\n'), designPath}});
    }
    if (setting.exists() && !QFile::remove(setting.filePath()))
        return Error{{setting.filePath()},
                     Text::tr("Cannot remove the file. Check the folder's permissions.")};
    return Done{};
}

} // namespace railyard
