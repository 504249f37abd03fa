#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/base/NamePattern.h"

namespace railyard {

using LabelLength = Quantity<struct Micrometres>;
struct LabelSize {
    LabelLength x;
    LabelLength y;
};

// Sheets of labels, or a tape, on which each label is a page.
struct LabelStock {
    QString id;
    QString description;
    LabelSize page;
    LabelSize label;
    LabelSize first; // The top left of the first label.
    LabelSize pitch;
    int columns = 1;
    int rows = 1;
};

std::vector<LabelStock> labelStocks();
Result<LabelStock> findLabelStock(const QString& name); // Also a tape of any size, in millimetres: "62x29".

struct LabelPattern {
    NamePattern ofEnd;
    bool isTia606 = false;
};
Result<LabelPattern> parseLabelPattern(const QString& text);
QStringList labelFields();
QString usualLabelPattern();

// For one end of a cable, or of one piece of a patched link.
struct CableLabel {
    QString id;
    QChar end;
    QString nearEnd;
    QString farEnd;
    QString bundle;
    QString rail;
    Length length; // Of this piece.
};

// In pull order, end A and then end B of each trunk and each link.
Result<std::vector<CableLabel>> labelsOf(const Evaluation& evaluation, std::vector<LinkIndex> links);

} // namespace railyard
