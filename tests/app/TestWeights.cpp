#include "app/Examination.h"
#include "app/Models.h"
#include "app/Rig.h"
#include "engine/TrainingState.h"
#include "formats/TorchFile.h"

#include <QDir>
#include <QRegularExpression>

#include <span>

using namespace stoker;
using formats::StoredTensors;
using test::Rig;

namespace {

StoredTensors networkIn(const Rig& rig, const QString& run, qint64 step, const std::string& network)
{
    const QString path = QString("%1/runs/%2/checkpoints").arg(rig.workspace(), run);
    const QString file =
        QDir(path).entryList(QDir::Files).filter(QRegularExpression(QString("^0*%1\\.").arg(step))).at(0);
    return engine::below("model." + network + '.', formats::readSafetensors(path + u'/' + file).tensors);
}

QByteArray bytesOfAll(const StoredTensors& tensors)
{
    return formats::toTorchFile("all", tensors);
}

/// A request that leaves the network to its weights.
app::NewRunRequest startingFrom(const Rig& rig, const QString& name, const QString& weights,
                                const Assignments& more = {})
{
    app::NewRunRequest request = rig.request(name, 2);
    std::erase_if(request.changes, [](const Assignment& change) {
        return change.key.startsWith("model.") || change.key.startsWith("discriminator.")
               || change.key.endsWith("rate");
    });
    request.changes.insert(request.changes.end(), more.begin(), more.end());
    request.loadWeights = weights;
    return request;
}

} // namespace

