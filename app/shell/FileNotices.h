#pragma once

#include "app/document/Recovery.h"
#include "app/shell/FileCommands.h"

#include <QWidget>

namespace railyard {

class Banner;

// Banners about the safety of the work: a copy to recover, a change on disk, another window, a failed job.
class FileNotices : public QWidget {
    Q_OBJECT

public:
    FileNotices(Document& document, FileCommands& files);

    Recovery& recovery() { return m_recovery; } // For tests, which wait for its copies.

    void showJobFailure(const QString& message);

private:
    Banner* m_jobFailure;
    Recovery m_recovery;
    std::optional<Recovery::Leftover> m_leftover;
};

} // namespace railyard
