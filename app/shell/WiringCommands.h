#pragma once

#include "app/document/Document.h"
#include "app/wiring/CheckKeeper.h"
#include "core/files/importers/Captures.h"

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace railyard {

class FileCommands;
struct TakenCaptures;

// Takes captures in, and gives the repair list out.
class WiringCommands : public QObject {
    Q_OBJECT

public:
    // `hasPlan` says whether captures are to be checked against the open design, or audited alone.
    WiringCommands(Document& document, FileCommands& files, QWidget* window, std::function<bool()> hasPlan);

    void fillMenu(QMenu* menu);
    [[nodiscard]] const QList<QAction*>& panelCommands() const { return m_panelCommands; }

    [[nodiscard]] const std::vector<CaptureInput>& inputs() const { return m_keeper.inputs(); }

    // `otherwise` runs in place of an error message when the files are no captures.
    void addFiles(const QStringList& paths, const std::function<void()>& otherwise = {});
    void addText(const QString& text, const QString& device = {});
    void chooseFiles();
    void audit(const QString& path);
    void identify();
    void forget(const std::vector<CaptureSource>& sources);
    void setTime(const std::vector<CaptureSource>& sources, const QDateTime& taken);
    BackgroundJob& job() { return m_job; }

Q_SIGNALS:
    void captureAdded();
    void capturesRestored(int count); // The first `count` inputs are not new.
    void identitiesChanged();         // The dialog was closed with others than it was opened with.
    void settingsRequested();
    void exportRequested(const QString& format);
    void told(const QString& news);

private:
    using Load = std::function<Result<std::vector<CaptureInput>>()>;

    void add(const Load& load, bool isAfresh, const std::function<void()>& otherwise = {});
    template <typename Work, typename Use>
    void read(Work work, Use use);
    bool waitsForTurn(std::function<void()> command);
    [[nodiscard]] std::optional<FieldSettings> auditSettings() const; // Unset when there is a plan.
    void checkInstead(const std::vector<CaptureInput>& corrected);
    void restore();
    void keepAndShow(TakenCaptures taken);
    void show(TakenCaptures taken);
    void forgetAll();
    void paste();
    using Export = std::function<Status(const WiringCheck& check, const QString& path)>;
    void exportFile(const QString& title, const QString& suffix, const QString& nameEnd, const Export& write);
    void exportRepairList(const QString& suffix);
    void print();
    void refresh();

    Document& m_document;
    FileCommands& m_files;
    QWidget* m_window;
    std::function<bool()> m_hasPlan;
    CheckKeeper m_keeper;
    bool m_isRestored = true; // Whether the inputs have what was kept for the open design.
    std::vector<std::function<void()>> m_waiting; // Given while captures are being read.
    QList<QAction*> m_panelCommands;
    QList<QAction*> m_needCheck;
    QAction* m_forget = nullptr;
    QAction* m_identify = nullptr;
    QAction* m_acceptAll = nullptr;
    QAction* m_useAsPlan = nullptr;
    BackgroundJob m_job;
};

} // namespace railyard
