#include "data/NameOrder.h"

#include <algorithm>
#include <span>

namespace stoker::data {
namespace {

/// A comparison that follows a pointer to each name misses the processor's cache, so a few letters stand in for it.
struct NameEntry {
    static constexpr qsizetype kLetters = 4;

    quint64 letters = 0;
    const DataFile* file = nullptr;

    [[nodiscard]] QStringView nameFrom(qsizetype place) const { return QStringView(file->name).mid(place); }
};

/// The names agree before `place`.
void sortEntries(std::span<NameEntry> entries, qsizetype place)
{
    constexpr std::size_t kFewEntries = 64;
    if (entries.size() <= kFewEntries) {
        std::ranges::sort(entries, {}, [place](const NameEntry& entry) { return entry.nameFrom(place); });
        return;
    }
    QStringView shared = entries.front().nameFrom(place);
    for (auto entry = entries.begin(); entry != entries.end() && !shared.isEmpty(); ++entry)
        shared.truncate(std::ranges::mismatch(shared, entry->nameFrom(place)).in1 - shared.begin());
    place += shared.size();

    for (NameEntry& entry : entries) {
        const QStringView rest = entry.nameFrom(place);
        for (qsizetype index = 0; index < NameEntry::kLetters; ++index)
            entry.letters = entry.letters << 16 | (index < rest.size() ? rest[index].unicode() : 0U);
    }
    std::ranges::sort(entries, {}, &NameEntry::letters);
    for (auto first = entries.begin(); first != entries.end();) {
        const quint64 letters = first->letters;
        const auto end =
            std::find_if(first, entries.end(), [=](const NameEntry& entry) { return entry.letters != letters; });
        if (letters != 0)
            sortEntries({first, end}, place + NameEntry::kLetters);
        first = end;
    }
}

} // namespace

std::vector<DataFile> sortedByName(const std::vector<DataFile>& files)
{
    std::vector<NameEntry> entries(files.size());
    std::ranges::transform(files, entries.begin(), [](const DataFile& file) { return NameEntry{.file = &file}; });
    sortEntries(entries, 0);
    std::vector<DataFile> copies;
    copies.reserve(files.size());
    for (const NameEntry& entry : entries)
        copies.push_back({entry.file->folder, entry.nameFrom(0).toString(), entry.file->bytes});
    return copies;
}

} // namespace stoker::data
