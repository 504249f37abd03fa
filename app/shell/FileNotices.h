#pragma once

#include "app/document/Recovery.h"
#include "app/shell/FileCommands.h"

#include <QWidget>

namespace railyard {

// Banners about the design's file: work to recover, a change on disk, another window.
class FileNotices : public QWidget {
    Q_OBJECT

public:
    FileNotices(Document& document, FileCommands& files);

    Recovery& recovery() { return m_recovery; } // For tests, which wait for its copies.

private:
    Recovery m_recovery;
    std::optional<Recovery::Leftover> m_leftover;
};

} // namespace railyard
