#include "engine/ClassLogits.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <ATen/ATen.h>

namespace stoker::engine {

formats::TensorMetadata notesOnClasses(const QStringList& classes, bool takesImageNetInput)
{
    return {{"classes", QJsonDocument(QJsonArray::fromStringList(classes)).toJson(QJsonDocument::Compact)},
            {"input", takesImageNetInput ? "imagenet" : "unit"}};
}

at::Tensor toLogits(const at::Tensor& result)
{
    const at::Tensor logits = result.to(at::kFloat).movedim(1, -1);
    return logits.size(-1) == 1 ? at::cat({at::zeros_like(logits), logits}, -1) : logits;
}

} // namespace stoker::engine
