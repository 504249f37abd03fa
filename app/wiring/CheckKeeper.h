#pragma once

#include "app/document/Document.h"
#include "core/site/field/CaptureInput.h"

#include <QThreadPool>

namespace railyard {

// Writes the captures and the repairs' numbers beside the design, so that they are there after a restart.
class CheckKeeper : public QObject {
    Q_OBJECT

public:
    // What an earlier sitting left.
    struct Kept {
        std::vector<CaptureInput> inputs;
        RepairRegister repairs;
    };

    explicit CheckKeeper(Document& document);
    ~CheckKeeper() override;

    [[nodiscard]] const std::vector<CaptureInput>& inputs() const { return m_inputs; }
    void setInputs(std::vector<CaptureInput> inputs);
    void setRestored(std::vector<CaptureInput> inputs) { m_inputs = std::move(inputs); }

    // For a worker thread: reads what is kept for the open design, once all that is being written is there.
    // The captures are read only `withCaptures`.
    [[nodiscard]] std::function<Result<Kept>()> reader(bool withCaptures);

Q_SIGNALS:
    void failed(const QString& reason);

private:
    void keepRepairsIfChanged();
    void followSave();
    void write(std::function<Status(const QString& path)> work);

    Document& m_document;
    QString m_path; // Of the design that the inputs are kept beside.
    std::vector<CaptureInput> m_inputs;
    RepairRegister m_keptRepairs;
    // Unlike a BackgroundJob, it drops no work, not even when the program ends.
    std::shared_ptr<QThreadPool> m_writer = std::make_shared<QThreadPool>();
};

} // namespace railyard
