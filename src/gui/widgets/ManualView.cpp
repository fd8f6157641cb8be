#include "gui/widgets/ManualView.h"

#include "gui/style/Theme.h"

#include <QEvent>
#include <QFile>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include <numeric>

namespace stoker::gui {
namespace {

constexpr double kWidestPicture = 720;

/// As Markdown's hosts make one of a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(QStringLiteral(R"([^\w\- ])"),
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void dressBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 20);
        format.setBottomMargin(6);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(colors().window);
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

void dressSpan(QTextDocument* document, const QTextBlock& block, const QTextLayout::FormatRange& span)
{
    QTextCharFormat format = span.format;
    if (format.isImageFormat()) {
        format.setProperty(QTextFormat::ImageWidth, kWidestPicture);
    } else if (!format.anchorHref().isEmpty()) {
        format.setForeground(colors().accent);
    } else if (format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
        format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
        format.setFontPointSize(scaledFont(kSmallText).pointSizeF());
    } else {
        return;
    }
    QTextCursor cursor(document);
    cursor.setPosition(block.position() + span.start);
    cursor.setPosition(cursor.position() + span.length, QTextCursor::KeepAnchor);
    cursor.setCharFormat(format);
}

qsizetype longestWordIn(const QTextTableCell& cell)
{
    qsizetype longest = 0;
    for (const QString& word : cell.firstCursorPosition().block().text().split(u' '))
        longest = std::max(longest, word.size());
    return longest;
}

/// Qt gives the same to every column that has one long cell. Here each gets room for its longest word, and a share of
/// the rest.
QList<QTextLength> columnWidthsOf(const QTextTable& table)
{
    constexpr double kLettersInLine = 100;
    constexpr qsizetype kPaddingLetters = 3;
    QList<double> least;
    QList<double> weights;
    for (int column = 0; column < table.columns(); ++column) {
        double letters = 0;
        qsizetype longest = 0;
        for (int row = 0; row < table.rows(); ++row) {
            const QTextTableCell cell = table.cellAt(row, column);
            letters += cell.lastPosition() - cell.firstPosition();
            longest = std::max(longest, longestWordIn(cell));
        }
        least << static_cast<double>(longest + kPaddingLetters);
        weights << letters;
    }
    const double needed = std::reduce(least.cbegin(), least.cend());
    const double rest = std::max(kLettersInLine - needed, 0.0);
    const double weight = std::reduce(weights.cbegin(), weights.cend(), 1.0);
    QList<QTextLength> widths;
    for (int column = 0; column < table.columns(); ++column)
        widths << QTextLength(QTextLength::PercentageLength,
                              100 * (least[column] + rest * weights[column] / weight) / (needed + rest));
    return widths;
}

void dressTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(colors().border);
    format.setCellSpacing(0);
    format.setColumnWidthConstraints(columnWidthsOf(table));
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

ManualView::ManualView(QWidget* parent)
    : QTextBrowser(parent)
{
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    document()->setDocumentMargin(20);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        dress();
        if (!document()->isLayoutEnabled())
            document()->setLayoutEnabled(true);
        scrollToAnchor(url.fragment());
    });
}

QUrl ManualView::urlOf(const QString& page)
{
    return {QStringLiteral("qrc:/manual/") + page};
}

QString ManualView::markdownOf(const QUrl& url)
{
    QFile file(u':' + url.path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

std::vector<ManualView::Page> ManualView::contents()
{
    static const QRegularExpression row(QStringLiteral(R"(^\| \[(.+?)\]\((docs/.+?)\))"),
                                        QRegularExpression::MultilineOption);
    std::vector<Page> pages{{QStringLiteral("Stoker"), urlOf(QStringLiteral("README.md"))}};
    for (const QRegularExpressionMatch& match : row.globalMatch(markdownOf(pages.front().url)))
        pages.push_back({match.captured(1), urlOf(match.captured(2))});
    return pages;
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::MarkdownResource)
        return resource;
    // Until the page is dressed. Qt would lay a table out again for each of its cells.
    document()->setLayoutEnabled(false);
    // Qt gives the first cell of a table the format of a block of code before it.
    return resource.toString().replace(QStringLiteral("```\n\n|"), QStringLiteral("```\n\n\u00a0\n\n|"));
}

void ManualView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        dress();
    QTextBrowser::changeEvent(event);
}

void ManualView::dress()
{
    QTextCursor edit(document());
    edit.beginEditBlock(); // One layout for all of it.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& span : block.textFormats())
            dressSpan(document(), block, span);
        dressBlock(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            dressTable(*table);
    }
    edit.endEditBlock();
}

} // namespace stoker::gui
