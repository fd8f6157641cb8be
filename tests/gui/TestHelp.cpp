#include "gui/Desk.h"
#include "gui/widgets/ManualView.h"

#include <QtWidgets>

using namespace stoker;

class TestHelp : public QObject {
    Q_OBJECT

    static QList<QTextCharFormat> formatsOf(const QTextDocument& document)
    {
        QList<QTextCharFormat> formats;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& span : block.textFormats())
                formats << span.format;
        }
        return formats;
    }

private Q_SLOTS:
    void everyLinkAndPictureIsThere()
    {
        gui::ManualView view;
        QSet<QUrl> places;
        QList<QUrl> wanted;
        for (const auto& [title, page] : gui::ManualView::contents()) {
            view.setSource(page);
            QVERIFY2(view.document()->characterCount() > 500, qPrintable(title));
            for (const QTextCharFormat& format : formatsOf(*view.document())) {
                for (const QString& anchor : format.anchorNames())
                    places << page.resolved(QUrl('#' + anchor));
                if (format.isImageFormat())
                    wanted << page.resolved(format.toImageFormat().name());
                else if (!format.anchorHref().isEmpty() && QUrl(format.anchorHref()).isRelative())
                    wanted << page.resolved(format.anchorHref());
            }
        }
        QVERIFY(wanted.size() > 100);
        QStringList broken;
        for (const QUrl& url : wanted) {
            if (url.hasFragment() ? !places.contains(url) : !QFile::exists(':' + url.path()))
                broken << url.toString();
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void anOpenManualFollowsTheLanguage()
    {
        test::Desk desk;
        desk.chooseInMenu("Manual");
        QVERIFY(desk.find<gui::ManualView>("manualView").toPlainText().startsWith("Stoker"));
        desk.chooseInMenu("Deutsch");
        QCOMPARE(desk.find<QLineEdit>("manualSearch").placeholderText(), "Suchen");
        desk.chooseInMenu("English");
    }

    void helpOpensAtItsPlaceAndSearches()
    {
        test::Desk desk;
        desk.chooseInMenu("Keys");
        auto& view = desk.find<gui::ManualView>("manualView");
        auto& contents = desk.find<QListWidget>("manualContents");
        QCOMPARE(contents.currentIndex().data(), "The window");
        QVERIFY(view.verticalScrollBar()->value() > view.height());

        desk.type("manualSearch", "chaiNNer");
        QVERIFY(contents.currentItem()->isHidden());
        QTest::keyClick(&desk.find<QLineEdit>("manualSearch"), Qt::Key_Return);
        QCOMPARE(view.textCursor().selectedText(), "chaiNNer");
        view.backward();
        QCOMPARE(contents.currentIndex().data(), "The window");
        for (const QString item : {"A first run", "Why is it slow?"}) {
            desk.chooseInMenu(item);
            QVERIFY(view.toPlainText().startsWith(item));
        }
        desk.chooseInMenu("Manual");
        QVERIFY(view.toPlainText().startsWith("Why is it slow?"));
    }
};

STOKER_TEST(TestHelp)
#include "TestHelp.moc"
