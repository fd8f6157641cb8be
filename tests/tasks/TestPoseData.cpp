#include "data/SampleMaker.h"
#include "formats/ImageFile.h"
#include "support/TestSupport.h"
#include "tasks/Opened.h"
#include "tasks/pose/ColourChanges.h"
#include "tasks/pose/FrameSet.h"
#include "tasks/pose/PoseSettings.h"
#include "tasks/pose/PoseTask.h"

#include <QDir>

#include <opencv2/imgproc.hpp>

using namespace stoker;

class TestPoseData : public QObject {
    Q_OBJECT

    std::unique_ptr<engine::Task> m_task = pose::makeTask();
    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& relative) const { return m_folder->filePath(relative); }

    [[nodiscard]] test::Opened open(const QString& relative, Assignments changes = {}) const
    {
        changes.insert(changes.begin(), {{"data.train", path(relative)},
                                         {"model.size", "64"},
                                         {"model.levels", "3"},
                                         {"validation.hold_out", "0"}});
        return {*m_task, changes};
    }

    [[nodiscard]] Findings faultsOf(const QString& relative) const
    {
        try {
            static_cast<void>(open(relative));
        } catch (const DataError& error) {
            return error.findings();
        }
        return {};
    }

    void edit(const QString& relative, const QByteArray& before, const QByteArray& after) const
    {
        test::writeFile(path(relative), test::readFile(path(relative)).replace(before, after));
    }

    /// Three frames that show objects 1, 2 and 5, of which the first and the last are for training.
    void writeLinemod(const QString& folder) const
    {
        QByteArray poses;
        QByteArray cameras;
        cv::Mat3b mask = cv::Mat3b::zeros(48, 64);
        mask({10, 20, 6, 9}).setTo(cv::Scalar::all(255));
        for (const QByteArray frame : {"0", "1", "2"}) {
            poses += frame + ":\n";
            for (const QByteArray object : {"1", "2", "5"})
                poses += "- cam_R_m2c: [1.0, 0, 0, 0, 1.004, 0, 0, 0, 1]\n  cam_t_m2c: [0, 0, 45" + frame
                         + "]\n  obj_bb: [1, 2, 3, 4]\n  obj_id: " + object + '\n';
            cameras += frame + ":\n  cam_K: [100, 0.0, 32, 0.0, 100, 24, 0.0, 0.0, 1.0]\n  depth_scale: 1.0\n";
            for (const char* kind : {"/rgb/000", "/mask/000"})
                test::writeFile(path(folder + kind + frame + ".png"), formats::encodePng(mask));
        }
        test::writeFile(path(folder + "/gt.yml"), poses);
        test::writeFile(path(folder + "/info.yml"), cameras);
        test::writeFile(path(folder + "/train.txt"), "0000\r\n\r\n0002");
        test::writeFile(path(folder + "/test.txt"), "0001\n");
        for (const char* name : {"01", "02", "05"})
            test::writeCube(path(QString("lm/models/obj_%1.ply").arg(name)), 100);
    }

    static pose::Instances instancesOf(const data::Dataset& set, qint64 item)
    {
        return pose::SeenFrame::of(set.load(item)).instances;
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        test::writeCube(path("bop/models/obj_000001.ply"), 100);
        test::writeScene(path("bop/train_real/000001"), 3);
    }

    void aBopSetIsSplitByItsFolders()
    {
        QCOMPARE(open("bop").data.validation->size(), 0);
        test::writeScene(path("bop/test/000007"), 2);
        const test::Opened opened = open("bop");
        QCOMPARE(opened.data.training->size(), 3);
        QCOMPARE(opened.data.validation->name(1), "test/000007/rgb/000001.png");
        QCOMPARE(m_task->openTestSet(opened.settings, {}).dataset->size(), 2);
        QCOMPARE(open("bop/test").data.training->size(), 2);
        QCOMPARE(opened.settings[pose::kTrainedCamera], "100, 100, 32, 24, 64, 48");
        QCOMPARE(instancesOf(*opened.data.training, 0).at(0).box().size(), cv::Size2d(25, 25));
        STOKER_REFUSES(open("bop/models"), "holds no scene");
    }

    void linemodLabelsOneObjectInEachScene()
    {
        writeLinemod("lm/data/01");
        writeLinemod("lm/data/02");
        STOKER_CONTAINS(open("lm").messages, "The paper trains a model for each");
        const test::Opened opened = open("lm", {{"data.objects", "Benchvise"}});
        QCOMPARE(opened.settings[pose::kObjectIds], QStringList{"2"});
        QCOMPARE(opened.data.training->size(), 2);
        QCOMPARE(opened.data.validation->name(0), "data/02/rgb/0001.png");
        const pose::Instances instances = instancesOf(*opened.data.training, 1);
        QCOMPARE(instances.size(), 1U);
        QCOMPARE_LT(cv::norm(instances[0].pose.matrix - pose::Pose(cv::Matx33d::eye(), {0, 0, 452}).matrix), 1e-9);
        QCOMPARE(cv::Rect(instances[0].box()), cv::Rect(10, 20, 5, 8));
        STOKER_REFUSES(open("lm", {{"data.objects", "kettle"}}), "“kettle”");
        STOKER_REFUSES(open("lm", {{"data.objects", "9"}}), "objects 9");
    }

    void occlusionTakesValidPosesAndMergedMasks()
    {
        writeLinemod("lm/data/02");
        cv::Mat3b merged = cv::Mat3b::zeros(48, 64);
        merged({2, 2, 5, 5}).setTo(cv::Scalar::all(21));
        merged({40, 30, 24, 18}).setTo(cv::Scalar::all(106));
        for (const QByteArray frame : {"0", "1", "2"}) {
            test::writeFile(path("lm/data/02/merged_masks/000" + frame + ".png"), formats::encodePng(merged));
            test::writeFile(path("lm/data/02/valid_poses/ape/" + frame + ".txt"),
                            "rotation:\n1 0 0\ncenter:\n0 0 1\n" + frame + '\n');
        }
        test::writeFile(path("lm/data/02/valid_poses/can/0.txt"), "center:\n0 0 1\n2");
        const test::Opened opened = open("lm");
        STOKER_CONTAINS(opened.messages, "Occlusion layout");
        QCOMPARE(opened.settings[pose::kObjectIds], (QStringList{"1", "5"}));
        QCOMPARE(instancesOf(*opened.data.training, 0).size(), 1U);
        QCOMPARE(cv::Rect(instancesOf(*opened.data.training, 1).at(1).box()), cv::Rect(40, 30, 23, 17));
        STOKER_CONTAINS(open("lm", {{"data.objects", "2"}}).messages, "Linemod_preprocessed layout");
    }

    void aFrameWithoutAPoseIsNamed()
    {
        edit("bop/train_real/000001/scene_gt.json", "\"1\":", "\"8\":");
        const test::Opened opened = open("bop");
        STOKER_CONTAINS(opened.messages, "000001.png has no pose");
        STOKER_CONTAINS(opened.messages, "have no picture");
        QCOMPARE(opened.data.skipped, 1);
    }

    void aPoseOutsideItsImageIsNamed()
    {
        const QByteArray turn = R"([{"obj_id": 1, "cam_R_m2c": [[1, 0, 0], [0, 1, 0], [0, 0, 1]], "cam_t_m2c": )";
        test::writeFile(path("bop/train_real/000001/scene_gt.json"), R"({"0": )" + turn + R"([900, 0, 450]}], "1": )"
                                                                         + turn + R"([0, 0, -450]}], "000002": )" + turn
                                                                         + R"(["160", 0, 450]}]})");
        const test::Opened opened = open("bop");
        STOKER_CONTAINS(opened.messages, "000000.png projects outside the image, at pixel (232; 24)");
        STOKER_CONTAINS(opened.messages, "000001.png projects outside the image, behind the camera");
        QCOMPARE(opened.data.training->size(), 1);
    }

    void aMissingMeshIsNamedWithAWayRound()
    {
        edit("bop/train_real/000001/scene_gt.json", "1}],\"1\"", "4}],\"1\"");
        const Finding fault = faultsOf("bop").at(0);
        STOKER_REFUSES(open("bop"), "obj_000004.ply");
        STOKER_CONTAINS(fault.message.text(), "obj_000004.ply is not in " + path("bop/models"));
        QCOMPARE(open("bop", fault.fixes.at(0).changes).data.training->size(), 2);
    }

    void metresAreRefusedUntilTheyAreDeclared()
    {
        test::writeCube(path("bop/models/obj_000001.ply"), 0.1);
        test::writeFile(
            path("bop/train_real/000001/scene_gt.json"),
            R"({"0": [{"obj_id": 1, "cam_R_m2c": [1, 0, 0, 0, 1, 0, 0, 0, 1], "cam_t_m2c": [0, 0, 0.45]}]})");
        Assignments fixes;
        for (const Finding& fault : faultsOf("bop")) {
            if (fault.message.text().contains("looks like metres"))
                fixes.push_back(fault.fixes.at(0).changes.at(0));
        }
        QCOMPARE(fixes.size(), 2U);
        QCOMPARE(cv::Rect(instancesOf(*open("bop", fixes).data.training, 0).at(0).box()).size(), cv::Size(25, 25));
    }

    void whatIsNoPoseOrCameraIsNamed()
    {
        edit("bop/train_real/000001/scene_gt.json", "\"2\":[{\"cam_R_m2c\":[1,", "\"2\":[{\"cam_R_m2c\":[-1,");
        STOKER_CONTAINS(open("bop").messages, "frame 2 cannot be used: cam_R_m2c");
        edit("bop/train_real/000001/scene_gt.json", "450", "null");
        STOKER_REFUSES(open("bop"), "cam_t_m2c must be 3 numbers");
        edit("bop/train_real/000001/scene_gt.json", "null", "450");
        edit("bop/train_real/000001/scene_camera.json", "[100,0,32,0,100,24,0,0,1]", "[100,0,0,0,100,0,32,24,1]");
        STOKER_CONTAINS(faultsOf("bop").at(0).message.text(), "cam_K of frame 0");
        QVERIFY(QFile::remove(path("bop/train_real/000001/scene_camera.json")));
        STOKER_CONTAINS(faultsOf("bop").at(0).message.text(), "which camera");
        test::writeFile(path("bop/camera.json"), R"({"fx": 90, "fy": 91, "cx": 30, "cy": 20})");
        QCOMPARE(open("bop").settings[pose::kTrainedCamera], "90, 91, 30, 20, 64, 48");
    }

    void aCameraForOtherPicturesIsNamed()
    {
        QCOMPARE(open("bop", {{"data.camera", "100.5,101,32,24"}}).settings[pose::kTrainedCamera],
                 "100.5, 101, 32, 24, 64, 48");
        STOKER_CONTAINS(open("bop", {{"data.camera", "100, 100, 50, 38"}}).messages,
                        "is 64×48, but its camera has its centre at (50; 38)");
        test::writeScene(path("bop/train_real/000002"), 8);
        STOKER_REFUSES(open("bop", {{"data.camera", "100, 100, 128, 96"}}), "11 of the 11 poses project outside");
        STOKER_REFUSES(open("bop", {{"data.camera", "100, 100, x, 24"}}), "must be fx, fy, cx and cy");
    }

    void aChangedPoseIsAnotherItemToTheCache()
    {
        const QByteArray before = open("bop").data.training->annotation(0);
        edit("bop/train_real/000001/scene_gt.json", "450", "450.01");
        QVERIFY(open("bop").data.training->annotation(0) != before);
    }

    void augmentedPosesAndBoxesStayOnTheirObjects()
    {
        const test::Opened opened = open("bop", {{"model.size", "128"}, {"data.colour_changes", "0"}});
        data::SampleMaker maker(opened.data.training, 1);
        std::set<int> angles;
        for (qint64 number = 0; number < 40; ++number) {
            const data::Tensors sample = maker.make(number);
            const pose::View view = pose::viewOfSample(sample);
            const pose::Instance taught = pose::taughtBy(sample, opened.settings).at(0);
            cv::Mat1b light;
            cv::inRange(view.image, cv::Scalar::all(160), cv::Scalar::all(255), light);
            QCOMPARE_GT(pose::overlap(taught.box(), cv::Rect2d(cv::boundingRect(light)) - cv::Size2d(1, 1)), 0.88);
            pose::Camera unpadded = view.camera;
            unpadded.size = {128, 96};
            const pose::Instance face{
                .outline = pose::silhouette({{-50, -50, -50}, {50, -50, -50}, {50, 50, -50}, {-50, 50, -50}},
                                            taught.pose, unpadded)};
            QCOMPARE_GT(pose::overlap(face.box(), taught.box()), 0.88);
            angles.insert(cvRound(taught.pose.rvec()[2]));
        }
        QCOMPARE_GE(angles.size(), 6U);
    }

    void everyColourChangeChangesACopy()
    {
        const cv::Mat picture = formats::readImage(path("bop/train_real/000001/rgb/000000.png")) * 0.9;
        const cv::Mat kept = picture.clone();
        Random random(1, RandomStream::Sample, 0);
        for (int kind = 0; kind < pose::kColourChangeKinds; ++kind) {
            const cv::Mat result = pose::changed(picture, static_cast<pose::ColourChange>(kind), 14, random);
            QCOMPARE(cv::norm(result, picture) > 0, kind > 0);
            QCOMPARE(cv::norm(picture, kept), 0);
        }
    }
};

STOKER_TEST(TestPoseData)
#include "TestPoseData.moc"
