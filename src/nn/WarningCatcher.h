#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <c10/util/Exception.h>

namespace stoker::nn {

/// While it lives, LibTorch's warnings on this thread are not printed.
class WarningCatcher : c10::WarningHandler {
public:
    WarningCatcher() = default;
    Q_DISABLE_COPY_MOVE(WarningCatcher)
    ~WarningCatcher() override = default;

    /// The operators that have said that they are not deterministic.
    [[nodiscard]] const QStringList& unrepeatable() const { return m_unrepeatable; }

private:
    void process(const c10::Warning& warning) override
    {
        const QString text = QString::fromStdString(warning.msg());
        static const QRegularExpression complaint(" does not have a deterministic| defaults to a non-deterministic");
        if (const qsizetype end = text.indexOf(complaint); end > 0)
            m_unrepeatable << text.left(end);
    }

    QStringList m_unrepeatable;
    c10::WarningUtils::WarningHandlerGuard m_guard{this};
};

} // namespace stoker::nn
