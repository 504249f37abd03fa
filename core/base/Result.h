#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace railyard {

struct SourceLocation {
    QString file;
    int line = 0; // From 1; 0 when the whole file is meant.
    int column = 0;
};

struct Error {
    SourceLocation where;
    QString message; // What is wrong, then what to do.
    // Set when naming an encoding may help: some of the bytes that did not decode, for a preview.
    QByteArray undecoded;

    // "file:line:column: message", as editors parse it.
    [[nodiscard]] QString text() const {
        if (where.file.isEmpty())
            return message;
        if (where.line == 0)
            return where.file + ": " + message;
        return where.file + QString(":%1:%2: ").arg(where.line).arg(where.column) + message;
    }
};

inline Error failure(QString message) {
    return {{}, std::move(message)};
}

template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<T>(m_content); }
    const T& operator*() const { return std::get<T>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Error& error() const { return std::get<Error>(m_content); }

private:
    std::variant<T, Error> m_content;
};

struct Done {};
using Status = Result<Done>;

} // namespace railyard
