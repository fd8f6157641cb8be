#include "core/Error.h"
#include "formats/OptionFiles.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace stoker::formats {
namespace {

/// It counts what it visits, since aliases let a small document stand for a vast one.
struct YamlWalk {
    const QString& sourceName;
    Options options = {};
    int visits = 0;
    qint64 characters = 0;

    void count(qint64 line, int depth, qint64 length)
    {
        characters += length;
        if (depth > kMaxOptionDepth || ++visits > kMaxOptions || characters > 2 * kMaxOptionFileBytes) {
            throw Error(
                Message("%1, line %2: it nests over %3 deep, or has over %4 values, or its aliases stand for too much.",
                        sourceName, line, kMaxOptionDepth, kMaxOptions));
        }
    }

    void collect(const YAML::Node& node, Option& option, int depth)
    {
        count(option.line, depth, std::ssize(node.Scalar()));
        if (node.IsScalar())
            option.values << QString::fromStdString(node.Scalar());
        for (std::size_t index = 0; node.IsSequence() && index < node.size(); ++index)
            collect(node[index], option, depth + 1);
    }

    void enter(const YAML::Node& mapping, const QString& prefix, int depth)
    {
        for (const auto& entry : mapping) {
            const QString key = QString::fromStdString(entry.first.Scalar());
            Option option{.key = prefix + key, .line = entry.first.Mark().line + 1};
            count(option.line, depth, option.key.size());
            if (entry.second.IsMap()) {
                enter(entry.second, key == "<<" ? prefix : option.key + u'.', depth + 1);
            } else {
                collect(entry.second, option, depth);
                options.push_back(std::move(option));
            }
        }
    }
};

} // namespace

Options parseYamlOptions(const QString& text, const QString& sourceName)
{
    // What copying from a web page brings along.
    static const QRegularExpression fence("^```.*$", QRegularExpression::MultilineOption);
    const QString pasted = QString(text).replace(QChar::Nbsp, u' ').remove(fence);
    try {
        YamlWalk walk{sourceName};
        if (const YAML::Node root = YAML::Load(pasted.toStdString()); root.IsMap())
            walk.enter(root, {}, 0);
        return std::move(walk.options);
    } catch (const YAML::Exception& error) {
        throw Error(Message("%1, line %2: this is not valid YAML (%3). Look for a tab, or a wrong indentation.",
                            sourceName, error.mark.line + 1, QString::fromStdString(error.msg)));
    }
}

} // namespace stoker::formats
