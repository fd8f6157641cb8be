#include "app/Rig.h"

#include "app/Recipes.h"
#include "app/RunWatcher.h"
#include "app/Scripts.h"
#include "app/models/TaskList.h"
#include "app/tiny/TextTask.h"
#include "engine/TrainingState.h"
#include "formats/Ink.h"
#include "formats/ParticleFile.h"
#include "formats/TorchFile.h"
#include "nn/Vgg19.h"
#include "tasks/fluids/Solver.h"

#include <QImage>
#include <QPainter>

#include <condition_variable>
#include <mutex>

namespace stoker::test {

QString writeNarrowVgg(const QString& path)
{
    const nn::Vgg19 vgg(std::vector<int64_t>(nn::Vgg19::kConvolutions.size(), 8));
    const engine::Network features{"features", vgg.named_children()["features"]};
    return writeFile(path, formats::toTorchFile("features", engine::store(engine::weightsOf(features))));
}

QString Told::messages() const
{
    QStringList lines;
    for (const Finding& finding : all<Finding>())
        lines << finding.message.text();
    if (end().error)
        lines << end().error->message().text();
    return lines.join('\n');
}

Rig::Rig(const QString& recipe)
    : m_recipe(recipe.section(u' ', -1))
{
    static std::once_flag added;
    std::call_once(added, [] {
        app::addTask(makePointGanTask());
        app::addTask(makeLetterTask());
    });
    if (m_recipe == "points" || m_recipe == "letters") {
        prepareText();
        return;
    }
    const QString task = app::findRecipe(m_recipe).task;
    const QString network = path("network.pt");
    if (task == "classify") {
        prepareClasses();
        writeScript(network, 3, "x.mean([2, 3])");
    } else if (task == "segment") {
        prepareMasks();
        writeScript(network, 2, "x");
    } else if (task == "inpaint") {
        prepareHoles();
    } else if (task == "pose") {
        preparePoses();
    } else if (task == "handwriting") {
        prepareLines();
    } else if (task == "fluids") {
        prepareFluids();
    } else {
        prepareUpscaling();
        writeScript(network, 48, "torch.pixel_shuffle(x, 4)");
    }
    // A cosine depends on the run's length, which tests change.
    if (app::findRecipe(m_recipe).settings.find("schedule.kind") == SettingValue(QString("cosine")))
        m_shrinking.insert(m_shrinking.end(), {{"schedule.kind", "constant"}, {"schedule.warmup_steps", "2"}});
    if (recipe.startsWith("own "))
        m_shrinking.push_back({"model.file", network});
}

void Rig::prepareUpscaling()
{
    writePhotos(path("train"), 6, {64, 56});
    writePhotos(path("val"), 2, {48, 48});
    m_shrinking = {{"model.width", "8"}, {"model.depth", "1"}, {"data.crop", "24"}};
    // Random features alone teach nothing that PSNR could show.
    if (app::findRecipe(m_recipe).settings.find("loss.perceptual") != SettingValue(0.0))
        m_shrinking.insert(
            m_shrinking.end(),
            {{"loss.vgg_file", writeNarrowVgg(path("vgg.pth"))}, {"discriminator.width", "4"}, {"loss.mse", "12"}});
}

void Rig::prepareClasses()
{
    writeClasses(path("train"), {"red", "green", "blue"}, 4);
    writeClasses(path("val"), {"red", "green", "blue"}, 2, 1);
    m_extraFile = "train/red/extra.png";
    m_shrinking = {{"model.width", "4"}, {"model.size", "16"}};
}

void Rig::prepareMasks()
{
    writeSquares(path("train"), path("masks"), 6, {40, 36});
    writeSquares(path("val"), path("masks"), 2, {30, 26}, 10);
    m_shrinking = {{"data.masks", path("masks")}, {"model.width", "4"}, {"model.depth", "2"}, {"data.crop", "24"}};
}

void Rig::prepareHoles()
{
    for (int index = 0; index < 8; ++index) {
        QImage picture(24, 20, QImage::Format_RGB32);
        picture.fill(QColor(230, 20 + 5 * index, 30));
        QPainter(&picture).fillRect(2 * index, index, 3, 3, Qt::yellow);
        saveImage(picture, path(QString(index < 6 ? "train/%1.png" : "val/%1.png").arg(index)));
    }
    QImage mask(16, 16, QImage::Format_RGB32);
    mask.fill(Qt::black);
    QPainter(&mask).fillRect(4, 4, 8, 8, Qt::white);
    m_predicting = {{"data.masks", saveImage(mask, path("mask.png"))}};
    m_score = "psnr";
    m_shrinking = {{"model.width", "4"}, {"model.size", "16"}, {"discriminator.width", "2"}};
}

void Rig::preparePoses()
{
    writeScene(path("train"), 6);
    writeScene(path("val"), 2, 1);
    writeCube(path("models/obj_000001.ply"), 100);
    m_extraFile = "train/rgb/000006.png";
    m_score = "ap";
    m_shrinking = {{"model.size", "64"},
                   {"model.levels", "3"},
                   {"model.width", "8"},
                   {"model.pyramid_layers", "1"},
                   {"model.subnet_depth", "2"},
                   {"model.backbone_width", "0.1"},
                   {"model.backbone_depth", "0.1"},
                   {"loss.points", "8"},
                   {"train.norm_momentum", "0.3"}};
}

void Rig::prepareLines()
{
    for (int index = 0; index < 8; ++index) {
        const QString stem = path(QString(index < 6 ? "train/%1" : "val/%1").arg(index));
        QList<QPointF> wave;
        for (int point = 0; point < 30 + 8 * index; ++point)
            wave.emplace_back(point, 2 * std::sin(point / 3.0 + index));
        writeFile(stem + ".svg", formats::encodeSvg({wave}, {99, 9}, 1, {}));
        writeFile(stem + ".txt", QByteArray("abba").mid(index % 3, 2));
    }
    m_extraFile = "train/extra.svg";
    m_inputPattern = "*.txt";
    m_shrinking = {{"model.width", "8"}, {"model.mixtures", "2"}, {"model.windows", "2"}};
}

void Rig::prepareFluids()
{
    for (int number = 0; const char* name : {"train/a", "train/b", "train/c", "val/a"}) {
        ++number;
        formats::Recording recording = fluids::sampleRecording(number, 16 + number, fluids::Physics::of({}));
        recording.frames.erase(recording.frames.begin(), recording.frames.end() - 12);
        writeFile(path(name + QString(".msgpack.zst")), formats::encodeRecording(recording));
    }
    writeFile(path("val/tip.obj"), "v 0 0 0\nv .2 0 0\nv 0 .2 0\nv 0 0 .2\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4");
    writeFile(path("val/drop.json"), R"({"walls": [{"path": "tip.obj"}], "fluids": [{"path": "tip.obj"}]})");
    m_extraFile = "train/extra.msgpack.zst";
    m_predicting = {{"simulate.steps", "2"}};
    m_inputPattern = "*.json";
    m_shrinking = {{"model.width", "2"}};
}

void Rig::prepareText()
{
    const QString recipe = m_recipe;
    m_recipe = writeFile(path(recipe + ".toml"), "task = '" + recipe.toUtf8() + "'\noptimizer.beta1 = 0.5");
    m_extraFile = "train/extra.txt";
    m_inputPattern = "*.txt";
    for (int index = 0; index < 20; ++index) {
        const QByteArray point =
            QByteArray::number(2 + index % 5 / 10.0) + ' ' + QByteArray::number(-index / 100.0 - 1);
        const QByteArray line = QByteArray("abcde").repeated(6).mid(index % 5, 3 + index);
        writeFile(path(QString(index % 7 == 0 ? "val/%1.txt" : "train/%1.txt").arg(index)),
                  recipe == "points" ? point : line);
    }
}

Assignments Rig::testData() const
{
    Assignments data{{"data.train", path("val")}};
    std::ranges::copy_if(m_shrinking, std::back_inserter(data),
                         [](const Assignment& change) { return change.key == "data.masks"; });
    return data;
}

app::NewRunRequest Rig::request(const QString& name, qint64 steps, const Assignments& more) const
{
    Assignments changes{{"data.train", path("train")},           {"data.validation", path("val")},
                        {"train.steps", QString::number(steps)}, {"train.batch", "4"},
                        {"optimizer.learning_rate", "0.005"},    {"validation.every_steps", "10"}};
    // Tiny layers would each wait for a second thread to wake, which on a busy machine takes most of the time.
    changes.push_back({"train.threads", "1"});
    changes.insert(changes.end(), m_shrinking.begin(), m_shrinking.end());
    // Lists would add up.
    std::erase_if(changes,
                  [&](const Assignment& change) { return std::ranges::count(more, change.key, &Assignment::key) > 0; });
    changes.insert(changes.end(), more.begin(), more.end());
    return {m_recipe, name, changes};
}

Told Rig::attempt(const app::TrainingRequest& request, const Reaction& react) const
{
    std::mutex mutex;
    std::condition_variable arrived;
    Told told;
    app::Training training(workspace(), request, [&](const app::TrainingEvent& event) {
        const std::scoped_lock lock(mutex);
        told.events.push_back(event);
        arrived.notify_one();
    });
    for (std::size_t heard = 0;; ++heard) {
        std::unique_lock lock(mutex);
        arrived.wait(lock, [&] { return heard < told.events.size(); });
        const app::TrainingEvent event = told.events[heard];
        lock.unlock();
        if (std::holds_alternative<app::Ended>(event))
            return told;
        if (react)
            react(event, training);
    }
}

Told Rig::train(const app::TrainingRequest& request, const Reaction& react) const
{
    Told told = attempt(request, react);
    if (told.end().error)
        throw std::runtime_error(told.end().error->what());
    return told;
}

Rig::Reaction Rig::script(std::vector<Cue> cues)
{
    return [cues = std::move(cues), next = std::size_t{0}](const app::TrainingEvent& event,
                                                           app::Training& training) mutable {
        const auto* status = std::get_if<RunStatus>(&event);
        if (status && next < cues.size() && cues[next].when(*status))
            cues[next++].act(*status, training);
    };
}

HistoryChunk Rig::history(const QString& run) const
{
    app::RunWatcher watcher(library(), run);
    HistoryChunk all;
    for (app::RunUpdate update{.more = true}; update.more;) {
        update = watcher.poll();
        std::ranges::move(update.history.steps, std::back_inserter(all.steps));
        std::ranges::move(update.history.validations, std::back_inserter(all.validations));
        std::ranges::move(update.history.events, std::back_inserter(all.events));
    }
    return all;
}

std::vector<double> Rig::losses(const QString& run) const
{
    std::vector<double> values;
    for (const StepRecord& record : history(run).steps)
        values.push_back(record.loss);
    return values;
}

app::LoadedModel Rig::load(const QString& model, const Assignments& changes) const
{
    return {workspace(), {.model = model, .changes = changes, .trusts = [](const QString&) { return true; }}};
}

app::Evaluation Rig::evaluate(const QString& model) const
{
    return load(model).evaluate(testData(), [](const app::SampleScores&) {}, {});
}

QByteArray Rig::exported(const QString& model) const
{
    return readFile(load(model).exportWeights(path("exported.safetensors")));
}

} // namespace stoker::test
