#include "formats/Pickle.h"

#include "core/Error.h"

#include <QRegularExpression>

#include <unordered_map>

namespace stoker::formats {
namespace {

using Kind = PickleValue::Kind;

Error damagedPickle()
{
    return Error(Message("its list of tensors is damaged"));
}

void requireHarmless(const QByteArray& name)
{
    // Trainers keep options and scores beside their weights. Those are passed over.
    static const QRegularExpression harmless(QRegularExpression::anchoredPattern(
        R"(collections\.(OrderedDict|Counter|defaultdict)|_codecs\.encode|argparse\.Namespace)"
        R"(|(__builtin__|builtins)\.(set|frozenset|bytes|dict|list|int|long|float))"
        R"(|numpy\.(dtype|ndarray|_?core\.multiarray\.(scalar|_reconstruct))|torch\.(\w+Storage|Size|device))"
        R"(|torch\._utils\._rebuild_(tensor|tensor_v2|parameter))"));
    constexpr qsizetype kLongestShown = 100;
    if (const QString text = QString::fromUtf8(name.left(kLongestShown)); !harmless.match(text).hasMatch()) {
        throw Error(
            Message("it holds a Python object (%1), and Stoker loads only tensors and runs no code. If you trust "
                    "the file, load it in Python and save it with torch.save(model.state_dict(), path)",
                    text));
    }
}

/// The stack machine that a pickle is a program for. The comments give the operations' names in Python's pickletools.
class PickleMachine {
public:
    PickleMachine(QIODevice& source, std::deque<PickleValue>& values)
        : m_source(source)
        , m_values(values)
    {}

    const PickleValue* run()
    {
        for (qint64 count = 0; count < kMaxPickleOperations; ++count) {
            const auto code = static_cast<char>(unsignedOf(1));
            if (code == '.') // STOP
                return pop();
            if (!pushScalar(code) && !buildContainer(code) && !buildObject(code) && !keepBooks(code))
                throw damagedPickle();
        }
        throw Error(Message("its list of tensors has over %1 parts", kMaxPickleOperations));
    }

private:
    bool pushScalar(char code)
    {
        switch (code) {
        case 'N': // NONE
            return push({});
        case '\x88': // NEWTRUE
        case '\x89': // NEWFALSE
            return push({Kind::Integer, code == '\x88' ? 1 : 0});
        case 'K': // BININT1
        case 'M': // BININT2
            return push({Kind::Integer, static_cast<qint64>(unsignedOf(code == 'K' ? 1 : 2))});
        case 'J': // BININT
            return pushSigned(4);
        case '\x8a': // LONG1
            return pushSigned(unsignedOf(1));
        case 'G': // BINFLOAT
            take(sizeof(double));
            return push({});
        case 'U':    // SHORT_BINSTRING
        case 'C':    // SHORT_BINBYTES
        case '\x8c': // SHORT_BINUNICODE
            return push({.kind = Kind::Text, .text = take(unsignedOf(1))});
        case 'T': // BINSTRING
        case 'B': // BINBYTES
        case 'X': // BINUNICODE
            return push({.kind = Kind::Text, .text = take(unsignedOf(4))});
        default:
            return false;
        }
    }

    bool buildContainer(char code)
    {
        switch (code) {
        case ')':    // EMPTY_TUPLE
        case ']':    // EMPTY_LIST
        case '\x8f': // EMPTY_SET
            return push({Kind::Sequence});
        case '}': // EMPTY_DICT
            return push({Kind::Dictionary});
        case 't':    // TUPLE
        case '\x91': // FROZENSET
            return push({.kind = Kind::Sequence, .items = popToMark()});
        case '\x85': // TUPLE1
        case '\x86': // TUPLE2
        case '\x87': // TUPLE3
            return push({.kind = Kind::Sequence, .items = popLast(code - '\x84')});
        case 'a': // APPEND
            return extend(Kind::Sequence, popLast(1));
        case 'e':    // APPENDS
        case '\x90': // ADDITEMS
            return extend(Kind::Sequence, popToMark());
        case 's': // SETITEM
            return extend(Kind::Dictionary, popLast(2));
        case 'u': // SETITEMS
            return extend(Kind::Dictionary, popToMark());
        default:
            return false;
        }
    }

    bool buildObject(char code)
    {
        switch (code) {
        case 'c': { // GLOBAL
            const QByteArray module = line();
            return pushName(module + '.' + line());
        }
        case '\x93': { // STACK_GLOBAL
            const Items parts = popLast(2);
            return pushName(parts[0]->text.left(kLongestName) + '.' + parts[1]->text.left(kLongestName));
        }
        case 'R':      // REDUCE
        case '\x81': { // NEWOBJ
            const Items parts = popLast(2);
            return pushCall(*parts[0], *parts[1]);
        }
        case 'b': // BUILD. An object's attributes hold no weights.
            return pop() != nullptr;
        case 'Q': // BINPERSID
            return push({.kind = Kind::Reference, .items = argumentsIn(*pop())});
        default:
            return false;
        }
    }

