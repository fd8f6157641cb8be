#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <map>

namespace stoker::test {

/// Files by their path below a folder.
using DiskImage = std::map<QString, QByteArray>;

/// While it lives, it stands between this process and the files below `root`, whichever library asks for them.
class FaultyDisk {
public:
    explicit FaultyDisk(const QString& root);
    ~FaultyDisk();
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;

    /// After `spared` more operations that change the disk, `count` of them fail.
    void fail(int spared, int count);
    /// Reading that file, or changing anything in that folder, waits until heal().
    void hang(const QString& path);
    void heal();
    [[nodiscard]] bool hasFailed() const;

    /// Around every sync, calls `onCut` twice with what a power cut could leave there: only the names and bytes that
    /// were synced, and then all names but with zeros for what was not. The folder must be empty now.
    void cutPower(std::function<void(const DiskImage&)> onCut);
};

} // namespace stoker::test
