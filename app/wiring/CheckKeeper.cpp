#include "app/wiring/CheckKeeper.h"

#include "core/files/storage/KeptCheck.h"

namespace railyard {

CheckKeeper::CheckKeeper(Document& document) : m_document(document) {
    m_writer->setMaxThreadCount(1);
    connect(&document, &Document::opened, this, [this] {
        m_path = m_document.path();
        m_inputs.clear();
        m_keptRepairs = {};
    });
    connect(&document, &Document::saved, this, &CheckKeeper::followSave);
    connect(&document, &Document::verified, this, &CheckKeeper::keepRepairsIfChanged);
}

CheckKeeper::~CheckKeeper() {
    m_writer->waitForDone();
}

void CheckKeeper::setInputs(std::vector<CaptureInput> inputs) {
    m_inputs = std::move(inputs);
    write([inputs = m_inputs](const QString& path) { return keepCaptures(path, inputs); });
}

std::function<Result<CheckKeeper::Kept>()> CheckKeeper::reader(bool withCaptures) {
    return [writer = m_writer, path = m_path, withCaptures]() -> Result<Kept> {
        if (path.isEmpty())
            return Kept();
        writer->waitForDone();
        Result<RepairRegister> repairs = readKeptRepairs(path);
        Result<std::vector<CaptureInput>> inputs =
            withCaptures ? readKeptCaptures(path) : std::vector<CaptureInput>();
        if (!repairs || !inputs)
            return repairs ? inputs.error() : repairs.error();
        return Kept{std::move(*inputs), std::move(*repairs)};
    };
}

void CheckKeeper::keepRepairsIfChanged() {
    const WiringCheckPtr& check = m_document.check();
    if (!check || check->repairs == m_keptRepairs || check->repairs.lastNumber == 0)
        return;
    m_keptRepairs = check->repairs;
    write([repairs = m_keptRepairs](const QString& path) { return keepRepairs(path, repairs); });
}

void CheckKeeper::followSave() {
    if (std::exchange(m_path, m_document.path()) == m_document.path() || m_inputs.empty())
        return;
    setInputs(m_inputs);
    m_keptRepairs = {};
    keepRepairsIfChanged();
}

void CheckKeeper::write(std::function<Status(const QString& path)> work) {
    if (m_path.isEmpty())
        return;
    m_writer->start([this, work = std::move(work), path = m_path] {
        if (const Status written = work(path); !written)
            Q_EMIT failed(
                tr("The wiring check will not be there after a restart. %1").arg(written.error().text()));
    });
}

} // namespace railyard
