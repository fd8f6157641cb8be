#include "tasks/handwriting/Alphabet.h"

#include "core/Error.h"

#include <QRegularExpression>

#include <set>

namespace stoker::handwriting {

QString tidyText(const QString& text)
{
    static const QRegularExpression invisible(R"([\p{Cc}\p{Cf}\x{FFFE}\x{FFFF}])");
    return text.simplified().remove(invisible).normalized(QString::NormalizationForm_C).simplified();
}

QStringList wrapText(const QString& line)
{
    QStringList lines;
    QStringView rest = line;
    while (rest.size() > kMostWrittenCharacters) {
        const qsizetype space = rest.lastIndexOf(u' ', kMostWrittenCharacters);
        const qsizetype end =
            space > 0 ? space : kMostWrittenCharacters - (rest[kMostWrittenCharacters].isLowSurrogate() ? 1 : 0);
        lines << rest.first(end).toString();
        rest = rest.sliced(end).trimmed();
    }
    return lines << rest.toString();
}

QString fromCodePoint(char32_t character)
{
    return QString::fromUcs4(&character, 1);
}

Alphabet::Alphabet(const QString& text)
{
    std::set<uint> symbols{kEnd, u' '};
    for (const char32_t character : text.toUcs4()) {
        if (!QChar::isSpace(character))
            symbols.insert(character);
    }
    if (std::ssize(symbols) > kMostSymbols)
        throw Error(Message("The texts have %1 different characters, and an alphabet can have %2. Use fewer scripts.",
                            symbols.size(), kMostSymbols),
                    fields::kData);
    m_symbols = {symbols.begin(), symbols.end()};
}

QString Alphabet::toText() const
{
    QString text;
    for (const uint character : m_symbols.sliced(2))
        text += fromCodePoint(character);
    return text;
}

QString Alphabet::respell(QString text) const
{
    for (const auto& [fancy, plain] : {std::pair{u"‘’‚", "'"}, {u"“”„", "\""}, {u"‐‑–—−", "-"}, {u"…", "..."}}) {
        for (const QChar character : QStringView(fancy)) {
            if (!m_symbols.contains(character.unicode()))
                text.replace(character, plain);
        }
    }
    return text;
}

QString Alphabet::strangersIn(const QString& text) const
{
    std::set<uint> strangers;
    for (const uint character : text.toUcs4()) {
        if (!std::ranges::binary_search(m_symbols, character))
            strangers.insert(character);
    }
    QStringList names;
    for (const uint character : strangers)
        names << fromCodePoint(character);
    return names.join(u' ');
}

} // namespace stoker::handwriting
