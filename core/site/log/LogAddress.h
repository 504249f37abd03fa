#pragma once

#include "core/base/Result.h"

#include <QUrl>

namespace railyard {

// An SQLite file, or a database on a PostgreSQL server.
struct LogAddress {
    QString file;   // An absolute path.
    QUrl server;    // Never holds a password.
    QString design; // Whose log it is, where that is known. A log file gets no other readers than its design.
    // The design's setting names the file, so that its absence means a missing drive, and no new log.
    bool mustExist = false;

    [[nodiscard]] bool isStarted() const; // Whether there is a log here, or should be one.
    [[nodiscard]] bool isServer() const { return !server.isEmpty(); }
    [[nodiscard]] bool isEmpty() const { return !isServer() && file.isEmpty(); }
    [[nodiscard]] QString text() const { return isServer() ? server.toString(QUrl::FullyEncoded) : file; }
    bool operator==(const LogAddress& other) const { return file == other.file && server == other.server; }
};

// A path, or "postgresql://user@host:port/database?sslmode=require". A relative path starts from `folder`.
Result<LogAddress> parseLogAddress(const QString& text, const QString& folder = {});
Result<LogAddress> withDesign(Result<LogAddress> address, const QString& designPath);

// NAME.fieldlog beside the design, unless the file NAME.connection beside it gives another address.
Result<LogAddress> logOfDesign(const QString& designPath);
LogAddress logBeside(const QString& designPath);
// Empty when the design has no log yet.
LogAddress startedLogOf(const QString& designPath);
Status setLogOfDesign(const QString& designPath, const LogAddress& address);

} // namespace railyard
