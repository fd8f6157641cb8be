#include "gui/plots/Tickers.h"

#include "gui/style/Wording.h"

namespace stoker::gui {

namespace {

class CountTicker : public QCPAxisTicker {
    Q_DECLARE_TR_FUNCTIONS(CountTicker)

protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::max(1.0, std::floor(QCPAxisTicker::getTickStep(range)));
    }

    int getSubTickCount(double /*tickStep*/) override { return 0; }

    QString getTickLabel(double tick, const QLocale& locale, QChar /*format*/, int /*precision*/) override
    {
        const qint64 step = qRound64(tick);
        if (step >= 1'000'000 && step % 10'000 == 0)
            return tr("%1M").arg(locale.toString(tick / 1e6));
        if (step >= 1000 && step % 100 == 0)
            return tr("%1k").arg(locale.toString(tick / 1e3));
        return countText(step);
    }
};

class LogTicker : public QCPAxisTickerLog {
protected:
    QVector<double> createTickVector(double tickStep, const QCPRange& range) override
    {
        const double decades = std::log10(range.upper / range.lower);
        if (decades > 2.5)
            return QCPAxisTickerLog::createTickVector(tickStep, range);
        if (decades < 0.7)
            return QCPAxisTicker::createTickVector(tickStep, range); // NOLINT(bugprone-parent-virtual-call): even ticks
        const QVector<double> multiples = decades < 1.4 ? QVector<double>{1, 2, 5} : QVector<double>{1, 3};
        QVector<double> ticks;
        for (int power = qFloor(std::log10(range.lower)); power <= qFloor(std::log10(range.upper)); ++power) {
            for (const double multiple : multiples)
                ticks << multiple * std::pow(10.0, power);
        }
        return ticks;
    }
};

} // namespace

QSharedPointer<QCPAxisTicker> makeCountTicker()
{
    return QSharedPointer<CountTicker>::create();
}

QSharedPointer<QCPAxisTicker> makeLogTicker()
{
    return QSharedPointer<LogTicker>::create();
}

} // namespace stoker::gui
