#pragma once

#include "core/site/log/Evidence.h"
#include "core/site/log/LogState.h"

namespace railyard {

// What people do, checked against a revision and put as actions. Nothing here touches a database.

// Names the revision that an action's maker has, so that its entries can follow the hardware into later ones.
QJsonObject summaryOfWorkTo(const Revision& revision);

// The cable that a label names. A stem names every leg of a splitter or a twin-port cable, and a trunk's
// label every link in it.
std::vector<RowIndex> findCables(const Revision& revision, const QString& label);
// Fails when no cable has this label.
Result<std::vector<RowIndex>> cablesLabelled(const Revision& revision, const QString& label);
Result<std::vector<RowIndex>> cablesOfBundle(const Revision& revision, const QString& bundle);

struct RackEnd {
    RowIndex row{};
    int side = 0;
};
// From the top down, and on a device in port order. A cable within the rack comes once for each end.
// `among` spares searching the whole revision.
Result<std::vector<RackEnd>> endsInRack(const Revision& revision, const QString& rack,
                                        std::vector<RowIndex> among = {});

// Cables that were named one by one take the stage as told. Those that came with a bundle or a rack are never
// set back by a step forward, and stay faulty if they are.
Result<LogAction> markAction(const Revision& revision, Stage stage, const std::vector<RowIndex>& named,
                             const std::vector<RowIndex>& swept, const QString& note, const Signature& by);

// The revision's own spelling of a cable id or a device's name.
Result<QString> findSubject(const Revision& revision, const QString& name);

// The product that a fact on `subject` and `item` is about.
QString productOf(const Revision& revision, const QString& subject, const QString& item);

// A note, a serial number or a firmware version. An empty value withdraws either of the last two.
Result<LogAction> recordAction(const Revision& revision, LogEntry entry,
                               const std::vector<SoftwareEntry>& matrix, const Signature& by);

// Takes back the action of that number. The history keeps both, and the log reads as if it had not been made.
Result<LogAction> withdrawAction(const std::vector<ActionHead>& history, qint64 number, const QString& reason,
                                 const Signature& by);

} // namespace railyard
