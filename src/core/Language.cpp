#include "core/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>
#include <clocale>

namespace stoker {
namespace {

struct LanguageFacts {
    const char* key;
    const char* nativeName;
};

/// In the order of Language.
constexpr auto kLanguageFacts = std::to_array<LanguageFacts>(
    {{"en", "English"}, {"zh_CN", "简体中文"}, {"de", "Deutsch"}, {"ja", "日本語"}, {"es", "Español"}});

/// A catalogue that is missing translates nothing.
struct Catalogues {
    explicit Catalogues(Language spoken)
        : language(spoken)
    {
        std::ignore = ours.load(":/translations/stoker_" + toKey(language));
    }

    Language language;
    QTranslator ours;
    QTranslator qt;
};

/// Never freed, since any thread may be wording a message at any time.
Catalogues* cataloguesOf(Language language)
{
    static std::array<Catalogues*, kLanguages.size()> loaded{};
    Catalogues*& catalogues = loaded.at(static_cast<std::size_t>(language));
    if (catalogues == nullptr && language != Language::English)
        catalogues = new Catalogues(language);
    return catalogues;
}

/// Null for English.
std::atomic<Catalogues*>& cataloguesInUse()
{
    static std::atomic<Catalogues*> catalogues;
    return catalogues;
}

} // namespace

QString toKey(Language language)
{
    return kLanguageFacts.at(static_cast<std::size_t>(language)).key;
}

QString nativeName(Language language)
{
    return kLanguageFacts.at(static_cast<std::size_t>(language)).nativeName;
}

Language firstSpoken(const QStringList& preferred)
{
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        for (const Language language : kLanguages) {
            const QLocale spoken(toKey(language));
            if (wanted.language() == spoken.language() && wanted.script() == spoken.script())
                return language;
        }
    }
    return Language::English;
}

Language systemLanguage()
{
    return firstSpoken(QLocale::system().uiLanguages());
}

void useLanguage(Language language)
{
    Catalogues* const next = cataloguesOf(language);
    Catalogues* const previous = cataloguesInUse().exchange(next);
    if (QCoreApplication::instance() == nullptr)
        return;
    if (previous != nullptr) {
        QCoreApplication::removeTranslator(&previous->ours);
        QCoreApplication::removeTranslator(&previous->qt);
    }
    if (next != nullptr) {
        // Only now, since Qt finds the qt.conf beside the program through the application object.
        if (next->qt.isEmpty())
            std::ignore =
                next->qt.load("qtbase_" + toKey(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        QCoreApplication::installTranslator(&next->qt);
        QCoreApplication::installTranslator(&next->ours);
    }
}

Language currentLanguage()
{
    const Catalogues* catalogues = cataloguesInUse();
    return catalogues == nullptr ? Language::English : catalogues->language;
}

void keepDecimalPointInFiles()
{
    std::setlocale(LC_NUMERIC, "C");
}

QString translatedWording(const QByteArray& english)
{
    const Catalogues* catalogues = cataloguesInUse();
    const QString wording =
        catalogues == nullptr ? QString() : catalogues->ours.translate("Message", english.constData());
    return wording.isEmpty() ? QString::fromUtf8(english) : wording;
}

} // namespace stoker
