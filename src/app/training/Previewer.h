#pragma once

#include "app/training/Journal.h"
#include "app/training/OpenRun.h"
#include "core/Stopwatch.h"

namespace stoker::app {

/// Shows a run's present weights on its preview samples. A failure is a warning, and never ends the run.
class Previewer {
public:
    Previewer(OpenRun& run, Journal& journal);

    /// Previews take at most a hundredth of the time, and come less often as the picture changes more slowly.
    [[nodiscard]] bool isDue() const { return m_sinceStart.seconds() >= m_nextAt; }
    [[nodiscard]] std::vector<Preview> previewAll();
    /// For a thumbnail.
    [[nodiscard]] std::optional<Preview> previewFirst();

private:
    [[nodiscard]] std::vector<Preview> preview(std::size_t most);

    OpenRun& m_run;
    Journal& m_journal;
    std::optional<std::vector<PreviewSample>> m_samples;
    bool m_isFailing = false;
    Stopwatch m_sinceStart;
    double m_nextAt = 0;
};

/// Writes a few samples from data that the model does not learn from, as far as there is some, into the run's folder.
void storePreviewSamples(const RunSetup& setup, const workspace::RunFolder& folder);

} // namespace stoker::app
