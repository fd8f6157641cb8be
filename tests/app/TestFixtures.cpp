#include "app/Models.h"
#include "app/Rig.h"
#include "workspace/Fixtures.h"

#include <QCryptographicHash>

using namespace stoker;

/// Workspaces that earlier versions wrote. They are never written again: a new format gets a new one.
class TestFixtures : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void format1OpensWholeAndResumes()
    {
        const test::Rig rig("quick-upscale");
        test::copyFolder(STOKER_SOURCE_DIR "/tests/fixtures/workspace-1", rig.workspace());
        const std::vector<RunSummary> runs = rig.library().runs();
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0].parent.value().name, "first");
        QCOMPARE(runs[1].state, RunState::Completed);

        const std::vector<CheckpointInfo> checkpoints = rig.library().verifyCheckpoints("first");
        QCOMPARE(std::ranges::count(checkpoints, Integrity::Intact, &CheckpointInfo::integrity), 3);
        QVERIFY(checkpoints.back().best);
        QCOMPARE(rig.losses("first").at(3), 0.020582638680934906);
        QCOMPARE(rig.history("branch").validations.size(), 2U);
        QCOMPARE(QCryptographicHash::hash(rig.exported("first"), QCryptographicHash::Sha256).toHex().left(16),
                 "c68a6f307bd8c209");
        const PreviewSample sample = rig.library().details("first").previewSamples.at(3);
        QCOMPARE(app::LoadedModel(rig.workspace(), {"first@best"}).preview(sample, {}).panels.size(), 4U);

        // The same samples and state give the same next loss, to within another machine's rounding.
        rig.train(app::ResumeRequest{"first@2", "again", {{"train.precision", "float32"}}});
        QVERIFY(std::abs(rig.losses("again").at(3) - rig.losses("first").at(3)) < 1e-4);
        QCOMPARE(rig.train(app::ResumeRequest{"first", {}, {{"train.steps", "6"}}}).end().step, 6);
    }
};

STOKER_TEST(TestFixtures)
#include "TestFixtures.moc"
