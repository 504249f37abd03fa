#pragma once

#include <memory>

namespace railyard {

// A large value that copies share until one of them is changed.
template <typename T>
class CopyOnWrite {
public:
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    T& toChange() {
        if (m_value.use_count() > 1)
            m_value = std::make_shared<T>(*m_value);
        return *m_value;
    }

    bool operator==(const CopyOnWrite& other) const { return m_value == other.m_value || **this == *other; }

private:
    std::shared_ptr<T> m_value = std::make_shared<T>();
};

} // namespace railyard
