#pragma once

#include "core/Finding.h"
#include "core/Schema.h"
#include "formats/OptionFiles.h"

#include <set>

namespace stoker::engine {

/// Another trainer's settings in Stoker's terms.
struct ImportedSettings {
    QString trainer;     ///< Its name.
    QString recipe = {}; ///< The built-in one that `settings` change.
    Settings settings = {};
    QString weights = {}; ///< The files that the run is to start from.
    QString discriminator = {};
    Findings findings = {}; ///< One for each option that was changed or dropped, in the file's order.
};

/// Turns options into settings, and sees to it that none is lost in silence. Of an option that is given twice, the last
/// counts. A value that cannot be used is an Error with its line.
class OptionSheet {
public:
    /// `prefix` stands before an option's key in messages.
    OptionSheet(formats::Options options, QString path, Schema schema, QString prefix = {});

    /// Those that begin with `start`, whether used or not.
    [[nodiscard]] QStringList keys(const QString& start) const;

    // These count the option as used. They give nothing for one that is missing, null or None.
    [[nodiscard]] QString text(const QString& key);
    [[nodiscard]] std::vector<double> numbers(const QString& key);
    [[nodiscard]] std::optional<double> number(const QString& key);
    [[nodiscard]] std::optional<bool> flag(const QString& key);
    /// A relative one starts at the file's folder, or at the nearest above where it exists. One that is nowhere gets a
    /// warning.
    [[nodiscard]] QString path(const QString& key);
    [[nodiscard]] QStringList paths(const QString& key);

    /// `key` is the option that the value comes from.
    void set(const QString& setting, const QString& text, const QString& key = {});
    void set(const QString& setting, double value, const QString& key = {});
    /// Sets the setting to the option's value, or else to `otherwise` if that is not empty.
    void copy(const QString& key, const QString& setting, const QString& otherwise = {});

    /// Says what has become of an option.
    void tell(const QString& key, const Message& outcome, Severity severity = Severity::Note);
    /// For each option not yet used whose key is `start`, or lies under it.
    void drop(const QString& start, const Message& reason, Severity severity = Severity::Note);
    /// For what Stoker does in one way only: drops the option with a warning, unless it asks for `value`.
    void expect(const QString& key, const QString& value);
    [[nodiscard]] Error refusal(const QString& key, const Message& reason) const;

    /// Drops what is left, with a warning each.
    [[nodiscard]] ImportedSettings finish(ImportedSettings result) &&;

private:
    [[nodiscard]] const formats::Option* find(const QString& key) const;
    [[nodiscard]] QString locate(const QString& key, QString typed);
    [[nodiscard]] QStringList take(const QString& key);

    formats::Options m_options;
    QString m_path;
    Schema m_schema;
    QString m_prefix;
    std::set<QString> m_used;
    Settings m_settings;
    std::multimap<qint64, Finding> m_findings; ///< By line.
};

} // namespace stoker::engine
