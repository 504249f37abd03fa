#pragma once

#include <QString>

#include <compare>
#include <cstdint>
#include <optional>

namespace railyard {

// A whole number of the smallest unit, so that sums and comparisons are exact.
template <typename Unit>
struct Quantity {
    std::int64_t amount = 0;

    auto operator<=>(const Quantity&) const = default;
    constexpr Quantity operator+(Quantity other) const { return {amount + other.amount}; }
    constexpr Quantity operator-(Quantity other) const { return {amount - other.amount}; }
    constexpr Quantity operator*(std::int64_t factor) const { return {amount * factor}; }
    constexpr Quantity operator/(std::int64_t divisor) const { return {amount / divisor}; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr double operator/(Quantity other) const {
        return static_cast<double>(amount) / static_cast<double>(other.amount);
    }
    [[nodiscard]] constexpr bool isZero() const { return amount == 0; }
};

using Length = Quantity<struct Millimetres>;
using Bandwidth = Quantity<struct GigabitsPerSecond>; // One way.
using Power = Quantity<struct Watts>;
using Mass = Quantity<struct Grams>;

constexpr Length millimetres(std::int64_t count) {
    return {count};
}
constexpr Length metres(std::int64_t count) {
    return {count * 1000};
}
constexpr Bandwidth gbps(std::int64_t count) {
    return {count};
}
constexpr double inMetres(Length length) {
    return length / metres(1);
}
constexpr Length distance(Length a, Length b) {
    return a < b ? b - a : a - b;
}

// For positive numbers.
template <typename Integer>
constexpr Integer ceilDiv(Integer dividend, Integer divisor) {
    return (dividend + divisor - 1) / divisor;
}

template <typename Integer>
constexpr Integer roundUp(Integer value, Integer step) {
    return ceilDiv(value, step) * step;
}

constexpr Length roundUp(Length length, Length step) {
    return {roundUp(length.amount, step.amount)};
}

// A place on the floor; y grows down the drawing.
struct Point {
    Length x;
    Length y;

    auto operator<=>(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

// Thousandths as an exact decimal in every locale: 12800 is "12.8".
QString decimalText(std::int64_t thousandths);
std::optional<std::int64_t> fromDecimalText(const QString& text); // Unset with more than three decimals.

// With their unit, for people.
QString display(Length length);
QString display(Bandwidth bandwidth);
QString display(Power power);
QString display(Mass mass);
QString ratioText(double downOverUp); // "1.07:1"

} // namespace railyard
