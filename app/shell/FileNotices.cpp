#include "app/shell/FileNotices.h"

#include "app/widgets/Banner.h"

#include <QBoxLayout>

namespace railyard {

FileNotices::FileNotices(Document& document, FileCommands& files)
    : m_jobFailure(new Banner("jobFailure")), m_recovery(document) {
    auto* leftover = new Banner("leftover");
    const auto offerNext = [this, leftover] {
        m_leftover = Recovery::findLeftover();
        leftover->say(m_leftover
                          ? tr("Railyard ended without saving your work on “%1”.").arg(m_leftover->name)
                          : QString());
    };
    leftover->addButton(tr("Recover"), [this, &files, leftover] {
        const Recovery::Leftover work = m_leftover.value_or(Recovery::Leftover());
        files.recover(work.copy, work.original, work.version, [this, leftover, work] {
            m_recovery.adopt(work);
            leftover->say({});
        });
    });
    leftover->addButton(tr("Discard it"), [this, offerNext] {
        Recovery::discard(m_leftover.value_or(Recovery::Leftover()).copy);
        offerNext();
    });
    offerNext();

    auto* changed = new Banner("changedOnDisk");
    changed->addButton(tr("Reload"), [&files, &document] { files.open(document.path()); });
    changed->addButton(tr("Keep mine"), [changed, &document] {
        document.history().resetClean();
        changed->say({});
    });
    auto* notice = new Banner("notice");
    notice->addButton(tr("Dismiss"), [notice] { notice->say({}); });

    m_jobFailure->addButton(tr("Dismiss"), [this] { m_jobFailure->say({}); });

    const FileGuard* guard = &files.guard();
    connect(guard, &FileGuard::changedOnDisk, this,
            [changed] { changed->say(tr("The design's file was changed or removed by another program.")); });
    connect(guard, &FileGuard::openElsewhere, this, [notice](const QString& host) {
        notice->say(tr("This design is also open in another Railyard window, on %1.").arg(host));
    });
    connect(guard, &FileGuard::calm, this, [changed, notice] {
        changed->say({});
        notice->say({});
    });
    connect(&m_recovery, &Recovery::failed, this, [notice](const QString& reason) {
        notice->say(tr("No recovery copy is being kept, so save often. %1").arg(reason));
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (Banner* banner : {leftover, changed, notice, m_jobFailure})
        layout->addWidget(banner);
}

void FileNotices::showJobFailure(const QString& message) {
    m_jobFailure->say(message);
}

} // namespace railyard
