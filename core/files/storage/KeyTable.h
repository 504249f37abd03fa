#pragma once

#include "core/files/storage/ValueKind.h"
#include "core/files/storage/YamlWriter.h"

// Each map of a design file has one KeyTable, with a row for each key in the order in which they are saved.
// The check for unknown keys, reading, writing and the JSON Schema all follow from the rows:
//
//     {"pod", "Its pod", &Unit::pod, as::integer(0, 9999), UnlessUsual},
//
// A key that is left out keeps its member's initial value. After changing a row, regenerate the schema:
//
//     RAILYARD_WRITE_SCHEMA=1 build/test/bin/railyard-tests SchemaTest

namespace railyard {

// The last cell of a row, joined by | with each other and with the row's groups.
enum KeyOption : unsigned {
    Required = 1,
    UnlessUsual = 2,   // It is not saved while its member has the initial value.
    SameParagraph = 4, // At the top level, no blank line parts it from the key before.
};

// A table may put its rows in groups, where a map has variants or is read in several passes. A row that
// names no group is in all of them.
constexpr unsigned keyGroup(int index) {
    return 8U << index;
}
constexpr unsigned allKeyGroups = ~(keyGroup(0) - 1);

// A row without the type of its object, so that the code which walks a table is compiled only once.
struct AnyKeyRow {
    AnyKeyRow(const char* key, const char* help, ValueForm valueForm, unsigned flags);

    [[nodiscard]] bool has(KeyOption option) const { return (options & option) != 0; }
    [[nodiscard]] bool isIn(unsigned groups) const { return (options & groups & allKeyGroups) != 0; }

    const char* name;
    const char* description; // For editors. Of several rows with one key, only the first needs it.
    ValueForm form;
    unsigned options;
    std::function<void(const YamlValue&, void* object, ReadContext&)> read;
    std::function<QString(const void* object, const WriteContext&)> write;
};

template <typename T>
struct KeyRow : AnyKeyRow {
    // A key that maps to a member, which holds a Value or an optional one.
    template <typename Member, typename Value>
    KeyRow(const char* key, const char* help, Member member, const ValueKind<Value>& kind, unsigned flags = 0)
        : AnyKeyRow(key, help, kind, flags) {
        read = [member, readValue = kind.read](const YamlValue& value, void* object, ReadContext& context) {
            std::invoke(member, *static_cast<T*>(object)) = readValue(value, context);
        };
        write = [member, writeValue = kind.write,
                 skipsUsual = has(UnlessUsual)](const void* object, const WriteContext& context) {
            const auto& held = std::invoke(member, *static_cast<const T*>(object));
            if (skipsUsual && held == std::invoke(member, usual()))
                return QString();
            if constexpr (std::is_same_v<decltype(held), const std::optional<Value>&>)
                return held ? writeValue(*held, context) : QString();
            else
                return writeValue(held, context);
        };
    }

    // A key with a reader (value, object) and a writer (object) of its own. Each may also take its context,
    // or be nullptr. The writer gives a piece of YAML, or the pieces of a list.
    template <typename Read, typename Write>
    KeyRow(const char* key, const char* help, const ValueForm& valueForm, Read reader, Write writer,
           unsigned flags = 0)
        : AnyKeyRow(key, help, valueForm, flags) {
        if constexpr (!std::is_null_pointer_v<Read>)
            read = [reader = std::move(reader)](const YamlValue& value, void* object, ReadContext& context) {
                callWith(context, reader, value, *static_cast<T*>(object));
            };
        if constexpr (!std::is_null_pointer_v<Write>)
            write = [writer = std::move(writer), isBlock = form.isBlock](const void* object,
                                                                         const WriteContext& context) {
                auto written = callWith(context, writer, *static_cast<const T*>(object));
                if constexpr (std::is_same_v<decltype(written), QStringList>)
                    return isBlock ? yaml::rows(written) : yaml::list(written);
                else
                    return written;
            };
    }

private:
    static const T& usual() {
        static const T object{};
        return object;
    }

