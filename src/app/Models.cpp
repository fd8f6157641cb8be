#include "app/Models.h"

#include "app/models/TaskList.h"
#include "app/models/Weights.h"
#include "core/Error.h"
#include "engine/Compute.h"
#include "engine/EngineSettings.h"
#include "engine/Scoring.h"

#include <QDir>

namespace stoker::app {

namespace {

/// Writes to `stem.extension`, or to stem-2 and so on if something else is there: no file is ever replaced.
QString writeBeside(const QString& stem, const QString& extension, const QByteArray& content)
{
    makeFolder(QFileInfo(stem).path());
    for (int number = 1;; ++number) {
        const QFileInfo file(stem + (number > 1 ? u'-' + QString::number(number) : QString()) + u'.' + extension);
        if (!file.exists() && !file.isSymLink()) {
            writeDurably(file.filePath(), {content}, IfExists::Fail);
            return file.filePath();
        }
        if (file.isFile() && file.size() == content.size() && readFile(file.filePath(), file.size()) == content)
            return file.filePath();
    }
}

} // namespace

struct LoadedModel::Private {
    FindingListener onFinding;
    const engine::Task* task = nullptr;
    Settings settings = {};
    engine::Compute compute = {};
    std::unique_ptr<engine::Predictor> predictor = {};
    engine::Model* model = nullptr; ///< The predictor, unless that is a baseline.
    bool averaged = false;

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
        const Settings fixed = schema.acceptStored(weights.model, weights.path);
        settings = schema.defaults();
        settings.merge(fixed);
        settings.set(engine::kDevice, request.device);
        settings.merge(schema.parse(request.changes));
        for (const auto& [key, value] : fixed.values()) {
            if (settings.find(key) != value)
                throw UsageError(
                    Message("%1 was made with %2=%3, which cannot be changed.", request.model, key, toText(value)),
                    key);
        }
        compute = engine::chooseCompute(settings);
        engine::useCompute(compute);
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
    for (const auto& candidate : allTasks()) {
        if (!request.model.isEmpty() && candidate->description().baseline == request.model) {
            self.task = candidate.get();
            self.configure(request, {});
            self.predictor = self.task->buildBaseline(self.settings);
            return;
        }
    }

    const StoredWeights weights = readWeights(workspace::Workspace(workspacePath), request.model, request.weights);
    self.averaged = weights.averaged;
    self.report(weights.findings);
    if (weights.task.isEmpty()) {
        throw Error(Message("%1 does not say which network it is for. Load its weights into a new run whose recipe "
                            "matches it.",
                            weights.path));
    }
    self.task = &findTask(weights.task);
    self.configure(request, weights);
    std::unique_ptr<engine::Model> model = engine::buildSeededModel(*self.task, self.settings);
    loadWeights(*model, self.settings, weights);
    engine::place(*model, self.compute.device);
    self.model = model.get();
    self.predictor = std::move(model);
}

LoadedModel::~LoadedModel() = default;

QString LoadedModel::task() const
{
    return m_private->task->description().name;
}

QString LoadedModel::description() const
{
    return m_private->model ? describeWeights(m_private->task->describeModel(m_private->settings), isAveraged())
                            : m_private->task->description().baseline;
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
    const engine::SetScores scores =
        scorer.score(*self.predictor, progress, [&](const QString& name, const NamedValues& values) {
            onSample({name, values});
        });
    if (scores.count == 0)
        throw Error(Message("Nothing in %1 could be scored.", toText(settings[engine::kTrainingData])), dataKey);
    return {scores.count, set.skipped + set.dataset->size() - scores.count, scores.means,
            self.task->describeScoring(settings)};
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

void LoadedModel::predict(const QStringList& inputs, const QString& outputFolder,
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
    makeFolder(folder);

    const engine::InferenceScope inference = m_private->enter();
    qint64 done = 0;
    for (const data::DataFile& file : files) {
        progress.report(done++, std::ssize(files));
        QByteArray content;
        try {
            content = m_private->predictor->predict(file.path(), {progress.stop});
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            m_private->report({{Severity::Error, error.message(), file.path()}});
            continue;
        }
        const QFileInfo namesake(folder + u'/' + file.name);
        const QString stem = namesake.path() + u'/' + namesake.completeBaseName();
        onDone({file.path(), writeBeside(stem, description.predictionExtension, content)});
    }
}

QString LoadedModel::exportWeights(const QString& file)
{
    if (!m_private->model)
        throw UsageError(Message("%1 has no weights to export. Name a run or a checkpoint.", description()));
    QString path = absolutePath(file);
    const bool replaces = QFileInfo::exists(path);
    writeWeights(path, *m_private->model, task(), m_private->settings, isAveraged());
    if (replaces)
        m_private->report({{Severity::Note, Message("The file that was at %1 has been replaced.", path)}});
    return path;
}

} // namespace stoker::app
