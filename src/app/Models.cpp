#include "app/Models.h"

#include "app/Recipes.h"
#include "app/models/PredictionFiles.h"
#include "app/models/Programs.h"
#include "app/models/TaskList.h"
#include "app/models/Weights.h"
#include "core/Error.h"
#include "engine/Compute.h"
#include "engine/EngineSettings.h"
#include "engine/OwnNetwork.h"
#include "engine/Scoring.h"

#include <QDir>

namespace stoker::app {

namespace {

/// Without those that are idle, so that a setting of one network never changes another's exported file. Of an own
/// network's path, only the name is told.
Settings toExport(Settings settings, const Schema& schema)
{
    const QString ownNetwork = engine::nameOfOwnNetwork(settings);
    settings.set(engine::kModelFile, ownNetwork);
    const auto textOf = [&](const QString& key) { return toText(settings.find(key).value_or(QString())); };
    Settings result;
    for (const auto& [key, value] : settings.values()) {
        if (key == engine::kModelFile.spec.key ? !ownNetwork.isEmpty() : !schema.at(key).isIdle(textOf))
            result.set(key, value);
    }
    return result;
}

/// The program for weights of an own network, where the request names none.
QString trustedProgram(const StoredWeights& weights, const ModelRequest& request, const workspace::Workspace& workspace)
{
    const QString& key = engine::kModelFile.spec.key;
    if (!weights.run) {
        throw Error(Message("%1 holds the weights of an own network, and not its program. Name that TorchScript file "
                            "as well (--set %2=FILE), or use the run.",
                            weights.path, key),
                    key);
    }
    const workspace::RunFolder& run = *weights.run;
    if (!request.trusts || !request.trusts(workspace.contains(run) ? run.name() : run.path()))
        throw untrustedProgram(run.name());
    return findProgram({run.programPath()}, weights.environment);
}

} // namespace

Message Prediction::describe() const
{
    std::vector<Message> parts;
    for (const auto& [key, value] : gist.values()) {
        const auto* number = std::get_if<double>(&value);
        parts.push_back(number ? Message("%1", *number) : Message::verbatim(toText(value)));
    }
    return Message("%1 → %2", input, parts.empty() ? Message::verbatim(output) : Message::list(parts));
}

struct LoadedModel::Private {
    FindingListener onFinding;
    const engine::Task* task = nullptr;
    Settings settings = {};
    engine::Compute compute = {};
    std::unique_ptr<engine::Predictor> predictor = {};
    engine::Model* model = nullptr; ///< The predictor, unless that is a baseline.
    bool averaged = false;
    QString source = {}; ///< The weights' file, or the baseline's name.

    void report(const Findings& findings) const
    {
        for (const Finding& finding : findings) {
            if (onFinding)
                onFinding(finding);
        }
    }

    void configure(const ModelRequest& request, const StoredWeights& weights)
    {
        const Schema schema = engine::schemaOf(*task);
        const Settings fixed = schema.acceptStored(weights.settingsOf({}), weights.path);

        settings = schema.defaults();
        settings.merge(fixed);
        if (const QString prefix = task->description().reportingPrefix; !prefix.isEmpty())
            settings.merge(schema.acceptStored(weights.settings.withPrefix(prefix), weights.path));
        settings.set(engine::kDevice, request.device);
        settings.merge(schema.parse(request.changes));

        for (const auto& [key, value] : fixed.values()) {
            if (settings.find(key) != value && key != engine::kModelFile.spec.key)
                throw UsageError(
                    Message("%1 was made with %2=%3, which cannot be changed.", request.model, key, toText(value)),
                    key);
        }
        compute = engine::chooseCompute(settings);
        engine::useCompute(compute);
    }

    [[nodiscard]] std::vector<engine::PredictionInput> complete(const std::vector<data::DataFile>& files,
                                                                const Progress& progress) const
    {
        std::vector<engine::PredictionInput> inputs;
        for (const data::DataFile& file : files)
            inputs.push_back({file});
        report(task->completeInputs(inputs, settings, progress));
        return inputs;
    }

