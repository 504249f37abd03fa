#pragma once

#include <QByteArrayList>

#include <span>

namespace railyard::test {

// One reader, and what consumes its result. A broken promise, such as a saved design that does not open, is
// fatal.
struct FuzzTarget {
    const char* name;
    bool (*takes)(const QByteArray& input); // False when the reader refuses it.
};

std::span<const FuzzTarget> fuzzTargets();

// Parts an input that stands for several files.
constexpr char fuzzBreak = '\f';

} // namespace railyard::test
