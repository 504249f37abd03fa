#pragma once

#include "app/document/Document.h"

#include <QLockFile>
#include <QTimer>

namespace railyard {

// Keeps a copy of unsaved work, which outlives the program only if that is killed.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Leftover {
        QString copy;
        QString name;
        QString original;    // Empty if the design never had a file.
        FileVersion version; // Of the original, when the work on it began.
    };

    explicit Recovery(Document& document);
    ~Recovery() override;

    // The newest copy whose program no longer runs.
    [[nodiscard]] static std::optional<Leftover> findLeftover();
    static void discard(const QString& copy);

    // The copy now holds the open design's work, so it goes when that is saved or given up.
    void adopt(const Leftover& leftover) { m_adopted = leftover.copy; }

Q_SIGNALS:
    void copied();
    void failed(const QString& reason);

private:
    void copy();

    Document& m_document;
    QString m_path;
    QString m_adopted;
    QLockFile m_lock;
    QTimer m_delay;
    std::unique_ptr<BackgroundJob> m_job = std::make_unique<BackgroundJob>();
};

} // namespace railyard