    /// Calls may come from a different thread each time.
    [[nodiscard]] engine::InferenceScope enter() const
    {
        engine::useCompute(compute);
        return engine::InferenceScope(model);
    }
};

LoadedModel::LoadedModel(const QString& workspacePath, const ModelRequest& request, FindingListener onFinding)
    : m_private(std::make_unique<Private>(Private{std::move(onFinding)}))
{
    Private& self = *m_private;
    const workspace::Workspace workspace(workspacePath);
    for (const auto& candidate : allTasks()) {
        if (candidate->description().baselines.contains(request.model) && !workspace.hasRun(request.model)) {
            self.task = candidate.get();
            self.configure(request, {});
            self.source = request.model;
            self.predictor = self.task->buildBaseline(request.model, self.settings);
            return;
        }
    }

    const StoredWeights weights = readWeights(workspace, request.model, request.weights);
    self.averaged = weights.averaged;
    self.source = weights.path;
    self.report(weights.findings);
    if (weights.task.isEmpty()) {
        const formats::StoredTensors& tensors = weights.networks.at({});
        throw Error(Message("%1 holds no network that Stoker knows (tensors: %2, such as %3). Choose weights of a "
                            "network that `stoker recipes` lists. If it is an export that was saved again, it has lost "
                            "Stoker's settings: use the export, or start a run from it (--load-weights).",
                            weights.path, tensors.size(), tensors.empty() ? QString() : tensors.begin()->first));
    }
    self.task = &findTask(weights.task);
    self.configure(request, weights);
    Settings building = self.settings;
    if (weights.areOfOwnNetwork() && engine::schemaOf(*self.task).parse(request.changes)[engine::kModelFile].isEmpty())
        building.set(engine::kModelFile, trustedProgram(weights, request, workspace));
    std::unique_ptr<engine::Model> model = engine::buildSeededModel(*self.task, building);
    loadProduct(*model, self.settings, weights);
    engine::place(*model, self.compute.device);
    self.model = model.get();
    self.predictor = std::move(model);
}

LoadedModel::~LoadedModel() = default;

QString LoadedModel::task() const
{
    return m_private->task->description().name;
}

Message LoadedModel::description() const
{
    return m_private->model ? describeWeights(m_private->task->describeModel(m_private->settings), isAveraged())
                            : Message::verbatim(m_private->source);
}

bool LoadedModel::isAveraged() const
{
    return m_private->averaged;
}

Evaluation LoadedModel::evaluate(const Assignments& data, const std::function<void(const SampleScores&)>& onSample,
                                 const Progress& progress)
{
    const Private& self = *m_private;
    Settings settings = self.settings;
    settings.merge(engine::schemaOf(*self.task).parse(data));
    const QString& dataKey = engine::kTrainingData.spec.key;
    if (settings[engine::kTrainingData].isEmpty())
        throw UsageError(Message("Name the data to score the model on."), dataKey);
    const engine::OpenedSet set = self.task->openTestSet(settings, {progress.stop});
    self.report(set.findings);

    const engine::InferenceScope inference = self.enter();
    engine::Scorer scorer(set.dataset, set.dataset->size(), 0, [&](const Finding& finding) { self.report({finding}); });
    const engine::SetScores scores = scorer.score(*self.predictor, engine::ScoringProgress::inThousandths(progress),
                                                  [&](const QString& name, const NamedValues& values) {
                                                      onSample({name, values});
                                                  });
    if (scores.count == 0)
        throw Error(Message("Nothing in %1 could be scored.", toText(settings[engine::kTrainingData])), dataKey);
    return {scores.count, set.skipped + set.dataset->size() - scores.count, scores.scores,
            self.task->describeScoring(settings), scores.report};
}

Preview LoadedModel::preview(const PreviewSample& sample, const Progress& progress)
{
    const Settings inputs = m_private->task->description().previewInputs.acceptStored(sample.inputs, sample.title);
    const engine::InferenceScope inference = m_private->enter();
    Preview result = m_private->predictor->preview(inputs, progress);
    if (isAveraged())
        markAsAveraged(result);
    if (!sample.title.isEmpty())
        result.title = sample.title;
    return result;
}

QString LoadedModel::predict(const QStringList& inputs, const QString& outputFolder,
                             const std::function<void(const Prediction&)>& onDone, const Progress& progress)
{
    const engine::TaskDescription description = m_private->task->description();
    QStringList locations;
    for (const QString& input : inputs)
        locations.append(absolutePath(input));
    Findings skipped;
    std::vector<data::DataFile> files =
        data::listFiles(locations, description.predictionInputs, {}, {progress.stop}, &skipped);
    for (Finding& finding : skipped)
        finding.severity = finding.severity == Severity::Note ? Severity::Note : Severity::Error;
    m_private->report(skipped);
    const QString folder = absolutePath(outputFolder);
    // Earlier results are no inputs, unless they were named as such.
    const auto isInside = [&](const QString& path) { return (path + u'/').startsWith(folder + u'/'); };
    if (std::ranges::none_of(locations, isInside))
        std::erase_if(files, [&](const data::DataFile& file) { return isInside(file.path()); });
    const std::vector<engine::PredictionInput> subjects = m_private->complete(files, {progress.stop});
    makeFolder(folder);

    const engine::InferenceScope inference = m_private->enter();
    ResultTable table(description, folder);
    for (qint64 index = 0; index < std::ssize(subjects); ++index) {
        const auto reportPart = [&](qint64 done, qint64 total) {
            progress.report(100 * index + 100 * done / std::max<qint64>(total, 1), 100 * std::ssize(subjects));
        };
        reportPart(0, 1);
        const QString input = subjects[index].file.path();
        const QFileInfo namesake(folder + u'/' + subjects[index].file.name);
        makeFolder(namesake.path());
        PendingFile content(namesake.path());
        const QString stem = namesake.path() + u'/' + namesake.completeBaseName();
        QString partsFolder;
        engine::PredictionInput subject = subjects[index];
        subject.keepPart = [&](const QString& name, const QByteArray& part) {
            if (partsFolder.isEmpty())
                partsFolder = makeFreeFolder(stem);
            writeDurably(partsFolder + u'/' + name, {part}, IfExists::Fail);
        };
        engine::Predicted predicted;
        try {
            predicted = m_private->predictor->predict(subject, content, {progress.stop, reportPart});
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            if (content.error() != QFile::NoError)
                throw StorageError(Message("Cannot write in %1: %2.", namesake.path(), content.errorString()));
            m_private->report({{Severity::Error, error.message(), input}});
            continue;
        }
        const QString file = keepBeside(partsFolder.isEmpty() ? stem : partsFolder + u'/' + namesake.completeBaseName(),
                                        description.predictionExtension, content);
        const Prediction done{input, partsFolder.isEmpty() ? file : partsFolder, predicted.gist};
        m_private->report(predicted.findings);
        table.add(input, predicted);
        onDone(done);
    }
    return table.keep();
}

std::optional<PreviewSample> LoadedModel::firstSampleIn(const QStringList& locations, const Progress& progress) const
{
    const TaskInfo task = taskInfo(this->task());
    const std::vector<engine::PredictionInput> inputs = m_private->complete(
        data::listFiles(locations, m_private->task->description().predictionInputs, {}, progress), progress);
    if (inputs.empty() || !task.fileInput())
        return std::nullopt;
    PreviewSample sample{{}, inputs.front().context};
    sample.inputs.set(task.fileInput()->key, inputs.front().file.path());
    return sample;
}

QString LoadedModel::exportWeights(const QString& file)
{
    if (!m_private->model)
        throw UsageError(Message("%1 has no weights to export. Name a run or a checkpoint.", description()));
    QString path = absolutePath(file);
    const bool replaces = QFileInfo::exists(path);
    if (const auto own = engine::ownNetworkOf(*m_private->model);
        own && replaces
        && (QFileInfo(path) == QFileInfo(own->path())
            || QFileInfo(path) == QFileInfo(m_private->settings[engine::kModelFile])))
        throw Error(Message("%1 is the network that the run began with. Export to another name.", path));
    if (replaces && QFileInfo(path) == QFileInfo(m_private->source))
        throw Error(Message("%1 is the file that the weights come from. Export to another name.", path));
    writeWeights(path, *m_private->model, task(), toExport(m_private->settings, engine::schemaOf(*m_private->task)),
                 isAveraged());
    if (replaces)
        m_private->report({{Severity::Note, Message("The file that was at %1 has been replaced.", path)}});
    return path;
}

} // namespace stoker::app
