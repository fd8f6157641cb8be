#pragma once

#include <QStringList>

#include <array>

namespace stoker {

enum class Language { English, Chinese, German, Japanese, Spanish };

inline constexpr std::array kLanguages{Language::English, Language::German, Language::Spanish, Language::Japanese,
                                       Language::Chinese};

/// As in the names of the catalogues: "de", "zh_CN".
[[nodiscard]] QString toKey(Language language);
/// What its speakers call it.
[[nodiscard]] QString nativeName(Language language);

/// The first that Stoker speaks of `preferred`, which are names such as "de-AT" or "zh_SG"; otherwise English.
[[nodiscard]] Language firstSpoken(const QStringList& preferred);
[[nodiscard]] Language systemLanguage();

/// From now on messages are worded in `language`, on every thread. So are tr() and Qt's own texts, if there is an
/// application. Call it on the main thread.
void useLanguage(Language language);
[[nodiscard]] Language currentLanguage();

/// Call it once there is an application. Qt adopts the user's locale, in which other libraries would read and write a
/// decimal comma.
void keepDecimalPointInFiles();

/// A message's wording in the current language, or `english` if the catalogue lacks it.
[[nodiscard]] QString translatedWording(const QByteArray& english);

} // namespace stoker
