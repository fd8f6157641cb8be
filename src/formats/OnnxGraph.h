#pragma once

#include "formats/TensorFile.h"

#include <string>
#include <variant>

namespace stoker::formats {

/// An ONNX model of operator set 13 in the making, with one float32 input and one output. Values go by their names.
class OnnxGraph {
public:
    using Attribute = std::variant<qint64, float, std::string, std::vector<qint64>>;
    using Attributes = std::map<std::string, Attribute>;
    /// An extent, or a name for one that may vary.
    using Dimension = std::variant<qint64, std::string>;
    using Dimensions = std::vector<Dimension>;

    static constexpr auto kInput = "input";

    /// Of float32 or int64. Without a name, it gets one.
    std::string constant(const StoredTensor& tensor, std::string name = {});
    std::string node(const std::string& operation, const std::vector<std::string>& inputs,
                     const Attributes& attributes = {});

    /// The file's content, with `result` as "output".
    [[nodiscard]] QByteArray finish(const std::string& result, const Dimensions& input, const Dimensions& output,
                                    const TensorMetadata& metadata = {}) &&;

private:
    void addNode(const std::string& operation, const std::vector<std::string>& inputs, const Attributes& attributes,
                 const std::string& output);

    std::string m_graph; ///< A GraphProto.
    int m_count = 0;
};

} // namespace stoker::formats
