#include "app/cli/ImportOptions.h"

#include "core/files/adopt/Structure.h"

namespace railyard::cli {
namespace {

// The two sides of the sign at `sign`. Headings and devices' names may hold such a sign too, but keywords
// not.
Result<std::pair<QString, QString>> sidesOf(const QString& text, qsizetype sign, const char* option,
                                            const char* example) {
    const QString left = text.left(sign).trimmed();
    const QString right = text.mid(sign + 1).trimmed();
    if (sign < 0 || left.isEmpty() || right.isEmpty())
        return failure(Text::tr("%1 cannot be “%2”. Write it like %3.").arg(option, text, example));
    return std::pair(left, right);
}

Error unknownWord(const char* option, const QString& word, const QStringList& known) {
    return failure(Text::tr("%1 cannot be “%2”. Use one of: %3.").arg(option, word, known.join(", ")));
}

template <typename Choice, typename Field>
Result<Choice> fieldChoiceIn(const QString& text, const char* example) {
    auto sides = sidesOf(text, text.indexOf('='), "--column", example);
    const Result<Field> field =
        sides ? keywordFor<Field>("--column", sides->first.replace('-', '_')) : sides.error();
    return field ? Result(Choice{*field, sides->second}) : field.error();
}

Result<ColumnChoice> columnChoiceIn(const QString& text) {
    return fieldChoiceIn<ColumnChoice, ColumnMeaning>(text, "a_device=Server");
}

Result<RackColumnChoice> rackColumnChoiceIn(const QString& text) {
    return fieldChoiceIn<RackColumnChoice, RackField>(text, "name=Cabinet");
}

// Leaves `line` unset for no text.
Status readHeadingLine(const QString& text, std::optional<int>& line) {
    if (text.isEmpty())
        return Done{};
    bool isNumber = false;
    line = text.toInt(&isNumber);
    if (!isNumber || line < 0)
        return failure(Text::tr("%1 cannot be “%2”. Write it like %3.").arg("--heading-row", text, "2"));
    return Done{};
}

Result<NetworkCorrection> networkCorrectionIn(const QString& text) {
    const auto sides = sidesOf(text, text.lastIndexOf('='), "--network", "fe-*=inband");
    if (!sides)
        return sides.error();
    NetworkCorrection correction{{sides->first}};
    for (const QString& word : sides->second.split(',')) {
        if (const std::optional<Purpose> purpose = fromKeyword<Purpose>(word.trimmed()))
            correction.purpose = purpose;
        else if (const std::optional<Protocol> protocol = fromKeyword<Protocol>(word.trimmed()))
            correction.protocol = protocol;
        else
            return unknownWord("--network", word, allKeywords<Purpose>() + allKeywords<Protocol>());
    }
    return correction;
}

Result<RoleCorrection> roleCorrectionIn(const QString& text) {
    const auto sides = sidesOf(text, text.lastIndexOf('='), "--role", "md-*=server");
    if (!sides)
        return sides.error();
    QStringList known;
    for (const Role role : importableRoles()) {
        if (fromKeyword<Role>(sides->second) == role)
            return RoleCorrection{{sides->first}, role};
        known += keyword(role);
    }
    return unknownWord("--role", sides->second, known);
}

Result<PortCorrection> portCorrectionIn(const QString& text, const char* option, int count) {
    const auto sides = sidesOf(text, text.lastIndexOf('='), option, "mlx5_4=1");
    if (!sides)
        return sides.error();
    bool isNumber = false;
    const int number = sides->second.toInt(&isNumber);
    if (!isNumber || number < 0 || number >= count)
        return failure(Text::tr("%1 cannot be “%2”. Give a number from 0 to %3.")
                           .arg(option, sides->second, QString::number(count - 1)));
    return PortCorrection{{sides->first}, number};
}

Result<PortCorrection> planeCorrectionIn(const QString& text) {
    return portCorrectionIn(text, "--plane", maxListedPlanes);
}

Result<PortCorrection> railCorrectionIn(const QString& text) {
    if (const QString none = "=none"; text.endsWith(none, Qt::CaseInsensitive) && text.size() > none.size())
        return PortCorrection{{text.chopped(none.size())}, PortCorrection::noRail};
    return portCorrectionIn(text, "--rail", maxListedRails);
}

template <typename Value>
Status readEachOption(const QStringList& texts, Result<Value> (*read)(const QString&),
                      std::vector<Value>& values) {
    for (const QString& text : texts) {
        Result<Value> value = read(text);
        if (!value)
            return value.error();
        values.push_back(std::move(*value));
    }
    return Done{};
}

} // namespace

Result<ImportOptions> importOptionsOf(const ImportArguments& own) {
    ImportOptions options{fromKeyword<Protocol>(own.protocol), own.lengthUnit, own.takesHidden,
                          own.takesPlaceholders};
    for (const Status& read : {readHeadingLine(own.headingRow, options.headingLine),
                               readEachOption(own.columns, columnChoiceIn, options.columns),
                               readEachOption(own.networks, networkCorrectionIn, options.networks),
                               readEachOption(own.roles, roleCorrectionIn, options.roles),
                               readEachOption(own.planes, planeCorrectionIn, options.planes),
                               readEachOption(own.rails, railCorrectionIn, options.rails)}) {
        if (!read)
            return read.error();
    }
    return options;
}

Result<RackTable> rackTableOf(const EditArguments& own, const Encoding& encoding) {
    std::vector<RackColumnChoice> choices;
    std::optional<int> line;
    for (const Status& read : {readHeadingLine(own.rackHeadingRow, line),
                               readEachOption(own.rackColumns, rackColumnChoiceIn, choices)}) {
        if (!read)
            return read.error();
    }
    Result<RackTable> table = loadRackTable(own.racks, encoding);
    if (const Status chosen = table ? chooseRackColumns(*table, choices, line) : table.error(); !chosen)
        return chosen.error();
    table->takesHidden = own.takesHiddenRacks;
    return table;
}

} // namespace railyard::cli
