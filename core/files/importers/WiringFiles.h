#pragma once

#include "core/base/Progress.h"
#include "core/files/plans/PlanBuilder.h"
#include "core/files/storage/YamlTree.h"

#include <optional>

namespace railyard {

// The files from which simulators and fabric controllers take their wiring.
enum class WiringFormat : std::uint8_t { Air, Containerlab, Hedgehog };

// By the file's text, or the start of it.
std::optional<WiringFormat> wiringFormatOf(const QString& text);

Result<ImportedPlan> readWiringFile(WiringFormat format, const QString& text, const QString& fileName,
                                    const Progress& progress = {});

// The reader of each format, and what they share.
namespace wiring_files {

Status readAir(plans::PlanBuilder& builder, const QString& text, const QString& fileName);
Status readContainerlab(plans::PlanBuilder& builder, const QString& text, const QString& fileName);
Status readHedgehog(plans::PlanBuilder& builder, const QString& text, const QString& fileName,
                    const Progress& progress);

// The value at a path such as "spec/role". It is a null node where any step is missing.
const YamlNode& valueAt(const YamlNode& node, const QString& path);
std::vector<std::pair<QString, const YamlNode*>> entriesOf(const YamlNode& map);
std::vector<YamlPtr> itemsOf(const YamlNode& list);

// A port that is cabled to nothing, or to something that the file does not describe.
void noteLooseEnd(plans::PlanBuilder& builder, const ListedEnd& end, int line);

// Adds an Ethernet link, or reports that it is not two ends with a device and a port each.
void addWiredLink(plans::PlanBuilder& builder, const std::vector<ListedEnd>& ends, int line,
                  Bandwidth speed = {});

} // namespace wiring_files
} // namespace railyard
