#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/site/field/Verification.h"

class QIODevice;
class QPagedPaintDevice;

namespace railyard {

// JSON keys and CSV columns are public names: add to them, and never rename one.
QByteArray verificationJson(const Fabric& fabric, const Verification& verification);
QString verificationText(const Fabric& fabric, const Verification& verification);
QByteArray repairsCsv(const Fabric& fabric, const Verification& verification);

// What is fixed, what is not judged and what is assumed, a paragraph for each.
QStringList remarksOf(const Verification& verification);

// The counts of an audit, for a capture that has no cable to adopt.
QByteArray countsJson(const Capture& capture);

// Rich text for the window and for paper.
QString faultHtml(const Fabric& fabric, const Fault& fault);

// These need a QGuiApplication for their fonts.
void printRepairs(const EvaluationPtr& plan, const Verification& verification, QPagedPaintDevice& device);
Status writeRepairsPdf(const EvaluationPtr& plan, const Verification& verification, QIODevice& out);

// As PDF if `path` ends in .pdf, and otherwise as CSV.
Status exportRepairs(const EvaluationPtr& plan, const Verification& verification, const QString& path);

} // namespace railyard
