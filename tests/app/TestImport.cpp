#include "app/Import.h"
#include "app/Recipes.h"
#include "support/TestSupport.h"

#include <QFileInfo>

using namespace stoker;

class TestImport : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QByteArray m_script = test::readFile(STOKER_SOURCE_DIR "/tests/fixtures/import/train_srgan.sh");
    QByteArray m_yaml = test::readFile(STOKER_SOURCE_DIR "/tests/fixtures/import/finetune.yml");

    app::ImportedRecipe imported(const QByteArray& text)
    {
        return app::importRecipe(test::writeFile(m_folder.filePath("options/theirs"), text),
                                 m_folder.filePath("mine.toml"), IfExists::Replace);
    }

    Settings settingsFrom(const QByteArray& text) { return app::findRecipe(imported(text).request.recipe).settings; }

    QString toldOf(const QByteArray& text, const QString& option)
    {
        for (const Finding& finding : imported(text).findings) {
            if (finding.field == option)
                return toKey(finding.severity) + u' ' + finding.message.text();
        }
        return {};
    }

    static void compare(const Settings& settings, const QString& expected)
    {
        for (const QString& assignment : expected.split("; ")) {
            const QString key = assignment.section(u'=', 0, 0);
            QCOMPARE(key + u'=' + toText(settings.find(key).value()), assignment);
        }
    }

