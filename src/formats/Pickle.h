#pragma once

#include <QIODevice>

#include <deque>
#include <vector>

namespace stoker::formats {

inline constexpr qint64 kMaxPickleBytes = qint64{64} << 20;
inline constexpr qint64 kMaxPickleOperations = 5'000'000;

/// A value in a pickle. Values may share their items, and may contain themselves.
struct PickleValue {
    enum class Kind {
        Other, ///< None, a float or a number beyond 64 bits.
        Integer,
        Text,
        Sequence,   ///< A tuple, list or set.
        Dictionary, ///< The items are keys and values in turn.
        Name,       ///< Of a class or function, as "module.name".
        Call,       ///< `text` names what Python would have called, and the items are its arguments.
        Reference   ///< To something outside the pickle. The items say what.
    };

    Kind kind = Kind::Other;
    qint64 number = 0;
    QByteArray text = {};
    std::vector<const PickleValue*> items = {};
};

/// Python's pickle format, protocols 2 to 5, read as data: nothing is ever imported or called.
class Pickle {
public:
    /// Reads one and leaves `source` behind it. Throws an Error that holds only the cause, also for any name that is
    /// not a plain container's or one of those that PyTorch stores tensors with.
    explicit Pickle(QIODevice& source);
    Q_DISABLE_COPY_MOVE(Pickle)
    ~Pickle() = default;

    [[nodiscard]] const PickleValue& root() const { return *m_root; }

private:
    std::deque<PickleValue> m_values;
    const PickleValue* m_root;
};

} // namespace stoker::formats
