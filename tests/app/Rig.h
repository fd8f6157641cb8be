#pragma once

#include "app/Library.h"
#include "app/Models.h"
#include "app/Training.h"
#include "core/RunHistory.h"
#include "support/TestSupport.h"

namespace stoker::test {

/// A VGG19 of 8 channels with seeded weights. Returns `path`.
QString writeNarrowVgg(const QString& path);

inline constexpr qint64 kEndless = 100'000'000;

/// All that one sitting told its listener.
struct Told {
    std::vector<app::TrainingEvent> events;

    template <typename Event>
    [[nodiscard]] std::vector<Event> all() const
    {
        std::vector<Event> found;
        for (const app::TrainingEvent& event : events) {
            if (const auto* wanted = std::get_if<Event>(&event))
                found.push_back(*wanted);
        }
        return found;
    }

    [[nodiscard]] const app::Ended& end() const { return std::get<app::Ended>(events.back()); }
    /// The findings and the error, a line each.
    [[nodiscard]] QString messages() const;
};

struct Cue {
    std::function<bool(const RunStatus&)> when;
    std::function<void(const RunStatus&, app::Training&)> act;
};

/// A temporary workspace, with data for a small run of any recipe: a built-in one, "points" or "letters".
/// With "own " before its name, a scripted network takes the place of the built-in one.
class Rig {
public:
    using Reaction = std::function<void(const app::TrainingEvent&, app::Training&)>;

    explicit Rig(const QString& recipe);

    [[nodiscard]] QString path(const QString& relative) const { return m_folder.filePath(relative); }
    [[nodiscard]] QString workspace() const { return path("workspace"); }
    [[nodiscard]] app::Library library() const { return app::Library(workspace()); }
    /// The name of a further training file.
    [[nodiscard]] QString extraFile() const { return path(m_extraFile); }
    /// What names the validation set as the data to score on.
    [[nodiscard]] Assignments testData() const;
    /// What a model must be loaded with to predict on that.
    [[nodiscard]] const Assignments& predicting() const { return m_predicting; }
    /// Which of its files a model predicts on.
    [[nodiscard]] const QString& inputPattern() const { return m_inputPattern; }
    /// The key of the score that soonest shows learning; empty for the task's first.
    [[nodiscard]] const QString& score() const { return m_score; }

    [[nodiscard]] app::NewRunRequest request(const QString& name, qint64 steps, const Assignments& more = {}) const;
    /// Waits for the end. `react` hears each event on the calling thread.
    [[nodiscard]] Told attempt(const app::TrainingRequest& request, const Reaction& react = {}) const;
    /// Throws if the sitting fails.
    Told train(const app::TrainingRequest& request, const Reaction& react = {}) const;

    /// Plays the cues in order, each at the first status that it accepts.
    [[nodiscard]] static Reaction script(std::vector<Cue> cues);

    [[nodiscard]] HistoryChunk history(const QString& run) const;
    [[nodiscard]] std::vector<double> losses(const QString& run) const;
    /// It trusts every run.
    [[nodiscard]] app::LoadedModel load(const QString& model, const Assignments& changes = {}) const;
    [[nodiscard]] app::Evaluation evaluate(const QString& model) const;
    [[nodiscard]] QByteArray exported(const QString& model) const;

private:
    void prepareUpscaling();
    void prepareClasses();
    void prepareMasks();
    void prepareHoles();
    void preparePoses();
    void prepareLines();
    void prepareFluids();
    void prepareText();

    QTemporaryDir m_folder;
    QString m_recipe;
    QString m_extraFile = "train/extra.png";
    Assignments m_shrinking;
    Assignments m_predicting;
    QString m_inputPattern = "*.png";
    QString m_score;
};

} // namespace stoker::test
