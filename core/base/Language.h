#pragma once

#include <QString>
#include <QStringList>

#include <span>

namespace railyard {

struct Language {
    const char* id;      // A public name, and the end of its file's name in translations/.
    const char* ownName; // As its speakers write it.
    char16_t thousands;  // The decimal mark is a point in all of them, as in every file.
};

std::span<const Language> languages();
const Language& english();
const Language* findLanguage(const QString& id);

// The first of the user's wishes, such as "de-AT", that can be met; English when none can.
const Language& bestLanguage(const QStringList& wishes);
const Language& systemLanguage();

// Call it once the application exists and before any work starts. No output depends on the locale after it.
void installLanguage(const Language& language = english());
const Language& currentLanguage();

// While it lives, this thread words everything in English. For what other programs read.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)
};

} // namespace railyard
