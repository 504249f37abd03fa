// Runs during the build: pack-yaml SOURCE TARGET.

#include "core/files/storage/PackedYaml.h"

#include <QFile>
#include <QSaveFile>

#include <span>

int main(int argc, char** argv) {
    using namespace railyard;
    const std::span words(argv, argc);
    if (words.size() != 3)
        return 2;
    QFile source(QString::fromLocal8Bit(words[1]));
    QSaveFile target(QString::fromLocal8Bit(words[2]));
    try {
        if (source.open(QIODevice::ReadOnly) && target.open(QIODevice::WriteOnly)) {
            target.write(packYaml(*parseYaml(QString::fromUtf8(source.readAll()), source.fileName())));
            if (target.commit())
                return 0;
        }
        qCritical("Cannot pack %s into %s.", words[1], words[2]);
    } catch (const ReadError& failed) {
        qCritical("%s:%d: %s", words[1], failed.error.where.line, qUtf8Printable(failed.error.message));
    }
    return 1;
}
