#include "app/Requests.h"

#include "app/Library.h"
#include "app/Recipes.h"

#include <QRegularExpression>

#include <algorithm>

namespace stoker::app {

namespace {

QString shellWord(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace("'", R"('\'')") + u'\'';
}

} // namespace

Assignments overruled(Assignments earlier, const Assignments& later)
{
    const QStringList length{keys::kSteps, keys::kEpochs, keys::kHours};
    for (const Assignment& change : later) {
        std::erase_if(earlier, [&](const Assignment& other) {
            return other.key == change.key || (length.contains(other.key) && length.contains(change.key));
        });
    }
    earlier.insert(earlier.end(), later.begin(), later.end());
    return earlier;
}

QString toCommandLine(const QStringList& arguments, const QString& workspacePath)
{
    QStringList words = QStringList{"stoker"} + arguments;
    if (workspacePath != defaultWorkspacePath())
        words << "--workspace" << workspacePath;
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(u' ');
}

QString toCommandLine(const NewRunRequest& request, const QString& workspacePath)
{
    QStringList words{"train", request.recipe};
    if (!request.name.isEmpty())
        words << "--name" << request.name;
    const std::vector<RunOption> options = runOptions();
    for (const Assignment& change : request.changes) {
        const auto option =
            std::ranges::find_if(options, [&](const RunOption& known) { return change.key == known.key; });
        if (option != options.end() && !change.text.isEmpty())
            words << option->option << change.text;
        else
            words << "--set" << change.key + u'=' + change.text;
    }
    if (!request.loadWeights.isEmpty())
        words << "--load-weights" << request.loadWeights;
    if (!request.loadDiscriminator.isEmpty())
        words << "--load-discriminator" << request.loadDiscriminator;
    if (request.resumeIfExists)
        words << "--resume-if-exists";
    return toCommandLine(words, workspacePath);
}

} // namespace stoker::app
