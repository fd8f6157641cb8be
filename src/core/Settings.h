#pragma once

#include "core/Message.h"

#include <QStringList>

#include <functional>
#include <limits>
#include <map>
#include <optional>

namespace stoker {

using SettingValue = std::variant<bool, qint64, double, QString, QStringList>;

/// A value as the user would type it; the items of a list are joined with ", ". Numbers ignore the locale.
[[nodiscard]] QString toText(const SettingValue& value);

[[nodiscard]] std::vector<double> toNumbers(const QString& list);

enum class SettingType {
    Flag,     ///< bool
    Integer,  ///< qint64
    Number,   ///< double
    Numbers,  ///< QString: numbers with ", " between them, for toNumbers()
    Text,     ///< QString
    Names,    ///< QStringList, typed with commas between them
    Painting, ///< QString: strokes of a brush, for toStrokes()
    Choice,   ///< QString, one of `choices`
    File,     ///< QString: an absolute path, or empty
    Folder,   ///< QString: an absolute path, or empty
    Locations ///< QStringList: absolute paths of folders or files
};
enum class SettingLevel {
    Basic,
    Advanced,
    Hidden ///< No form shows it. One under "model." is decided by a run's data.
};
enum class OnResume { Fixed, MayChange };

struct SettingChoice {
    QString key;
    Message label;
};

/// A setting as the user typed it. For a list, the first assignment replaces it and further ones add to it.
struct Assignment {
    QString key;
    QString text;
};

using Assignments = std::vector<Assignment>;

/// The one declaration of a setting. Forms, `--set`, TOML files and validation all derive from it.
struct SettingSpec {
    QString key;
    Message label;
    Message help;
    SettingType type = SettingType::Text;
    SettingValue defaultValue = QString();
    double minimum = std::numeric_limits<double>::lowest();
    double maximum = std::numeric_limits<double>::max();
    Message unit = {};
    std::vector<SettingChoice> choices = {};
    SettingLevel level = SettingLevel::Advanced;
    OnResume onResume = OnResume::Fixed;
    Assignments idleWhen = {}; ///< While any of these holds, it has no effect, and a form hides it.

    /// `textOf` gives another setting's value, if that is known.
    [[nodiscard]] bool isIdle(const std::function<std::optional<QString>(const QString& key)>& textOf) const;
};

/// In SettingSpec::idleWhen, any value but an empty one.
inline constexpr auto kAnyValue = "*";

/// A declaration that also fixes the C++ type in which its value is read.
template <typename T>
struct Setting {
    SettingSpec spec;
};

/// Values by key.
class Settings {
public:
    using Values = std::map<QString, SettingValue>;

    /// The default stands in for a setting that did not exist when these values were stored.
    template <typename T>
    [[nodiscard]] T operator[](const Setting<T>& setting) const
    {
        return std::get<T>(find(setting.spec.key).value_or(setting.spec.defaultValue));
    }
    template <typename T>
    void set(const Setting<T>& setting, std::type_identity_t<T> value)
    {
        set(setting.spec.key, SettingValue(std::move(value)));
    }

    void set(const QString& key, SettingValue value);
    /// Takes every value of `other`.
    void merge(const Settings& other);
    [[nodiscard]] std::optional<SettingValue> find(const QString& key) const;
    [[nodiscard]] Settings withPrefix(const QString& prefix) const;
    [[nodiscard]] const Values& values() const { return m_values; }
    bool operator==(const Settings&) const = default;

private:
    Values m_values;
};

} // namespace stoker
