#pragma once

#include <QString>

#include <array>
#include <optional>

namespace stoker::workspace {

/// The name under which files store a value of an enum. Files never hold its number, so the enum may be reordered.
template <typename Enum>
struct EnumKey {
    Enum value;
    const char* key;
};

template <typename Enum, std::size_t Count>
[[nodiscard]] QString keyOf(const std::array<EnumKey<Enum>, Count>& keys, Enum value)
{
    for (const auto& entry : keys) {
        if (entry.value == value)
            return QString::fromLatin1(entry.key);
    }
    return {};
}

template <typename Enum, std::size_t Count>
[[nodiscard]] std::optional<Enum> valueOf(const std::array<EnumKey<Enum>, Count>& keys, const QString& key)
{
    for (const auto& entry : keys) {
        if (key == QLatin1String(entry.key))
            return entry.value;
    }
    return std::nullopt;
}

} // namespace stoker::workspace
