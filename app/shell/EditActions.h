#pragma once

#include "app/document/Document.h"
#include "core/editing/FloorEdits.h"

#include <QAction>

class QMenu;

namespace railyard {

struct RackList;
struct RackTable;

// The commands that change the design, each enabled while the selection suits it.
class EditActions : public QObject {
    Q_OBJECT

public:
    // `isAtWork` is false while the design is not in view.
    EditActions(Document& document, QWidget* window, std::function<bool()> isAtWork);

    void fillEditMenu(QMenu* menu);
    void fillHallMenu(QMenu* menu);
    void fillDesignMenu(QMenu* menu);
    void fillContextMenu(QMenu* menu);
    void refresh();

    void importRackList(const QString& path) { openRackList(path, {}, false); }
    void importAndFill() { chooseRackList(true); }
    void importPlaceList(const QString& path) { readPlaceList(path, {}); }
    void placePicture(const QString& path);
    BackgroundJob& job() { return m_job; }

Q_SIGNALS:
    void picturePlaced();

private:
    [[nodiscard]] QString chooseFile(const QString& title, const QString& filter) const;
    void chooseRackList(bool thenFills);
    void openRackList(const QString& path, const Encoding& encoding, bool thenFills);
    void askForRackColumns(const RackTable& table, bool thenFills);
    void takeRacks(const RackList& list, bool thenFills);
    void askForPage(const QString& path, int pages);
    void placePage(const QString& path, int page);
    void readPlaceList(const QString& path, const Encoding& encoding);

    using Condition = std::function<bool()>;

    QAction* add(QMenu* menu, const QString& text, const QKeySequence& keys, Condition applies,
                 const std::function<void()>& run);
    QAction* addEdit(QMenu* menu, const QString& text, const QKeySequence& keys, Condition applies,
                     const std::function<Edit()>& edit);
    void fillArrangeMenu(QMenu* menu);
    void paste(const DesignPtr& source, const FloorItems& copied, int times);
    void pasteAt(std::optional<Point> place); // Below the original when unset.
    void askToFill();

    [[nodiscard]] FloorItems items() const {
        return {m_document.evaluation().design(), m_document.selection()};
    }
    [[nodiscard]] std::vector<UnitNumber> units() const; // Selected, or holding a selected rack or device.
    [[nodiscard]] std::vector<int> rails() const;

    Document& m_document;
    QWidget* m_window;
    Condition m_isAtWork;
    std::vector<std::pair<QAction*, Condition>> m_actions;
    QList<QAction*> m_contextual;
    QAction* m_paste = nullptr;
    DesignPtr m_copiedFrom;
    FloorItems m_copied;
    int m_pastes = 0;
    BackgroundJob m_job;
};

} // namespace railyard
