#include "app/document/Appearance.h"

#include <QSettings>

namespace railyard {
namespace {

// Read for every frame, so they are not fetched from QSettings each time.
struct Preferences {
    bool isDark = QSettings().value("dark").toBool();
    bool usesFeet = QSettings().value("feet").toBool();
};

Preferences& preferences() {
    static Preferences loaded;
    return loaded;
}

} // namespace

const Theme& currentTheme() {
    static const std::array themes{Theme(), Theme::dark()};
    return themes.at(prefersDark() ? 1 : 0);
}

bool prefersDark() {
    return preferences().isDark;
}
void setPrefersDark(bool isDark) {
    QSettings().setValue("dark", preferences().isDark = isDark);
}
LengthUnit lengthUnit() {
    return preferences().usesFeet ? LengthUnit::Feet : LengthUnit::Metres;
}
void setLengthUnit(LengthUnit unit) {
    QSettings().setValue("feet", preferences().usesFeet = unit == LengthUnit::Feet);
}
const Language* chosenLanguage() {
    return findLanguage(QSettings().value("language").toString());
}
void setChosenLanguage(const Language* language) {
    QSettings().setValue("language", language != nullptr ? language->id : "");
}

} // namespace railyard
