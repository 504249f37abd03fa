#include "core/files/storage/DesignSchema.h"

#include "core/files/storage/DesignKeys.h"

#include <QRegularExpression>

namespace railyard {
namespace {

QString schemaString(QString text) {
    return '"' + text.replace('\\', R"(\\)").replace('"', R"(\")") + '"';
}

QString schemaStrings(QStringList texts) {
    std::ranges::transform(texts, texts.begin(), schemaString);
    return '[' + texts.join(", ") + ']';
}

// A key without a value counts as left out, so null joins the first types or choices that the schema lists.
QString schemaOrNull(QString schema) {
    static const QRegularExpression choices(R"re("(type|enum)": \[[^\]]*)re");
    const QRegularExpressionMatch match = choices.match(schema);
    if (match.hasMatch())
        schema.insert(match.capturedEnd(), match.captured(1) == "type" ? R"(, "null")" : ", null");
    return schema;
}

QString schemaOfValue(const AnyKeyRow& row) {
    return row.has(Required) ? row.form.schema : schemaOrNull(row.form.schema);
}

// Whether other rows have the same key. Its value then has a schema in each variant of the map.
bool differsByVariant(const AnyKeyTable& table, const AnyKeyRow& row) {
    return std::ranges::count(table.rows(), QLatin1String(row.name),
                              [](const AnyKeyRow& other) { return QLatin1String(other.name); }) > 1;
}

QString schemaOfVariant(const AnyKeyTable& table, unsigned groups) {
    QStringList required;
    QStringList properties;
    for (const AnyKeyRow& row : table.rows()) {
        if (row.isIn(groups) && row.has(Required))
            required += row.name;
        if (row.isIn(groups) && differsByVariant(table, row))
            properties += schemaString(row.name) + ": {" + schemaOfValue(row) + '}';
    }
    return QString("{\n"
                   R"(        "propertyNames": {"enum": %1},)"
                   "\n"
                   R"(        "required": %2, "properties": {%3})"
                   "\n      }")
        .arg(schemaStrings(table.keys(groups)), schemaStrings(required), properties.join(", "));
}

QString schemaOfMap(const AnyKeyTable& table) {
    const SchemaRules& rules = table.rules();
    QStringList seen;
    QStringList required;
    QStringList properties;
    for (const AnyKeyRow& row : table.rows()) {
        if (seen.contains(row.name))
            continue;
        seen += row.name;
        if (row.has(Required) && rules.variants.empty())
            required += row.name;
        properties += QString(R"(        %1: {"description": %2%3})")
                          .arg(schemaString(row.name), schemaString(row.description),
                               differsByVariant(table, row) ? QString() : ", " + schemaOfValue(row));
    }
    QStringList members{
        R"("additionalProperties": )" +
        (rules.otherKeys.schema.isEmpty() ? "false" : '{' + schemaOrNull(rules.otherKeys.schema) + '}')};
    if (!required.isEmpty())
        members += R"("required": )" + schemaStrings(required);
    members += "\"properties\": {\n" + properties.join(",\n") + "\n      }";
    if (!rules.members.isEmpty())
        members += rules.members.simplified();
    for (const unsigned groups : rules.variants)
        members.back() = members.back().arg(schemaOfVariant(table, groups));
    return "    " + schemaString(table.name()) + ": {\n      " + members.join(",\n      ") + "\n    }";
}

void collectKeyTables(const AnyKeyTable& table, std::vector<const AnyKeyTable*>& tables) {
    if (std::ranges::count(tables, &table) > 0)
        return;
    tables.push_back(&table);
    for (const AnyKeyRow& row : table.rows()) {
        for (const AnyKeyTable* inner : row.form.tables)
            collectKeyTables(*inner, tables);
    }
}

} // namespace

QString designSchema() {
    std::vector<const AnyKeyTable*> tables;
    collectKeyTables(designKeys(), tables);
    QStringList definitions;
    for (const AnyKeyTable* table : tables)
        definitions += schemaOfMap(*table);
    return QString(R"({
  "$schema": "http://json-schema.org/draft-07/schema#",
  "$comment": "Generated from the tables of keys in core/files/storage. See KeyTable.h there.",
  "title": "Railyard design",
  %1,
  "definitions": {
%2
  }
}
)")
        .arg(as::mapForm(designKeys()).schema, definitions.join(",\n"));
}

} // namespace railyard
