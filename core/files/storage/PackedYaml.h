#pragma once

#include "core/files/storage/YamlTree.h"

namespace railyard {

// Parsing the built-in catalogue would take half of a short command's time. So the build parses it, and the
// programs hold the packed trees. Nothing is checked on unpacking, so it is not for users' files.
QByteArray packYaml(const YamlNode& root);
YamlPtr unpackYaml(const QByteArray& packed, const QString& fileName);

} // namespace railyard
