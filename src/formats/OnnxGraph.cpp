#include "formats/OnnxGraph.h"

#include <protozero/pbf_writer.hpp>

// The numbers are those of onnx.proto. ONNX's own library would bring a second protobuf into LibTorch's process.
namespace stoker::formats {
namespace {

using protozero::pbf_writer;

struct ModelField {
    enum : quint8 {
        IrVersion = 1,
        Producer = 2,
        Graph = 7,
        OperatorSet = 8,
        OperatorSetVersion = 2,
        Metadata = 14,
        MetadataKey = 1,
        MetadataValue = 2
    };
};
struct GraphField {
    enum : quint8 { Node = 1, Name = 2, Initializer = 5, Input = 11, Output = 12 };
};
struct NodeField {
    enum : quint8 { Input = 1, Output = 2, Name = 3, Operation = 4, Attribute = 5 };
};
struct AttributeField {
    enum : quint8 { Name = 1, Float = 2, Integer = 3, Text = 4, Integers = 8, Type = 20 };
};
struct AttributeType {
    enum : quint8 { Float = 1, Integer = 2, Text = 3, Integers = 7 };
};
struct TensorField {
    enum : quint8 { Dimensions = 1, Type = 2, Name = 8, Bytes = 9 };
};
struct TensorType {
    enum : quint8 { Float32 = 1, Int64 = 7 };
};
/// Of ValueInfoProto and the messages inside it.
struct ValueField {
    enum : quint8 { Name = 1, Type = 2, Tensor = 1, Element = 1, Shape = 2, Dimension = 1, Extent = 1, Variable = 2 };
};

void writeAttribute(pbf_writer message, const std::string& name, const OnnxGraph::Attribute& value)
{
    message.add_string(AttributeField::Name, name);
    if (const auto* integer = std::get_if<qint64>(&value)) {
        message.add_int64(AttributeField::Integer, *integer);
        message.add_enum(AttributeField::Type, AttributeType::Integer);
    } else if (const auto* number = std::get_if<float>(&value)) {
        message.add_float(AttributeField::Float, *number);
        message.add_enum(AttributeField::Type, AttributeType::Float);
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        message.add_string(AttributeField::Text, *text);
        message.add_enum(AttributeField::Type, AttributeType::Text);
    } else {
        for (const qint64 item : std::get<std::vector<qint64>>(value))
            message.add_int64(AttributeField::Integers, item);
        message.add_enum(AttributeField::Type, AttributeType::Integers);
    }
}

void writeValueInfo(pbf_writer message, const std::string& name, const OnnxGraph::Dimensions& dimensions)
{
    message.add_string(ValueField::Name, name);
    pbf_writer type(message, ValueField::Type);
    pbf_writer tensor(type, ValueField::Tensor);
    tensor.add_int32(ValueField::Element, TensorType::Float32);
    pbf_writer shape(tensor, ValueField::Shape);
    for (const OnnxGraph::Dimension& dimension : dimensions) {
        pbf_writer entry(shape, ValueField::Dimension);
        if (const auto* extent = std::get_if<qint64>(&dimension))
            entry.add_int64(ValueField::Extent, *extent);
        else
            entry.add_string(ValueField::Variable, std::get<std::string>(dimension));
    }
}

} // namespace

std::string OnnxGraph::constant(const StoredTensor& tensor, std::string name)
{
    if (name.empty())
        name = "constant_" + std::to_string(m_count++);
    pbf_writer graph(m_graph);
    pbf_writer message(graph, GraphField::Initializer);
    for (const qint64 extent : tensor.shape)
        message.add_int64(TensorField::Dimensions, extent);
    message.add_int32(TensorField::Type, tensor.type == ElementType::Int64 ? TensorType::Int64 : TensorType::Float32);
    message.add_string(TensorField::Name, name);
    message.add_bytes(TensorField::Bytes, tensor.bytes.constData(), tensor.bytes.size());
    return name;
}

std::string OnnxGraph::node(const std::string& operation, const std::vector<std::string>& inputs,
                            const Attributes& attributes)
{
    std::string output = operation + '_' + std::to_string(m_count++);
    addNode(operation, inputs, attributes, output);
    return output;
}

QByteArray OnnxGraph::finish(const std::string& result, const Dimensions& input, const Dimensions& output,
                             const TensorMetadata& metadata) &&
{
    constexpr int kIrVersion = 7;
    constexpr int kOperatorSet = 13;
    addNode("Identity", {result}, {}, "output");
    pbf_writer graph(m_graph);
    graph.add_string(GraphField::Name, "network");
    writeValueInfo({graph, GraphField::Input}, kInput, input);
    writeValueInfo({graph, GraphField::Output}, "output", output);

    std::string bytes;
    pbf_writer model(bytes);
    model.add_int64(ModelField::IrVersion, kIrVersion);
    model.add_string(ModelField::Producer, "Stoker");
    model.add_message(ModelField::Graph, m_graph);
    pbf_writer(model, ModelField::OperatorSet).add_int64(ModelField::OperatorSetVersion, kOperatorSet);
    for (const auto& [key, value] : metadata) {
        pbf_writer entry(model, ModelField::Metadata);
        entry.add_string(ModelField::MetadataKey, key.toStdString());
        entry.add_string(ModelField::MetadataValue, value.toStdString());
    }
    return {bytes.data(), std::ssize(bytes)};
}

void OnnxGraph::addNode(const std::string& operation, const std::vector<std::string>& inputs,
                        const Attributes& attributes, const std::string& output)
{
    pbf_writer graph(m_graph);
    pbf_writer message(graph, GraphField::Node);
    for (const std::string& input : inputs)
        message.add_string(NodeField::Input, input);
    message.add_string(NodeField::Output, output);
    message.add_string(NodeField::Name, output);
    message.add_string(NodeField::Operation, operation);
    for (const auto& [name, value] : attributes)
        writeAttribute({message, NodeField::Attribute}, name, value);
}

} // namespace stoker::formats
