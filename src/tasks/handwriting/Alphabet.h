#pragma once

#include <QList>
#include <QStringList>

namespace stoker::handwriting {

inline constexpr qsizetype kMostSymbols = 5000;
inline constexpr qsizetype kMostWrittenCharacters = 75; ///< In one line.

/// With each accented letter as one character, single spaces, and nothing that is invisible.
[[nodiscard]] QString tidyText(const QString& text);
/// Broken at spaces into lines of at most kMostWrittenCharacters.
[[nodiscard]] QStringList wrapText(const QString& line);
[[nodiscard]] QString fromCodePoint(char32_t character);

/// The characters that a network tells apart: the end of the text, the space, and the others in Unicode's order.
class Alphabet {
public:
    static constexpr char32_t kEnd = 0;

    /// Of all characters in `text`. Throws Error past kMostSymbols.
    explicit Alphabet(const QString& text);

    [[nodiscard]] const QList<uint>& symbols() const { return m_symbols; }
    /// Without the end and the space.
    [[nodiscard]] QString toText() const;
    /// `text`, with plain quotes and dashes in the place of typographic ones that the alphabet lacks.
    [[nodiscard]] QString respell(QString text) const;
    /// The characters of `text` that it lacks, each once, with spaces between them.
    [[nodiscard]] QString strangersIn(const QString& text) const;

private:
    QList<uint> m_symbols;
};

} // namespace stoker::handwriting
