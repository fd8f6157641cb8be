#pragma once

#include "core/Message.h"
#include "nn/Layers.h"
#include "nn/Optimizer.h"

#include <QStringList>

namespace stoker::nn {

/// Batch normalisation and dropout that cannot tell training from evaluation, as tracing leaves them.
struct ScriptHabits {
    int layersAlwaysTraining = 0;
    int layersNeverTraining = 0;
};

/// A TorchScript module as a layer. Its parameters, its buffers and the numbers and tensors that it keeps in plain
/// attributes are this module's parameters and buffers, under their own keys, and are lent to it for each pass. So
/// nothing else outlasts a pass, and one outside training changes nothing.
class ScriptNetwork final : public Layer {
public:
    /// Throws Error, naming `path`.
    ScriptNetwork(QByteArray program, QString path);
    ~ScriptNetwork() override;
    Q_DISABLE_COPY_MOVE(ScriptNetwork)

    /// Of several results, it gives the first, or the one called "out" or "logits". Throws Error.
    [[nodiscard]] at::Tensor forward(const at::Tensor& input) override;
    [[nodiscard]] bool isCapturable() const override;
    using Layer::to;
    void to(at::Device device, bool nonBlocking) override;

    /// What turns its logits into probabilities, and must be undone.
    enum class Ending { None, Sigmoid, Softmax };

    /// How it must be run, as trying it has shown.
    struct Needs {
        bool plainOrder = false; ///< It fails on channels-last tensors, as code with view() does.
        bool greyInput = false;
        bool hostReads = false;
        bool float32OnCpu = false;
        bool drawsOutsideTraining = true;
        Ending ending = Ending::None;
    };
    void setNeeds(const Needs& needs) { m_needs = needs; }
    [[nodiscard]] const Needs& needs() const { return m_needs; }

    [[nodiscard]] const QByteArray& program() const { return m_program; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] ScriptHabits habits() const;
    /// The attributes whose changes a pass in training had to drop: lists, text, and tensors that changed shape.
    [[nodiscard]] const QStringList& forgotten() const { return m_forgotten; }

    /// What PyTorch's state_dict() has: tied tensors under each of their keys, and no plain attributes.
    [[nodiscard]] NamedTensors stateDict() const;
    /// The keys of the plain attributes.
    [[nodiscard]] QStringList attributes() const;
    /// A TorchScript file with the present weights, in evaluation mode. `notes` become extra files.
    [[nodiscard]] QByteArray save(const std::map<std::string, QByteArray>& notes);

private:
    struct Private;

    void bind(at::Device device);
    void lend(bool isTraining, bool inPlainOrder);
    void takeBack();

    QByteArray m_program;
    QString m_path;
    Needs m_needs;
    QStringList m_forgotten;
    std::unique_ptr<Private> m_private;
};

} // namespace stoker::nn
