#include "core/base/CheckedWrite.h"

#include <QFileDevice>

namespace railyard {
namespace {

// Qt's files forget an error at the next call, and do not take a short write for one. This remembers both.
class CheckedDevice : public QIODevice {
public:
    explicit CheckedDevice(QFileDevice& file) : m_file(file) { QIODevice::open(WriteOnly | Unbuffered); }

    [[nodiscard]] bool isSequential() const override { return true; }

    // The reason why a write failed, if any did.
    std::optional<QString> finish() {
        passOn(std::exchange(m_pending, {}));
        return m_problem;
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        constexpr qint64 bufferBytes = 1 << 16;
        if (m_pending.size() + size > bufferBytes)
            passOn(std::exchange(m_pending, {}));
        if (size > bufferBytes)
            passOn({data, size});
        else
            m_pending.append(data, size);
        // Libraries may crash or complain when a write fails, so they are not told.
        return size;
    }

private:
    void passOn(QByteArrayView bytes) {
        // After a short write, the next one gives the reason.
        while (!m_problem && !bytes.isEmpty()) {
            if (const qint64 written = m_file.write(bytes.data(), bytes.size()); written > 0)
                bytes = bytes.sliced(written);
            else
                m_problem = m_file.errorString();
        }
    }

    QFileDevice& m_file;
    QByteArray m_pending;
    std::optional<QString> m_problem;
};

} // namespace

Writer writerOf(const QByteArray& bytes) {
    return [bytes](QIODevice& out) -> Status {
        out.write(bytes);
        return Done{};
    };
}

Status writeChecked(QFileDevice& file, const Writer& write,
                    const std::function<Error(const QString&)>& diskError) {
    Q_ASSERT(file.openMode().testFlags(QIODevice::WriteOnly | QIODevice::Unbuffered));
    CheckedDevice device(file);
    const Status written = write(device);
    const std::optional<QString> problem = device.finish();
    return problem ? diskError(*problem) : written;
}

} // namespace railyard
