#pragma once

#include "core/base/Keywords.h"
#include "core/files/storage/YamlTree.h"
#include "core/model/catalog/Catalog.h"

namespace railyard {

// One value of a file, read as the type that its key asks for. Every mismatch throws a located ReadError.
class YamlValue {
public:
    static constexpr Length maxLength = metres(100'000);
    static constexpr Power maxPower{10'000'000};

    YamlValue(const YamlNode& node, QString key, SourceLocation where)
        : m_node(&node), m_key(std::move(key)), m_where(std::move(where)) {}
    explicit YamlValue(const YamlNode& root) : YamlValue(root, {}, root.where) {}

    [[noreturn]] void fail(const QString& message) const;

    [[nodiscard]] const YamlNode& node() const { return *m_node; }
    [[nodiscard]] const QString& key() const { return m_key; }
    [[nodiscard]] bool isNull() const { return m_node->kind == YamlNode::Kind::Null; }
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] std::int64_t thousandths(std::int64_t least,
                                           std::int64_t most) const; // Of a decimal number.
    [[nodiscard]] Length length(Length least = {}) const {
        return {thousandths(least.amount, maxLength.amount)};
    }
    [[nodiscard]] Power kilowatts() const { return {thousandths(0, maxPower.amount)}; }
    [[nodiscard]] Point point() const;
    [[nodiscard]] std::vector<YamlValue> items() const;   // A lone value counts as a list of one.
    [[nodiscard]] std::vector<YamlValue> entries() const; // Of a map; each knows its key.

    template <typename Enum>
    [[nodiscard]] Enum choice() const {
        if (const std::optional<Enum> value = fromKeyword<Enum>(text()))
            return *value;
        failChoice(allKeywords<Enum>());
    }

    // The catalogue's own spelling of the part that this value names.
    template <typename T>
    [[nodiscard]] const T& part(const Shelf<T>& shelf) const {
        if (const T* found = shelf.find({text()}))
            return *found;
        failPart(shelf.ids());
    }

    template <typename T>
    [[nodiscard]] T orFail(Result<T> result) const {
        if (!result)
            fail(result.error().message);
        return std::move(*result);
    }

    void check(const Status& status) const {
        if (!status)
            fail(status.error().message);
    }

private:
    [[noreturn]] void failChoice(const QStringList& choices) const;
    [[noreturn]] void failPart(const QStringList& known) const;

    const YamlNode* m_node;
    QString m_key;
    SourceLocation m_where;
};

// A map whose keys must all be known. Letter case does not matter, and a key without a value counts as
// absent.
class YamlFields {
public:
    YamlFields(YamlValue map, const QStringList& known);

    [[nodiscard]] std::optional<YamlValue> find(const char* key) const;
    [[nodiscard]] bool has(const char* key) const { return find(key).has_value(); }
    void require(const char* key) const { (void)(*this)[key]; }
    [[nodiscard]] YamlValue operator[](const char* key) const;
    [[nodiscard]] std::vector<YamlValue> list(const char* key) const; // Empty when absent.
    [[nodiscard]] QString textOr(const char* key, const QString& fallback = {}) const;
    [[nodiscard]] int integerOr(const char* key, int least, int most, int fallback) const;
    [[nodiscard]] Length lengthOr(const char* key, Length fallback) const;
    [[nodiscard]] const YamlValue& whole() const { return m_map; }

    template <typename Enum>
    [[nodiscard]] Enum choiceOr(const char* key, Enum fallback) const {
        const std::optional<YamlValue> value = find(key);
        return value ? value->choice<Enum>() : fallback;
    }

private:
    YamlValue m_map;
    std::vector<YamlValue> m_entries;
};

// Looks at the version before any other key, since a newer file may have keys that this release does not
// know.
void checkFormat(const YamlValue& root, int newest);

} // namespace railyard