private Q_SLOTS:
    void initTestCase() { test::writeFile(m_folder.filePath("data/large/a.png"), {}); }

    void eitherVersionOfDeepFillBecomesARecipe()
    {
        const QByteArray second = test::readFile(STOKER_SOURCE_DIR "/tests/fixtures/import/inpaint_v2.yml");
        const QString list = test::writeFile(m_folder.filePath("data/mine/train.flist"), {});
        compare(settingsFrom(second), "model.network=deepfill-v2; model.size=128; model.size_across=192; "
                                      "data.box_height=0.5; data.box_width=0.25; "
                                      "data.box_shrink_width=0.5; data.box_margin_height=0.0625; data.fit=crop; "
                                      "train.batch=12; train.steps=200000; loss.l1=2; loss.adversarial=0.5; "
                                      "checkpoint.every_steps=3000; train.critic_updates=1; data.train="
                                          + list);
        for (const Finding& finding : imported(second).findings)
            QVERIFY2(!finding.message.text().contains("no such setting"), qPrintable(finding.message.text()));
        STOKER_CONTAINS(toldOf(QByteArray(second).replace("guided: False", "guided: True"), "guided"), "warning");
        compare(settingsFrom(QByteArray(second).replace("128, 192", "218, 178")),
                "model.size=216; model.size_across=176");
        STOKER_REFUSES(imported(QByteArray(second).replace("sngan", "lsgan")), "line 7");

        compare(settingsFrom("GAN: 'wgan_gp'\nIMG_SHAPES: [256, 256, 3]\nL1_LOSS_ALPHA: 1.5\nAE_LOSS: "
                             "False\nWGAN_GP_LAMBDA: 5\nSPATIAL_DISCOUNTING_GAMMA: 0.99\n"),
                "model.network=deepfill-v1; loss.l1_box=1.5; loss.l1_known=0; loss.l1=0; loss.gradient_penalty=5; "
                "loss.discount=0.99; train.critic_updates=5");
    }

    void aScriptBecomesARecipe()
    {
        compare(
            settingsFrom(m_script),
            "model.network=srresnet; model.depth=5; train.batch=8; data.crop=64; data.augment=false; loss.mse=0; "
            "loss.perceptual=2; "
            "loss.perceptual_layers=vgg22; loss.adversarial=0.002; optimizer.learning_rate=3e-04; optimizer.beta1=0.8; "
            "schedule.decay_every=100000; schedule.decay_factor=0.5; schedule.stair=false; train.steps=200000; "
            "checkpoint.every_steps=5000; "
            "data.train="
                + m_folder.filePath("data/large") + "; data.inputs=" + m_folder.filePath("options/data/small ones"));
        for (const Finding& finding : imported(m_script).findings)
            QVERIFY2(!finding.message.text().contains("no such setting"), qPrintable(finding.message.text()));
        STOKER_CONTAINS(toldOf(m_script, "--queue_thread"), "(line 21): Dropped");
        STOKER_CONTAINS(toldOf(m_script, "--input_dir_LR"), "does not exist");
        compare(settingsFrom("python main.py --task SRResnet --perceptual_mode=MSE --max_epoch 3 --stair"),
                "loss.mse=12; loss.adversarial=0; train.epochs=3; train.steps=0; schedule.stair=true");
    }

    void aCheckpointIsExplained()
    {
        STOKER_CONTAINS(toldOf(m_script, "--checkpoint"),
                        "cannot be read. With --pre_trained_model True, it meant Load weights");
        STOKER_CONTAINS(toldOf(QByteArray(m_script).replace("model True", "model False"), "--checkpoint"),
                        "it meant Resume");
    }

    void aScriptMayBePastedAnyhow_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* name, const char* from, const char* to) {
            QTest::newRow(name) << QByteArray(from) << QByteArray(to);
        };
        row("no backslashes", " \\\n", "\n");
        row("one line", " \\\n", " ");
        row("backslashes in one line", " \\\n", " \\ ");
        row("no space before a backslash", " \\\n", "\\\n");
        row("spaces after backslashes", "\\\n", "\\  \n");
        row("CRLF", "\n", "\r\n");
        row("blank lines", " \\\n", "\n\n");
        row("comments", " \\\n", " # it's --task x\n");
        row("carets", " \\\n", " ^\n");
        row("long dashes", "--", "—");
        row("a negated switch", "--flip False", "--noflip");
        row("equals", "--batch_size 8", "--batch_size=8");
        row("equals and spaces", "--batch_size 8", "--batch_size = 8");
        row("an exponent", "200000", "2e5");
        row("a redirection", "freq 5000", "freq 5000 2>&1 | tee --append log");
        row("a test before it", "OUT=./experiment", "python main.py --mode test --task SRResnet");
    }

    void aScriptMayBePastedAnyhow()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QCOMPARE(settingsFrom(QByteArray(m_script).replace(from, to)), settingsFrom(m_script));
    }

    void aScriptIsNeverRun()
    {
        const QByteArray mark = m_folder.filePath("ran").toUtf8();
        std::ignore = imported("touch " + mark + '\n' + m_script + "--output_dir \"$(touch " + mark + ")\"");
        QVERIFY(!QFileInfo::exists(mark));
    }

    void aYamlFileBecomesARecipe()
    {
        compare(settingsFrom(m_yaml),
                "model.network=compact; model.width=48; model.depth=8; model.scale=2; data.crop=192; train.batch=6; "
                "train.seed=7; "
                "data.degradation=real-esrgan; degradation.first.resize_range=0.5, 1.5; "
                "degradation.second.jpeg_quality=60, 90; "
                "degradation.second.blur_sigma=0.2, 1; degradation.second.blur_chance=0.25; degradation.sharpen=true; "
                "loss.l1=0; "
                "loss.charbonnier=0.5; loss.perceptual=0.75; loss.perceptual_layers=esrgan; loss.adversarial=0.1; "
                "discriminator.width=32; "
                "optimizer.discriminator_factor=2; optimizer.ema_decay=0.99; schedule.milestones=50000, 80000; "
                "train.steps=100000; checkpoint.every_steps=5000");
        QCOMPARE(imported(m_yaml).request.loadDiscriminator, m_folder.filePath("options/models/d.pth"));
        STOKER_CONTAINS(toldOf(m_yaml, "train.gan_opt.gan_type"), "warning");
        STOKER_CONTAINS(toldOf(m_yaml, "datasets.train.betap_range"), "as with 1, 2");
        STOKER_CONTAINS(toldOf(m_yaml + "novel: 1", "novel"), "no such setting");
        QCOMPARE(toldOf(m_yaml, "datasets.train.kernel_prob"), "");
        QCOMPARE(settingsFrom("```yaml\n" + QByteArray(m_yaml).replace("  ", "\u00a0 ") + "```"), settingsFrom(m_yaml));
    }

    void mistakesAreNamedWithTheirLine()
    {
        STOKER_REFUSES(imported(QByteArray(m_script).replace("size 8", "size eight")), "line 15, --batch_size");
        STOKER_REFUSES(imported(QByteArray(m_script).replace("ones/\"", "ones/")), "line 13: a quote");
        STOKER_REFUSES(imported(QByteArray(m_yaml).replace("SRVGGNetCompact", "SwinIR")), "no network “SwinIR”");
        STOKER_REFUSES(imported(QByteArray(m_yaml).replace("  num_conv", "\tnum_conv")), "line 30");
        STOKER_REFUSES(imported("network_g: &a\n  b: *a"), "nests");
        STOKER_REFUSES(imported("network_g: " + QByteArray(100'000, '[')), "line 1");
        STOKER_REFUSES(
            imported("a: &a " + QByteArray(100'000, 'x') + "\nnetwork_g: [" + QByteArray("*a, ").repeated(5000) + ']'),
            "aliases");
        STOKER_REFUSES(
            imported("b=" + QByteArray(4000, 'x') + "\nmain.py --max_iter" + QByteArray(" $b").repeated(100'000)),
            "variables");
        STOKER_REFUSES(imported("Dear diary, it's late."), "not a file that Stoker imports");
        std::ignore = imported(m_yaml);
        const QString recipe = test::writeFile(m_folder.filePath("mine.toml"), "# edited");
        STOKER_REFUSES(app::importRecipe(m_folder.filePath("options/theirs"), recipe, IfExists::Fail),
                       "exists already");
    }
};

STOKER_TEST(TestImport)
#include "TestImport.moc"
