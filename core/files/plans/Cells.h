#pragma once

#include "core/base/Units.h"
#include "core/model/design/CableList.h"

#include <optional>

namespace railyard::plans {

// Splits "leaf01-33", "leaf01:swp1" and their like. The port is empty when there is none.
void splitDeviceAndPort(const QString& text, ListedEnd& end);

// Leaves the host alone in `device`, and joins an adapter or slot with its port.
void tidyEnd(ListedEnd& end, QString slot);

// Adds the leg of a breakout to its port, as the port's system would: "swp1s0", "1/1/2".
QString withSubport(const QString& port, const QString& subport);

// "Total", "Sum:" and their like.
bool isDitto(const QString& text); // It stands for the cell above.
// A port with a doubt or a comment, such as "swp4?" or "swp3 (was swp9)".
bool isAnnotatedPort(const QString& text);
bool isTotalText(const QString& text);
bool isTotalRow(const QStringList& cells); // Its first text is such.

// "SPARE", "TBD" and their like, which people write where there is nothing yet.
bool isPlaceholder(const QString& text);

// A status or a remark that strikes its row out, such as "CANCELLED - do not install".
bool isCancellation(const QString& text);

bool looksLikeDate(const QString& port);

// The number in "U12", "SU 3" or "12.0".
std::optional<int> numberIn(const QString& text);

// "400G", "NDR", "4xHDR", or a bare number, which is in Mb/s from 10,000 up.
std::optional<Bandwidth> speedIn(const QString& text, bool isInMegabits);

// Millimetres in a unit such as "m" or "feet"; 0 when it is none.
double scaleOfUnit(const QString& unit);

// Unset when the text is no length, or could be two. Zero when neither it nor `scale` gives a unit.
std::optional<Length> lengthIn(const QString& text, double scale);

std::optional<Protocol> protocolIn(const QString& text);

} // namespace railyard::plans
