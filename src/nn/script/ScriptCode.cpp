#include "nn/script/ScriptCode.h"

#include <QRegularExpression>

#include <torch/csrc/jit/passes/inliner.h>
#include <torch/csrc/jit/python/update_graph_executor_opt.h>
#include <torch/csrc/jit/runtime/graph_iterator.h>
#include <torch/csrc/jit/runtime/print_handler.h>
#include <torch/csrc/jit/serialization/import.h>

#include <caffe2/serialize/in_memory_adapter.h>

#include <iostream>

namespace stoker::nn {
namespace {

/// For batch normalisation or dropout, the mode that the code fixes, if it does.
std::optional<bool> fixedModeOf(const torch::jit::Node& node)
{
    const std::string_view name = node.kind().toUnqualString();
    const c10::FunctionSchema* schema = node.maybeSchema();
    if (!schema || (name != "batch_norm" && name.find("dropout") == std::string_view::npos))
        return std::nullopt;
    const std::optional<int> place = schema->argumentIndexWithName(name == "batch_norm" ? "training" : "train");
    return place ? torch::jit::constant_as<bool>(const_cast<torch::jit::Node&>(node).input(*place)) : std::nullopt;
}

} // namespace

ScriptCode ScriptCode::of(const torch::jit::Module& module)
{
    const AsWritten asWritten;
    std::shared_ptr<torch::jit::Graph> graph = module.get_method("forward").graph()->copy();
    torch::jit::Inline(*graph);

    ScriptCode code;
    torch::jit::DepthFirstGraphNodeIterator nodes(graph);
    while (const torch::jit::Node* node = nodes.next()) {
        if (node->kind() == c10::prim::SetAttr)
            code.assigned.insert(node->s(c10::attr::name));
        if (node->kind() == c10::prim::GetAttr && node->s(c10::attr::name) == "training")
            code.followsMode = true;
        if (const std::optional<bool> trains = fixedModeOf(*node))
            ++(*trains ? code.alwaysTraining : code.neverTraining);
    }
    return code;
}

AsWritten::AsWritten()
    : m_wasOptimising(torch::jit::getGraphExecutorOptimize())
{
    torch::jit::setGraphExecutorOptimize(false);
}

AsWritten::~AsWritten()
{
    torch::jit::setGraphExecutorOptimize(m_wasOptimising);
}

torch::jit::Module loadScript(const QByteArray& bytes, at::Device device)
{
    // Standard output may be carrying JSON.
    torch::jit::setPrintHandler([](const std::string& text) { std::cerr << text; });
    const AsWritten asWritten;
    return torch::jit::load(std::make_shared<caffe2::serialize::MemoryReadAdapter>(bytes.constData(), bytes.size()),
                            device);
}

QString causeOfScriptFailure()
{
    QString text;
    try {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const c10::Error& error) {
        text = error.what_without_backtrace();
    } catch (const std::exception& error) {
        text = error.what();
    }
    static const QRegularExpression lackOfMemory("out of memory|bad_alloc|can't allocate memory");
    if (text.contains(lackOfMemory))
        throw std::bad_alloc();
    static const QRegularExpression lastError(R"(\A.*^[\w.]*(?:Error|Exception): ([^\n]+))",
                                              QRegularExpression::DotMatchesEverythingOption
                                                  | QRegularExpression::MultilineOption);
    static const QRegularExpression fullStop(R"([.:\s]+\z)");
    const QRegularExpressionMatch cause = lastError.match(text);
    return (cause.hasMatch() ? cause.captured(1) : text.trimmed().section(u'\n', 0, 0)).remove(fullStop);
}

} // namespace stoker::nn
