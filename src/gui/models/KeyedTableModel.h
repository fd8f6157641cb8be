#pragma once

#include <QAbstractTableModel>

#include <algorithm>
#include <set>
#include <vector>

namespace stoker::gui {

/// A table that is handed its whole content again and again, and tells its views only what differs, so that they keep
/// their selection and repaint little. `Row` has key(), which is unique, and looksLike(other).
template <typename Row>
class KeyedTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }

protected:
    [[nodiscard]] const Row& rowAt(const QModelIndex& index) const
    {
        return m_rows[static_cast<std::size_t>(index.row())];
    }

    void setRows(const std::vector<Row>& fresh)
    {
        std::set<decltype(fresh.front().key())> keys;
        for (const Row& row : fresh)
            keys.insert(row.key());
        for (int row = rowCount() - 1; row >= 0; --row) {
            if (!keys.contains(m_rows.begin()[row].key()))
                erase(row, row);
        }
        int place = 0;
        for (const Row& row : fresh)
            put(place++, row);
        // What is left over are the old places of rows that moved up.
        if (place < rowCount())
            erase(place, rowCount() - 1);
    }

private:
    void put(int place, const Row& row)
    {
        const auto slot = m_rows.begin() + place;
        if (slot == m_rows.end() || slot->key() != row.key()) {
            beginInsertRows({}, place, place);
            m_rows.insert(slot, row);
            endInsertRows();
        } else if (!std::exchange(*slot, row).looksLike(row)) {
            Q_EMIT dataChanged(index(place, 0), index(place, columnCount() - 1));
        }
    }

    void erase(int first, int last)
    {
        beginRemoveRows({}, first, last);
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + last + 1);
        endRemoveRows();
    }

    std::vector<Row> m_rows;
};

} // namespace stoker::gui