    template <typename Context, typename Function, typename... Arguments>
    static auto callWith(Context& context, const Function& function, Arguments&... arguments) {
        if constexpr (std::is_invocable_v<Function, Arguments&...>)
            return function(arguments...);
        else
            return function(arguments..., context);
    }
};

// For a row whose member is a member of a member.
template <typename Outer, typename Inner>
auto nested(Outer outer, Inner inner) {
    return [=](auto& object) -> auto& { return object.*outer.*inner; };
}

// For a key that is one entry of the std::map at `member`.
template <typename T, typename Member, typename Index, typename Value>
KeyRow<T> mapEntryRow(const char* key, const char* help, Member member, Index index,
                      const ValueKind<Value>& kind) {
    return {key, help, kind,
            [member, index, read = kind.read](const YamlValue& value, T& object, ReadContext& context) {
                std::invoke(member, object)[index] = read(value, context);
            },
            [member, index, write = kind.write](const T& object, const WriteContext& context) {
                const auto& map = std::invoke(member, object);
                return map.contains(index) ? write(map.at(index), context) : QString();
            }};
}

// What the schema says of a map besides its rows.
struct SchemaRules {
    // Members of a JSON Schema. %1, %2 and so on stand for the schemas that allow only one of `variants`.
    QString members;
    std::vector<unsigned> variants; // Each is a set of groups.
    ValueForm otherKeys;            // For a map whose keys the user may choose.
};

class AnyKeyTable {
public:
    [[nodiscard]] const char* name() const { return m_name; } // Of its definition in the schema.
    [[nodiscard]] const std::vector<AnyKeyRow>& rows() const { return m_rows; }
    [[nodiscard]] const SchemaRules& rules() const { return m_rules; }
    [[nodiscard]] QStringList keys(unsigned groups = allKeyGroups) const;

    // Throws ReadError if the map has a key that is in none of these groups.
    [[nodiscard]] YamlFields fields(const YamlValue& map, unsigned groups = allKeyGroups) const;

protected:
    AnyKeyTable(const char* definition, SchemaRules schemaRules);

    void addRow(const AnyKeyRow& row);
    void readRows(const YamlFields& given, void* object, ReadContext& context, unsigned groups) const;
    [[nodiscard]] yaml::Record writeRows(const void* object, const WriteContext& context, unsigned groups,
                                         bool hasParagraphs) const;

private:
    const char* m_name;
    SchemaRules m_rules;
    std::vector<AnyKeyRow> m_rows;
    QStringList m_keys;
};

template <typename T>
class KeyTable : public AnyKeyTable {
public:
    // Runs after the rows, for the checks and defaults that involve several keys.
    using Finish = void (*)(T& object, const YamlFields& given);

    KeyTable(const char* definition, std::initializer_list<KeyRow<T>> keyRows, Finish finish = nullptr,
             const SchemaRules& schemaRules = {})
        : AnyKeyTable(definition, schemaRules), m_finish(finish) {
        for (const KeyRow<T>& row : keyRows)
            addRow(row);
    }

    void add(const KeyRow<T>& row) { addRow(row); }

    // These throw ReadError.
    void readInto(T& object, const YamlFields& given, ReadContext& context,
                  unsigned groups = allKeyGroups) const {
        readRows(given, &object, context, groups);
        if (m_finish != nullptr)
            m_finish(object, given);
    }

    [[nodiscard]] T read(const YamlValue& map, ReadContext& context, unsigned groups = allKeyGroups) const {
        T object{};
        readInto(object, fields(map, groups), context, groups);
        return object;
    }

    [[nodiscard]] yaml::Record write(const T& object, const WriteContext& context,
                                     unsigned groups = allKeyGroups) const {
        return writeRows(&object, context, groups, false);
    }

    // Each object on one line.
    template <typename Objects>
    [[nodiscard]] QStringList writeEach(const Objects& objects, const WriteContext& context) const {
        QStringList lines;
        for (const T& object : objects)
            lines += write(object, context).flow();
        return lines;
    }

    // With blank lines between the keys.
    [[nodiscard]] QString writeParagraphs(const T& object, const WriteContext& context) const {
        return writeRows(&object, context, allKeyGroups, true).block();
    }

private:
    Finish m_finish;
};

} // namespace railyard
