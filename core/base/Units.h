#pragma once

#include <QString>

#include <algorithm>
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
using Loss = Quantity<struct Millidecibels>;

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

// An upright rectangle on the floor.
struct Area {
    Point least;
    Point most;

    static Area between(Point a, Point b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    // Of at least one point.
    template <typename Points>
    static Area around(const Points& points) {
        Area all{points.front(), points.front()};
        for (const Point point : points)
            all = all.united({point, point});
        return all;
    }
    // Sharing an edge is not overlapping.
    [[nodiscard]] bool overlaps(const Area& other) const {
        return least.x < other.most.x && other.least.x < most.x && least.y < other.most.y &&
               other.least.y < most.y;
    }
    [[nodiscard]] Area united(const Area& other) const {
        return {between(least, other.least).least, between(most, other.most).most};
    }
    [[nodiscard]] bool contains(const Area& other) const { return united(other) == *this; }
    [[nodiscard]] Area moved(Point by) const { return {least + by, most + by}; }
    [[nodiscard]] Area widened(Length margin) const {
        return {least - Point{margin, margin}, most + Point{margin, margin}};
    }
    [[nodiscard]] Point size() const { return most - least; }
    [[nodiscard]] Point centre() const { return least + Point{size().x / 2, size().y / 2}; }
    bool operator==(const Area&) const = default;
};

// How the floor plan shows and takes lengths. Files are always in metres.
enum class LengthUnit : std::uint8_t { Metres, Feet };

constexpr double millimetresIn(LengthUnit unit) {
    return unit == LengthUnit::Feet ? 304.8 : 1000;
}
QString numberIn(LengthUnit unit, Length length);
QString symbolOf(LengthUnit unit);
QString display(Length length, LengthUnit unit);

// Thousandths as an exact decimal in every locale: 12800 is "12.8".
QString decimalText(std::int64_t thousandths);
std::optional<std::int64_t> fromDecimalText(const QString& text); // Unset with more than three decimals.

// With their unit, for people.
QString display(Length length);
QString display(Bandwidth bandwidth);
QString display(Power power);
QString heatText(Power power); // In BTU/h.
QString display(Mass mass);
QString display(Loss loss);
QString ratioText(double downOverUp); // "1.07:1"

} // namespace railyard
