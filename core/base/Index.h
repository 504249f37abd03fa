#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace railyard {

template <typename Container>
int sizeOf(const Container& container) {
    return static_cast<int>(container.size());
}

template <typename Index>
constexpr int number(Index index) {
    return static_cast<int>(index);
}

// The indices from `first` up to but not including `last`.
template <typename Index>
struct IndexRange {
    struct Iterator {
        int position;
        Index operator*() const { return static_cast<Index>(position); }
        void operator++() { ++position; }
        bool operator==(const Iterator&) const = default;
    };

    int first = 0;
    int last = 0;

    [[nodiscard]] Iterator begin() const { return {first}; }
    [[nodiscard]] Iterator end() const { return {last}; }
    [[nodiscard]] int size() const { return last - first; }
};

// A vector that only its own index type can subscript.
template <typename Index, typename T>
class Table : private std::vector<T> {
    using Base = std::vector<T>;

public:
    using Base::back;
    using Base::Base;
    using Base::begin;
    using Base::empty;
    using Base::end;
    using Base::erase;
    using Base::front;
    using Base::reserve;
    using Base::size;

    decltype(auto) operator[](Index index) { return Base::operator[](static_cast<std::size_t>(index)); }
    decltype(auto) operator[](Index index) const { return Base::operator[](static_cast<std::size_t>(index)); }

    Index add(T item) {
        Base::push_back(std::move(item));
        return static_cast<Index>(size() - 1);
    }

    template <typename Predicate>
    void removeIf(Predicate predicate) {
        std::erase_if(static_cast<Base&>(*this), predicate);
    }

    [[nodiscard]] IndexRange<Index> indices() const { return {0, sizeOf(*this)}; }

    bool operator==(const Table& other) const {
        return static_cast<const Base&>(*this) == static_cast<const Base&>(other);
    }
};

} // namespace railyard
