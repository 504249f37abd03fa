#include "core/base/Language.h"

#include "core/base/Text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <algorithm>
#include <array>
#include <clocale>

namespace railyard {
namespace {

// A German reader takes 1,016 for a little over one, so there a narrow space groups the digits.
constexpr std::array allLanguages{Language{"en", "English", u','}, Language{"de", "Deutsch", u'\u202F'},
                                  Language{"zh_CN", "简体中文", u','}};

struct Speech {
    const Language* language = allLanguages.data();
    QPointer<QTranslator> translator;
};

Speech& speech() {
    static Speech installed;
    return installed;
}

int& englishDepth() {
    thread_local int depth = 0;
    return depth;
}

class Translator : public QTranslator {
public:
    explicit Translator(const Language& language) : QTranslator(QCoreApplication::instance()) {
        // English needs a file only for its plurals, and Qt's own dialogs stay English without theirs.
        (void)m_english.load(":/translations/railyard_en.qm");
        if (&language == &english())
            return;
        (void)m_own.load(QString(":/translations/railyard_%1.qm").arg(language.id));
        (void)m_qt.load(QString("qtbase_%1").arg(language.id),
                        QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] QString translate(const char* context, const char* source, const char* disambiguation,
                                    int count) const override {
        QString text;
        if (&currentLanguage() != &english()) {
            text = m_own.translate(context, source, disambiguation, count);
            text = text.isNull() ? m_qt.translate(context, source, disambiguation, count) : text;
        } else if (count >= 0) {
            text = m_english.translate(context, source, disambiguation, count);
        }
        return count < 0 || text.isNull() ? text : text.replace("%Ln", grouped(count));
    }

private:
    QTranslator m_english;
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace

std::span<const Language> languages() {
    return allLanguages;
}

const Language& english() {
    return allLanguages.front();
}

const Language* findLanguage(const QString& id) {
    for (const Language& language : allLanguages) {
        if (QString(id).replace('-', '_').compare(QLatin1String(language.id), Qt::CaseInsensitive) == 0)
            return &language;
    }
    return nullptr;
}

const Language& bestLanguage(const QStringList& wishes) {
    for (const QString& wish : wishes) {
        const QLocale wished(wish);
        for (const Language& language : allLanguages) {
            if (const QLocale own{QString(language.id)};
                own.language() == wished.language() && own.script() == wished.script())
                return language;
        }
    }
    return english();
}

const Language& systemLanguage() {
    return bestLanguage(QLocale::system().uiLanguages());
}

void installLanguage(const Language& language) {
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    (void)std::setlocale(LC_NUMERIC, "C"); // libxlsxwriter writes numbers with printf.
    delete speech().translator;
    speech().language = &language;
    speech().translator = new Translator(language);
    QCoreApplication::installTranslator(speech().translator);
}

const Language& currentLanguage() {
    return englishDepth() > 0 ? english() : *speech().language;
}

InEnglish::InEnglish() {
    ++englishDepth();
}

InEnglish::~InEnglish() {
    --englishDepth();
}

} // namespace railyard
