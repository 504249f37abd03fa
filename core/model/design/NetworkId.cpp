#include "core/model/design/NetworkId.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace railyard {
namespace {

// Each letter of an id is a digit in this base, and short ids are filled up with the first.
constexpr QStringView idLetters = u" -0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int maxIdLetters = 12;

} // namespace

Result<NetworkId> parseNetworkId(QStringView text) {
    if (const std::optional<Purpose> purpose = fromKeyword<Purpose>(text))
        return usualIdFor(*purpose);
    // Keys count SUs and planes with such words, and the addresses' settings have two more.
    static const QRegularExpression syntax(R"(^(?!(su\d+|plane\d+|hosts|cumulus)$)[a-z][a-z0-9-]+\z)");
    const QString id = text.toString().toLower();
    if (id.size() > maxIdLetters || !id.contains(syntax))
        return failure(
            Text::tr(
                "“%1” cannot be a network's id. Use 2 to 12 letters, digits and hyphens, as in storage-b.")
                .arg(text.left(60)));
    std::int64_t packed = 0;
    for (const QChar letter : id.leftJustified(maxIdLetters))
        packed = (packed * idLetters.size()) + idLetters.indexOf(letter);
    return NetworkId{packed};
}

QString keyword(NetworkId id) {
    if (const std::optional<Purpose> purpose = purposeNamedBy(id))
        return keyword(*purpose);
    QString text;
    for (auto packed = static_cast<std::int64_t>(id); packed > 0; packed /= idLetters.size())
        text.prepend(idLetters[packed % idLetters.size()]);
    return text.trimmed();
}

QString display(NetworkId id) {
    const std::optional<Purpose> purpose = purposeNamedBy(id);
    return purpose ? display(*purpose) : keyword(id);
}

} // namespace railyard