class TestWeights : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPthFileTellsItsNetwork_data()
    {
        QTest::addColumn<QString>("network");
        QTest::addColumn<QString>("scale");
        for (const auto& [network, scale] : {std::pair{"compact", "3"},
                                             {"srresnet", "1"},
                                             {"srresnet", "4"},
                                             {"msrresnet", "3"},
                                             {"rrdbnet", "1"},
                                             {"rrdbnet", "2"}})
            QTest::addRow("%s x%s", network, scale) << network << scale;
    }

    void aPthFileTellsItsNetwork()
    {
        QFETCH(const QString, network);
        QFETCH(const QString, scale);
        const Rig rig("compact");
        rig.train(rig.request("source", 1, {{"model.network", network}, {"model.scale", scale}, {"model.depth", "2"}}));
        app::LoadedModel source(rig.workspace(), {"source"});
        const QString file = source.exportWeights(rig.path("model.pth"));
        QCOMPARE(app::LoadedModel(rig.workspace(), {file}).description().text(), source.description().text());
        STOKER_CONTAINS(rig.train(startingFrom(rig, "next", file)).messages(), "optimizer.learning_rate=1e-04");
        QCOMPARE(bytesOfAll(networkIn(rig, "next", 0, "generator")),
                 bytesOfAll(networkIn(rig, "source", 1, "generator")));
    }

    void aRecipeFileKeepsWhatItStates()
    {
        const Rig rig("compact");
        rig.train(rig.request("source", 1));
        app::NewRunRequest request = startingFrom(rig, "next", "source");
        request.recipe = test::writeFile(rig.path("mine.toml"), "task = 'upscale'\nmodel.scale = 2");
        STOKER_CONTAINS(rig.attempt(request).messages(), "They were made with model.scale=4;");
    }

    void rrdbNetIsReadInEverySpelling_data()
    {
        QTest::addColumn<QStringList>("renames");
        QTest::addColumn<QString>("scale");
        const QStringList old{R"(^body\.(\d)\.rdb(\d)\.conv(\d)=model.1.sub.\1.RDB\2.conv\3.0)", "conv_first=model.0",
                              "conv_body=model.1.sub.2", "conv_up1=model.3", "conv_up2=model.6"};
        QTest::newRow("BSRGAN") << QStringList{R"(^body\.(\d)\.rdb=RRDB_trunk.\1.RDB)", "conv_body=trunk_conv",
                                               "conv_up=upconv", "conv_hr=HRconv"}
                                << "4";
        QTest::newRow("ESRGAN") << old + QStringList{"conv_hr=model.8", "conv_last=model.10"} << "4";
        QTest::newRow("ESRGAN x2") << old + QStringList{"conv_hr=model.5", "conv_last=model.7"} << "2";
        QTest::newRow("ESRGAN x1") << old + QStringList{"conv_hr=model.2", "conv_last=model.4"} << "1";
    }

    void rrdbNetIsReadInEverySpelling()
    {
        QFETCH(const QStringList, renames);
        QFETCH(const QString, scale);
        const Rig rig("compact");
        rig.train(rig.request("source", 1,
                              {{"model.network", "rrdbnet"},
                               {"model.scale", scale},
                               {"model.depth", "2"},
                               {"model.unshuffle", "false"}}));
        StoredTensors renamed;
        for (const auto& [key, tensor] : networkIn(rig, "source", 1, "generator")) {
            QString name = key;
            for (const QString& rename : renames)
                name.replace(QRegularExpression(rename.section(u'=', 0, 0)), rename.section(u'=', 1));
            renamed["module." + name] = tensor;
        }
        rig.train(
            startingFrom(rig, "next", test::writeFile(rig.path("old.pth"), formats::toTorchFile("my_net", renamed))));
        QCOMPARE(bytesOfAll(networkIn(rig, "next", 0, "generator")),
                 bytesOfAll(networkIn(rig, "source", 1, "generator")));
    }

    void weightsAreFoundUnderAnotherTrainersWrapper()
    {
        const Rig rig("quick-upscale");
        rig.train(rig.request("source", 2));
        const QByteArray weights = rig.exported("source");
        formats::TensorFile foreign;
        for (const formats::TensorFile own =
                 formats::readSafetensors(test::writeFile(rig.path("own.safetensors"), weights));
             const auto& [key, tensor] : own.tensors) {
            foreign.tensors["params_ema.module." + key] = tensor;
            foreign.tensors["params.module." + key] = {tensor.type, tensor.shape, QByteArray(tensor.bytes.size(), 0)};
        }
        app::NewRunRequest request = rig.request("next", 1);
        formats::writeSafetensors(request.loadWeights = rig.path("foreign.safetensors"), foreign, IfExists::Fail);
        STOKER_CONTAINS(rig.train(request).messages(), "under “params_ema.module.”");
        QCOMPARE(rig.exported("next@0"), weights);

        request.name = "deeper";
        request.changes.push_back({"model.depth", "2"});
        STOKER_CONTAINS(rig.attempt(request).messages(), "matching tensors: 6 of 11");
    }

    void aBackboneAloneIsNotFineTuned()
    {
        const Rig rig("efficientpose");
        rig.train(rig.request("source", 1, {{"model.backbone_width", "0"}, {"model.backbone_depth", "0"}}));
        const StoredTensors whole =
            formats::readAnyTensorFile(rig.load("source").exportWeights(rig.path("whole.pth"))).tensors;
        StoredTensors backbone;
        for (const auto& [key, tensor] : engine::below("backbone.", whole))
            backbone["features." + key] = tensor;
        const QString file = test::writeFile(rig.path("backbone.pth"), formats::toTorchFile({}, backbone));
        const QString said =
            rig.train(startingFrom(rig, "next", file, {{"model.size", "128"}, {"model.levels", "3"}})).messages();
        STOKER_CONTAINS(said, "holds a backbone");
        QVERIFY2(!said.contains("lower rate"), qPrintable(said));
    }

    void aDetectorKeepsItsRunsThreshold()
    {
        const Rig rig("quick-pose");
        rig.train(rig.request("run", 1, {{"detection.least_score", "0.001"}}));
        const PreviewSample sample = rig.library().details("run").previewSamples.at(0);
        const auto found = [&](const Assignments& changes) {
            return rig.load("run", changes).preview(sample, {}).table.value_or(Table()).rows.size();
        };
        QVERIFY(found({}) > 0);
        QCOMPARE(found({{"detection.least_score", "0.5"}}), 0U);
    }

    void aRunKeepsItsNameFromABaseline()
    {
        const Rig rig("quick-upscale");
        QCOMPARE(rig.load("telea").task(), "inpaint");
        rig.train(rig.request("telea", 1));
        QCOMPARE(rig.load("telea").task(), "upscale");
    }

    void averagedWeightsAreTakenAndLabelled()
    {
        const Rig rig("compact");
        rig.train(rig.request("run", 3));
        formats::TensorFile both;
        for (const auto& [wrapper, step] : {std::pair{"params.", 0}, {"params_ema.", 3}}) {
            for (const auto& [key, tensor] : networkIn(rig, "run", step, "generator"))
                both.tensors[wrapper + key] = tensor;
        }
        formats::writeSafetensors(rig.path("both"), both, IfExists::Fail);
        app::LoadedModel averaged(rig.workspace(), {rig.path("both")});
        QCOMPARE(averaged.description().text(), "Compact ×4, averaged weights");
        QCOMPARE(test::readFile(averaged.exportWeights(rig.path("a.pth"))),
                 formats::toTorchFile("params_ema", networkIn(rig, "run", 3, "generator")));
        app::LoadedModel raw(rig.workspace(), {.model = rig.path("both"), .weights = app::WeightChoice::Raw});
        QCOMPARE(test::readFile(raw.exportWeights(rig.path("a.pth"))),
                 formats::toTorchFile("params", networkIn(rig, "run", 0, "generator")));
        STOKER_REFUSES(app::LoadedModel(rig.workspace(), {rig.path("a.pth")}).exportWeights(rig.path("a.pth")),
                       "another name");
    }

    void otherNetworksAreRefusedByName()
    {
        const Rig rig("compact");
        const auto fileWith = [&](const QString& key) {
            return test::writeFile(rig.path("other.pth"),
                                   formats::toTorchFile("params", {{key, {.shape = {1}, .bytes = "1234"}}}));
        };
        STOKER_REFUSES(app::LoadedModel(rig.workspace(), {fileWith("before_RG.1.weight")}), "does not have: DAT");
        rig.train(rig.request("whole", 1));
        StoredTensors part = networkIn(rig, "whole", 1, "generator");
        part.erase("body.2.bias");
        STOKER_REFUSES(app::LoadedModel(rig.workspace(), {test::writeFile(rig.path("part.pth"), bytesOfAll(part))}),
                       "missing tensors: 1 (such as body.2.bias)");
        STOKER_REFUSES(app::LoadedModel(rig.workspace(), {fileWith("fc.weight")}), "such as fc.weight");
        STOKER_CONTAINS(rig.attempt(startingFrom(rig, "run", fileWith("block_1.c1_r.sk.weight"))).messages(), "SPAN");
        STOKER_CONTAINS(rig.attempt(startingFrom(rig, "run", fileWith("fc.weight"))).messages(),
                        "matching tensors: 0 of 53");
    }

    void publishedWeightsScoreAsElsewhere()
    {
        STOKER_REQUIRE_DATA(data, "");
        const auto psnrOf = [&](const QString& name) {
            return app::LoadedModel(QDir::homePath(), {data + "/weights/" + name})
                .evaluate({{"data.train", data + "/sr/Set5/HR"}}, [](const app::SampleScores&) {}, {})
                .scores.at("psnr");
        };
        QCOMPARE_LT(std::abs(psnrOf("realesr-animevideov3.pth") - 28.2326), 0.02);
        QCOMPARE_LT(std::abs(psnrOf("2x_StarSample_V1.0.pth") - 30.6051), 0.02);
    }

    void aGanTakesTheNetworksThatItsSourceHas()
    {
        const Rig rig("srgan");
        rig.train(rig.request("plain", 3, {{"loss.adversarial", "0"}}));
        const QString told = rig.train(startingFrom(rig, "gan", "plain", {{"discriminator.width", "4"}})).messages();
        STOKER_CONTAINS(told, "The discriminator starts afresh");
        QVERIFY(networkIn(rig, "gan", 0, "generator").contains("trunk.2.running_var"));
        QCOMPARE(bytesOfAll(networkIn(rig, "gan", 0, "generator")),
                 bytesOfAll(networkIn(rig, "plain", 3, "generator")));

        STOKER_CONTAINS(rig.train(startingFrom(rig, "next", "gan")).messages(), "lower rate");
        QCOMPARE(bytesOfAll(networkIn(rig, "next", 0, "discriminator")),
                 bytesOfAll(networkIn(rig, "gan", 2, "discriminator")));
        STOKER_CONTAINS(rig.train(startingFrom(rig, "wider", "gan", {{"data.crop", "48"}})).messages(),
                        "dense1.weight");
    }

    void aDiscriminatorsFileGoesBesideTheGenerators()
    {
        const Rig rig("esrgan");
        rig.train(rig.request("gan", 2, {{"train.micro_batch", "3"}, {"loss.adversarial_kind", "relativistic"}}));
        const StoredTensors judge = networkIn(rig, "gan", 2, "discriminator");
        app::NewRunRequest request =
            startingFrom(rig, "next", app::LoadedModel(rig.workspace(), {"gan"}).exportWeights(rig.path("g.pth")));
        request.loadDiscriminator = test::writeFile(rig.path("d.pth"), formats::toTorchFile("params", judge));
        request.resumeIfExists = true;
        rig.train(request);
        QCOMPARE(bytesOfAll(networkIn(rig, "next", 0, "discriminator")), bytesOfAll(judge));
        QCOMPARE(rig.train(request).end().state, RunState::Completed);
        STOKER_CONTAINS(rig.attempt(startingFrom(rig, "wrong", rig.path("d.pth"))).messages(), "--load-discriminator");
    }

    void aDiscriminatorLearnsToTellThemApart()
    {
        const Rig rig("srgan");
        rig.train(rig.request("run", 60, {{"optimizer.learning_rate", "1e-3"}}));
        const std::vector<StepRecord> steps = rig.history("run").steps;
        double gap = 0;
        for (const StepRecord& step : std::span(steps).last(20))
            gap += (step.terms.at("d_real") - step.terms.at("d_fake")) / 20;
        QCOMPARE_GT(gap, 0.3);
        STOKER_CONTAINS(rig.attempt(rig.request("early", 60, {{"schedule.early_stop", "10"}})).messages(),
                        "favour blur");
    }

    void vggIsFoundInTheHubCacheOrElseAskedFor()
    {
        const Rig rig("srgan");
        qputenv("TORCH_HOME", rig.path("torch").toLocal8Bit());
        app::NewRunRequest request = rig.request("run", 1, {{"loss.vgg_file", ""}, {"loss.mse", "0"}});
        const app::Examination examination = app::examine(rig.workspace(), request, app::Depth::Quick, {});
        const Findings& findings = examination.findings;
        QVERIFY(!examination.samples.empty());
        STOKER_CONTAINS(findings.at(0).message.text(), "download.pytorch.org/models/vgg19-dcbb9e9d.pth");
        rig.train(rig.request("pixel", 1, findings.at(0).fixes.at(0).changes));
        QVERIFY(rig.history("pixel").steps.at(0).terms.contains("mse"));

        test::writeNarrowVgg(rig.path("torch/hub/checkpoints/vgg19-dcbb9e9d.pth"));
        rig.train(request);
        QCOMPARE_GT(rig.history("run").steps.at(0).terms.at("perceptual"), 0.0);
        qunsetenv("TORCH_HOME");
    }
};

STOKER_TEST(TestWeights)
#include "TestWeights.moc"