    bool keepBooks(char code)
    {
        switch (code) {
        case '\x80': // PROTO
        case '\x95': // FRAME
            take(code == '\x80' ? 1 : 8);
            return true;
        case '(': // MARK
            m_marks.push_back(m_stack.size());
            return true;
        case 'q':      // BINPUT
        case 'r':      // LONG_BINPUT
        case '\x94': { // MEMOIZE
            const quint64 key = code == '\x94' ? m_memo.size() : unsignedOf(code == 'q' ? 1 : 4);
            m_memo[key] = &top();
            return key < kMaxPickleOperations;
        }
        case 'h':   // BINGET
        case 'j': { // LONG_BINGET
            const auto found = m_memo.find(unsignedOf(code == 'h' ? 1 : 4));
            if (found != m_memo.end())
                m_stack.push_back(found->second);
            return found != m_memo.end();
        }
        default:
            return false;
        }
    }

    using Items = std::vector<const PickleValue*>;
    static constexpr qsizetype kLongestName = 256;

    QByteArray take(quint64 count)
    {
        if (count > m_bytesLeft)
            throw Error(Message("its list of tensors is larger than %1", ByteCount{kMaxPickleBytes}));
        m_bytesLeft -= count;
        QByteArray bytes = m_source.read(static_cast<qint64>(count));
        if (std::cmp_less(bytes.size(), count))
            throw Error(Message("the file is cut short"));
        return bytes;
    }

    /// Little-endian, of up to 8 bytes.
    quint64 unsignedOf(quint64 size)
    {
        quint64 number = 0;
        int shift = 0;
        for (const char byte : take(size))
            number |= quint64{static_cast<uchar>(byte)} << std::exchange(shift, shift + 8);
        return number;
    }

    QByteArray line()
    {
        QByteArray text;
        while (!text.endsWith('\n') && text.size() < kLongestName)
            text += take(1);
        return text.chopped(1);
    }

    bool push(PickleValue value)
    {
        m_stack.push_back(&m_values.emplace_back(std::move(value)));
        return true;
    }

    bool pushSigned(quint64 size)
    {
        if (size == 0 || size > sizeof(qint64)) {
            take(size);
            return push({size == 0 ? Kind::Integer : Kind::Other});
        }
        const quint64 unused = 64 - 8 * size;
        return push({Kind::Integer, static_cast<qint64>(unsignedOf(size) << unused) >> unused});
    }

    bool pushName(const QByteArray& name)
    {
        requireHarmless(name);
        return push({.kind = Kind::Name, .text = name});
    }

    /// Few, since a pickle can have the same ones copied again and again.
    static const Items& argumentsIn(const PickleValue& tuple)
    {
        constexpr std::size_t kMostArguments = 8;
        if (tuple.items.size() > kMostArguments)
            throw damagedPickle();
        return tuple.items;
    }

    bool pushCall(const PickleValue& function, const PickleValue& arguments)
    {
        if (function.text == "collections.defaultdict")
            return push({Kind::Dictionary});
        if (function.text != "collections.OrderedDict") {
            if (function.kind != Kind::Name)
                return false;
            // Apart, since GCC 12 cleans up wrongly after a throw inside a conditional aggregate.
            Items given = argumentsIn(arguments);
            return push({Kind::Call, 0, function.text, std::move(given)});
        }
        // Python 2 gives it a list of pairs, and Python 3 sets its items afterwards.
        Items items;
        for (const PickleValue* pair : arguments.items.empty() ? arguments.items : arguments.items[0]->items) {
            if (pair->items.size() != 2 || ++m_pairsCopied > kMaxPickleOperations)
                return false;
            items.insert(items.end(), pair->items.begin(), pair->items.end());
        }
        return push({.kind = Kind::Dictionary, .items = std::move(items)});
    }

    bool extend(Kind kind, const Items& items)
    {
        PickleValue& container = top();
        container.items.insert(container.items.end(), items.begin(), items.end());
        return container.kind == kind && (kind != Kind::Dictionary || items.size() % 2 == 0);
    }

    PickleValue& top()
    {
        if (m_stack.empty())
            throw damagedPickle();
        return *m_stack.back();
    }

    const PickleValue* pop() { return popLast(1)[0]; }

    Items popLast(std::size_t count)
    {
        if (count > m_stack.size())
            throw damagedPickle();
        Items items(m_stack.end() - static_cast<std::ptrdiff_t>(count), m_stack.end());
        m_stack.resize(m_stack.size() - count);
        return items;
    }

    Items popToMark()
    {
        if (m_marks.empty() || m_marks.back() > m_stack.size())
            throw damagedPickle();
        const std::size_t mark = m_marks.back();
        m_marks.pop_back();
        return popLast(m_stack.size() - mark);
    }

    QIODevice& m_source;
    std::deque<PickleValue>& m_values;
    quint64 m_bytesLeft = kMaxPickleBytes;
    qint64 m_pairsCopied = 0;
    std::vector<PickleValue*> m_stack;
    std::vector<std::size_t> m_marks;
    std::unordered_map<quint64, PickleValue*> m_memo;
};

} // namespace

Pickle::Pickle(QIODevice& source)
    : m_root(PickleMachine(source, m_values).run())
{}

} // namespace stoker::formats
