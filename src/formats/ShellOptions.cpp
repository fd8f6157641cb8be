#include "core/Error.h"
#include "formats/OptionFiles.h"

#include <QHash>
#include <QRegularExpression>

namespace stoker::formats {
namespace {

/// Web pages and word processors turn quotes and dashes into these.
QString withPlainPunctuation(QString text)
{
    static const QRegularExpression dash(QStringLiteral("(?<=^|\\s)[–—]-?(?=[A-Za-z])"));
    static const QRegularExpression doubleQuote(QStringLiteral("[“”]"));
    static const QRegularExpression singleQuote(QStringLiteral("(?<=[\\s=])‘([^’\\n]*)’"));
    return text.replace(QChar::Nbsp, u' ').replace(dash, "--").replace(doubleQuote, "\"").replace(singleQuote, "'\\1'");
}

class ScriptReader {
public:
    explicit ScriptReader(QString sourceName)
        : m_sourceName(std::move(sourceName))
    {}

    std::vector<Options> read(const QString& text) &&
    {
        // A backslash, or cmd's caret or PowerShell's backtick.
        static const QRegularExpression continuation(R"((\\|\s[\^`])\s*(#.*)?$)");
        static const QRegularExpression joinedLines(R"(\\\s+(?=--))");
        bool continues = false;
        for (QString line : withPlainPunctuation(text).split(u'\n')) {
            ++m_line;
            const qsizetype mark = line.replace(joinedLines, " ").indexOf(continuation);
            const QStringList words = wordsOf(mark < 0 ? line : line.left(mark));
            if (words.isEmpty())
                continue;
            if (!std::exchange(continues, mark >= 0) && !isOption(words.front()))
                endCommand();
            for (const QString& word : words)
                take(word);
        }
        std::erase_if(m_commands, [](const Options& options) { return options.empty(); });
        return std::move(m_commands);
    }

private:
    static bool isOption(const QString& word) { return word.startsWith("--") && word.size() > 2; }

    void endCommand()
    {
        m_commands.emplace_back();
        m_awaitsValue = false;
    }

    void take(const QString& word)
    {
        static const QRegularExpression assignment(R"(^[A-Za-z_]\w*=)");
        Options& options = m_commands.back();
        const bool awaitedValue = std::exchange(m_awaitsValue, false);
        const qsizetype equals = word.indexOf(u'=');
        if (isOption(word)) {
            if (++m_options > kMaxOptions)
                throw Error(Message("%1 has over %2 options.", m_sourceName, kMaxOptions));
            m_awaitsValue = equals < 0;
            options.push_back(
                {word.left(equals).mid(2), m_awaitsValue ? QStringList() : QStringList{word.mid(equals + 1)}, m_line});
        } else if (word == ";" || word.startsWith(u'&') || word.startsWith(u'|') || word.startsWith(u'>')
                   || word.startsWith("2>")) {
            endCommand();
        } else if (awaitedValue) {
            m_awaitsValue = word == "=";
            options.back().values = m_awaitsValue ? QStringList() : QStringList{word};
        } else if (word.contains(assignment)) {
            m_variables[word.left(equals)] = word.mid(equals + 1);
        }
    }

    /// A variable that the script has not set stays as it is written.
    [[nodiscard]] QString expanded(const QString& text) const
    {
        static const QRegularExpression variable(R"(\$(?|\{(\w+)(?::?-([^}]*))?\}|(\w+)))");
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : variable.globalMatch(text)) {
            const QString otherwise = match.hasCaptured(2) ? match.captured(2) : match.captured();
            result += text.mid(done, match.capturedStart() - done) + m_variables.value(match.captured(1), otherwise);
            done = match.capturedEnd();
            requireShort(result);
        }
        return result + text.mid(done);
    }

    void requireShort(const QString& word) const
    {
        constexpr qsizetype kLongestWord = 4096;
        if (word.size() > kLongestWord)
            throw Error(Message("%1, line %2: a word has over %3 characters.", m_sourceName, m_line, kLongestWord));
    }

    /// Backslashes other than before a space stay, since they come from Windows' paths.
    [[nodiscard]] QStringList wordsOf(const QString& line)
    {
        static const QRegularExpression piece(R"re((\s+|$)|'([^']*)'|"([^"]*)"|(;)|((?:\\ |[^\s'";])++)|.)re");
        enum Group : quint8 { Gap = 1, Single, Double, Semicolon, Bare };
        QStringList words;
        std::optional<QString> word;
        for (const QRegularExpressionMatch& match : piece.globalMatch(line)) {
            if (match.hasCaptured(Gap) || match.hasCaptured(Semicolon)) {
                m_characters += word.value_or("").size();
                if (m_characters > 2 * kMaxOptionFileBytes)
                    throw Error(Message("%1, line %2: its variables stand for too much text.", m_sourceName, m_line));
                if (word)
                    words << *std::exchange(word, std::nullopt);
                if (match.hasCaptured(Semicolon))
                    words << ";";
            } else if (!word && match.captured(Bare).startsWith(u'#')) {
                break;
            } else if (match.lastCapturedIndex() == 0) {
                throw Error(Message("%1, line %2: a quote is not closed.", m_sourceName, m_line));
            } else {
                word = word.value_or("") + match.captured(Single) + expanded(match.captured(Double))
                       + expanded(match.captured(Bare).replace("\\ ", " "));
                requireShort(*word);
            }
        }
        return words;
    }

    QString m_sourceName;
    qint64 m_line = 0;
    qint64 m_characters = 0;
    int m_options = 0;
    bool m_awaitsValue = false;
    QHash<QString, QString> m_variables{{"HOME", "~"}};
    std::vector<Options> m_commands{{}};
};

} // namespace

std::vector<Options> parseShellOptions(const QString& text, const QString& sourceName)
{
    return ScriptReader(sourceName).read(text);
}

} // namespace stoker::formats
