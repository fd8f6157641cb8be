#include "app/training/Previewer.h"

#include "app/models/Weights.h"
#include "core/Files.h"

namespace stoker::app {

Previewer::Previewer(OpenRun& run, Journal& journal)
    : m_run(run)
    , m_journal(journal)
{}

std::vector<Preview> Previewer::previewAll()
{
    const Stopwatch cost;
    std::vector<Preview> previews = preview(std::numeric_limits<std::size_t>::max());
    const double now = m_sinceStart.seconds();
    m_nextAt = now + std::max(100 * cost.seconds(), std::clamp(now / 20, 3.0, 60.0));
    return previews;
}

std::optional<Preview> Previewer::previewFirst()
{
    std::vector<Preview> previews = preview(1);
    return previews.empty() ? std::nullopt : std::optional(std::move(previews.front()));
}

std::vector<Preview> Previewer::preview(std::size_t most)
{
    std::vector<Preview> previews;
    try {
        if (!m_samples)
            m_samples = m_run.folder().previewSamples();
        const engine::Trainer::Inference inference(*m_run.trainer);
        for (const PreviewSample& sample : *m_samples) {
            if (previews.size() == most)
                break;
            Preview& made = previews.emplace_back(m_run.setup->model->glimpse(sample.inputs));
            made.title = sample.title;
            if (m_run.setup->keepsAverage())
                markAsAveraged(made);
        }
        m_isFailing = false;
    } catch (...) {
        if (!std::exchange(m_isFailing, true))
            m_journal.report(
                {Severity::Warning, Message("A preview failed, and training goes on. %1", currentError().message())});
    }
    return previews;
}

void storePreviewSamples(const RunSetup& setup, const workspace::RunFolder& folder)
{
    constexpr qint64 kSamples = 4;
    const data::Dataset& dataset = setup.data.validation->size() > 0 ? *setup.data.validation : *setup.data.training;
    const qint64 count = std::min(dataset.size(), kSamples);
    makeFolder(folder.previewsFolder());
    std::vector<PreviewSample> samples;
    for (qint64 index = 0; index < count; ++index) {
        const qint64 item = index * dataset.size() / count;
        data::Tensors decoded;
        try {
            decoded = dataset.load(item);
        } catch (const Error&) {
            continue; // Validation or the loader names the file when it gets there.
        }
        samples.push_back(
            {dataset.name(item), setup.task->storePreviewInputs(decoded, setup.settings, folder.previewsFolder(),
                                                                QString::number(index + 1))});
    }
    folder.writePreviewSamples(samples);
}

} // namespace stoker::app
