#pragma once

#include <QStringList>

namespace railyard::cli {

struct LogArguments {
    QString address;
    QString user;
    QString at;
    QString other; // The newer side of a diff, or a second log.
    QString labels;
    QString revision;
    QString stage;
    QString subject;
    QString value;
    QString item;
    QString note;
    QString format;
    QStringList cables;
    QStringList bundles;
    QStringList racks;
    int capture = 0;
    int action = 0;
    bool isDryRun = false;
    bool trustsFileTimes = false;
    bool isForced = false;
    bool doesWithout = false; // Exports and tenants' edits do not read the log.
    bool listsRacks = false;
    bool listsAllBearers = false;
    bool wantsLocal = false;
};

} // namespace railyard::cli
