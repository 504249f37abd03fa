#include "core/files/storage/KeyTable.h"

namespace railyard {

AnyKeyRow::AnyKeyRow(const char* key, const char* help, ValueForm valueForm, unsigned flags)
    : name(key), description(help), form(std::move(valueForm)),
      options((flags & allKeyGroups) == 0 ? flags | allKeyGroups : flags) {}

AnyKeyTable::AnyKeyTable(const char* definition, SchemaRules schemaRules)
    : m_name(definition), m_rules(std::move(schemaRules)) {}

void AnyKeyTable::addRow(const AnyKeyRow& row) {
    m_rows.push_back(row);
    m_keys += row.name;
}

QStringList AnyKeyTable::keys(unsigned groups) const {
    QStringList names;
    names.reserve(m_keys.size());
    for (qsizetype i = 0; i < m_keys.size(); ++i) {
        // A key has several rows where the variants of its map read it differently.
        if (m_rows[i].isIn(groups) && !names.contains(m_keys[i]))
            names += m_keys[i];
    }
    return names;
}

YamlFields AnyKeyTable::fields(const YamlValue& map, unsigned groups) const {
    return {map, keys(groups)};
}

void AnyKeyTable::readRows(const YamlFields& given, void* object, ReadContext& context,
                           unsigned groups) const {
    for (const AnyKeyRow& row : m_rows) {
        if (!row.isIn(groups) || !row.read)
            continue;
        if (const std::optional<YamlValue> value = row.has(Required) ? given[row.name] : given.find(row.name))
            row.read(*value, object, context);
    }
}

yaml::Record AnyKeyTable::writeRows(const void* object, const WriteContext& context, unsigned groups,
                                    bool hasParagraphs) const {
    yaml::Record record;
    for (const AnyKeyRow& row : m_rows) {
        if (!row.isIn(groups) || !row.write)
            continue;
        if (hasParagraphs && !row.has(SameParagraph))
            record.startParagraph();
        if (row.form.isBlock)
            record.addBlock(row.name, row.write(object, context));
        else
            record.add(row.name, row.write(object, context));
    }
    return record;
}

} // namespace railyard
