#include "core/files/logstore/IssuedDesign.h"

#include "core/base/Files.h"
#include "core/files/storage/DesignFile.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace railyard {

// The design names its catalogues as files beside it.
Result<Design> issuedDesign(Database& database, const std::vector<PackedFile>& packed) {
    const QTemporaryDir folder;
    std::vector<Replacement> files;
    for (const PackedFile& file : packed) {
        if (file.name.endsWith(".yaml"))
            files.push_back(
                {folder.filePath(QFileInfo(file.name).fileName()), writerOf(unpack(database, file).bytes)});
    }
    if (const Status written = folder.isValid() ? replaceFiles(files) : Status(failure(folder.errorString()));
        !written) {
        database.fail(written.error());
        return written.error();
    }
    return loadDesign(folder.filePath("design.yaml"));
}

} // namespace railyard
