#pragma once

#include "core/analysis/evaluate/Summary.h"

namespace railyard {

struct Fact {
    QString label;
    QString value;
    ObjectRef refersTo;
    bool isTotal = false;
};

struct Section {
    QString heading;
    std::vector<Fact> facts;
};

// What the inspector, a tooltip or the command line says about something. Plain text throughout.
struct Description {
    QString title;
    std::vector<Section> sections; // The first is the gist.
};

// Nothing selected describes the whole design.
Description describe(const Evaluation& evaluation, const Summary& summary, const Capacity& capacity,
                     const ObjectRef& object);
Description describeDesign(const Design& design, const Summary& summary);
Description describeLink(const Evaluation& evaluation, LinkIndex link);

// Appends the mark for a figure that nobody verified.
QString marked(const QString& value, const Part& part, const char* figure);

} // namespace railyard
