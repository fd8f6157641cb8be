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

/// Names it `stem.extension`, or stem-2 and so on if something else is there: no file is ever replaced.
QString keepBeside(const QString& stem, const QString& extension, PendingFile& content)
{
    for (int number = 1;; ++number) {
        const QFileInfo file(stem + (number > 1 ? u'-' + QString::number(number) : QString()) + u'.' + extension);
        if (!file.exists() && !file.isSymLink()) {
            content.keepAs(file.filePath());
            return file.filePath();
        }
        if (content.hasContentOf(file.filePath()))
            return file.filePath();
    }
}

/// Without those that are idle, so that a setting of one network never changes another's exported file.
Settings inEffect(const Settings& settings, const Schema& schema)
{
    const auto holds = [&](const Assignment& condition) {
        return toText(settings.find(condition.key).value_or(QString())) == condition.text;
    };
    Settings result;
    for (const auto& [key, value] : settings.values()) {
        if (std::ranges::none_of(schema.at(key).idleWhen, holds))
            result.set(key, value);
    }
    return result;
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
    QString source = {};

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
    self.source = weights.path;
    self.report(weights.findings);
    if (weights.task.isEmpty()) {
        const formats::StoredTensors& tensors = weights.networks.at({});
        throw Error(Message("%1 holds no network that Stoker knows (tensors: %2, such as %3). Choose weights of a "
                            "network that `stoker recipes` lists.",
                            weights.path, tensors.size(), tensors.empty() ? QString() : tensors.begin()->first));
    }
    self.task = &findTask(weights.task);
    self.configure(request, weights);
    std::unique_ptr<engine::Model> model = engine::buildSeededModel(*self.task, self.settings);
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
    for (qint64 index = 0; index < std::ssize(files); ++index) {
        const auto reportPart = [&](qint64 done, qint64 total) {
            progress.report(100 * index + 100 * done / std::max<qint64>(total, 1), 100 * std::ssize(files));
        };
        reportPart(0, 1);
        const QString input = files[index].path();
        const QFileInfo namesake(folder + u'/' + files[index].name);
        makeFolder(namesake.path());
        PendingFile content(namesake.path());
        try {
            m_private->predictor->predict(input, content, {progress.stop, reportPart});
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            if (content.error() != QFile::NoError)
                throw StorageError(Message("Cannot write in %1: %2.", namesake.path(), content.errorString()));
            m_private->report({{Severity::Error, error.message(), input}});
            continue;
        }
        onDone({input, keepBeside(namesake.path() + u'/' + namesake.completeBaseName(), description.predictionExtension,
                                  content)});
    }
}

QStringList LoadedModel::inputsIn(const QStringList& locations, const Progress& progress) const
{
    QStringList paths;
    for (const data::DataFile& file :
         data::listFiles(locations, m_private->task->description().predictionInputs, {}, progress))
        paths << file.path();
    return paths;
}

QString LoadedModel::exportWeights(const QString& file)
{
    if (!m_private->model)
        throw UsageError(Message("%1 has no weights to export. Name a run or a checkpoint.", description()));
    QString path = absolutePath(file);
    const bool replaces = QFileInfo::exists(path);
    if (replaces && QFileInfo(path) == QFileInfo(m_private->source))
        throw Error(Message("%1 is the file that the weights come from. Export to another name.", path));
    writeWeights(path, *m_private->model, task(), inEffect(m_private->settings, engine::schemaOf(*m_private->task)),
                 isAveraged());
    if (replaces)
        m_private->report({{Severity::Note, Message("The file that was at %1 has been replaced.", path)}});
    return path;
}

} // namespace stoker::app
