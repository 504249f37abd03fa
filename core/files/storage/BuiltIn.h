#pragma once

#include "core/planning/generate/Template.h"

namespace railyard {

// The data compiled in from resources/.
CatalogPtr builtInCatalog();
const std::vector<Template>& builtInTemplates();
Result<const Template*> findTemplate(const QString& id);

struct Example {
    QString path; // A resource path that loadDesign() takes.
    QString name;
};

const std::vector<Example>& builtInExamples();

} // namespace railyard
