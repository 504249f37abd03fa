#include "app/log/LogDialogs.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "core/files/logstore/Issuing.h"
#include "core/files/logstore/StaleDesign.h"
#include "core/files/papers/LogReports.h"
#include "core/site/log/Actions.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

namespace railyard {
namespace {

// A few lines to fill in. It stays open, with what was typed, until its work has succeeded.
class LogForm : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LogForm)

public:
    LogForm(QWidget* window, const QString& title, const QString& note, const QString& verb)
        : QDialog(window), m_rows(new QFormLayout), m_problem(plainLabel()) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        m_problem->setObjectName("problem");
        m_problem->setProperty("role", "problem");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_go = buttons->addButton(verb, QDialogButtonBox::ActionRole);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        layout->addStrut(540);
        layout->addWidget(plainLabel(note));
        layout->addLayout(m_rows);
        layout->addWidget(m_problem);
        layout->addWidget(buttons);
        m_go->setDefault(true);
    }

    QLineEdit* addLine(const char* name, const QString& label, const QString& text = {}) {
        auto* line = new QLineEdit(text);
        line->setObjectName(name);
        m_rows->addRow(label, line);
        if (m_rows->rowCount() == 1)
            line->setFocus();
        return line;
    }
    void addRow(QWidget* widget) { m_rows->addRow(QString(), widget); }

    void cancelsWorkOf(BackgroundJob& job) {
        connect(this, &QDialog::rejected, &job, [this, &job] {
            if (!m_go->isEnabled())
                job.cancel();
        });
    }
    void openWith(const std::function<void()>& work) {
        connect(m_go, &QPushButton::clicked, this, [this, work] {
            m_go->setEnabled(false);
            m_problem->clear();
            work();
        });
        open();
    }
    void finish(const Status& status) {
        m_go->setEnabled(true);
        status ? accept() : m_problem->setText(glyph(Severity::Error) + ' ' + status.error().text());
    }

private:
    QFormLayout* m_rows;
    QLabel* m_problem;
    QPushButton* m_go;
};

QString issueNote(const LogSession& session) {
    QStringList sentences{
        LogForm::tr("The design and its cable list are frozen under this name, and the floor "
                    "works to them from then on.")};
    if (const Changes* pending = session.standing().pending.get())
        sentences += LogForm::tr("Since revision %1: %2. To be worked on again: %3.")
                         .arg(pending->before->name, pending->headline(),
                              cableCount(sizeOf(installedAndDisturbed(session.state(), *pending))));
    if (session.document().evaluation().hasOpenError())
        sentences += glyph(Severity::Warning) + ' ' + LogForm::tr("The design has errors; see its findings.");
    return sentences.join("\n\n");
}

struct Issued {
    QString news;
    QString fingerprint;
    QString outOfDate; // Why nothing was issued.
};

// So that the labels and sheets that are printed next bear its name.
void printRevision(Document& document, const QString& name, const QString& fingerprint) {
    document.submit({LogForm::tr("Name the revision"), [=](Design& design) -> Status {
                         design.handover.revision = name;
                         design.handover.issued = fingerprint;
                         return Done{};
                     }});
}

} // namespace

void askToIssue(LogSession& session, QWidget* window, const std::function<void(const QString&)>& tell) {
    const QPointer form =
        new LogForm(window, LogForm::tr("Issue a revision"), issueNote(session), LogForm::tr("Issue"));
    const QLineEdit* name = form->addLine("revisionName", LogForm::tr("&Name"),
                                          nextRevisionName(session.state(), *session.document().design()));
    const QLineEdit* note = form->addLine("revisionNote", LogForm::tr("N&ote"));
    const QLineEdit* user = form->addLine("logUser", LogForm::tr("&By"), LogSession::signature().user);
    auto* insists = new QCheckBox(LogForm::tr("Issue it &anyway"));
    insists->setObjectName("issueAnyway");
    form->addRow(insists);
    insists->hide();
    form->cancelsWorkOf(session.job());
    form->openWith([=, &session] {
        if (!session.document().isUpToDate())
            return form->finish(failure(LogForm::tr("The design is still being computed. Try again.")));
        LogSession::setUser(user->text());
        const QString title = name->text().trimmed();
        const auto work = [evaluation = session.document().snapshot().evaluation, title, why = note->text(),
                           isForced = insists->isChecked(), by = LogSession::signature()](
                              FieldLog& log, const Progress& progress) -> Result<Issued> {
            const Result<LogStatePtr> state = log.state();
            const DraftRevision draft(*evaluation, progress);
            const Result<QString> stale = state ? whyOutOfDate(log, **state, draft) : state.error();
            if (stale && !stale->isEmpty() && !isForced)
                return Issued{.outOfDate = *stale};
            const Result<LogAction> action =
                stale ? issueAction(draft, title, why, **state, by) : stale.error();
            const Result<int> recorded = action ? log.record(*action) : action.error();
            return recorded ? Result(Issued{issueText(*action), action->summary["fingerprint"].toString()})
                            : recorded.error();
        };
        session.ask(LogForm::tr("Issuing"), Access::Write, work, [=, &session](const Result<Issued>& issued) {
            if (issued && !issued->outOfDate.isEmpty()) {
                if (form) {
                    insists->show();
                    form->finish(
                        failure(issued->outOfDate + ' ' +
                                LogForm::tr("Field log > Export gives the design of the newest revision.")));
                }
                return;
            }
            if (form)
                form->finish(issued ? Status(Done{}) : issued.error());
            if (issued) {
                printRevision(session.document(), title, issued->fingerprint);
                tell(issued->news);
            }
        });
    });
}

void askToAccept(LogSession& session, QWidget* window, const QString& subject) {
    auto* form =
        new LogForm(window, LogForm::tr("Accept a deviation"),
                    LogForm::tr("The sign-off lists it with your reason. It lapses when what was found "
                                "changes, and an empty reason withdraws it."),
                    LogForm::tr("Accept"));
    const QLineEdit* what = form->addLine("deviationSubject", LogForm::tr("&Cable or device"), subject);
    QLineEdit* reason = form->addLine("deviationReason", LogForm::tr("&Reason"));
    const QLineEdit* user = form->addLine("logUser", LogForm::tr("&By"), LogSession::signature().user);
    if (!subject.isEmpty())
        reason->setFocus();
    form->openWith([=, &session] {
        LogSession::setUser(user->text());
        const Result<LogAction> action = acceptAction(session.state(), session.standing().findings,
                                                      what->text(), reason->text(), LogSession::signature());
        if (action)
            session.submit(*action);
        form->finish(action ? Status(Done{}) : action.error());
    });
}

void askWhereLogIs(LogSession& session, QWidget* window) {
    const QString design = session.document().path();
    const LogAddress present = session.address();
    const QPointer form = new LogForm(
        window, LogForm::tr("Where the field log is"),
        LogForm::tr(
            "Leave the address empty for a file beside the design. For a crew, give "
            "postgresql://USER@HOST/DATABASE. The password is taken from ~/.pgpass or PGPASSWORD, and is "
            "never stored."),
        LogForm::tr("Connect"));
    QLineEdit* line = form->addLine("logAddress", LogForm::tr("&Address"),
                                    present == logBeside(design) ? QString() : present.text());
    line->setPlaceholderText(QFileInfo(logBeside(design).file).fileName());
    auto* carries = new QCheckBox(LogForm::tr("&Take the present log's entries along"));
    carries->setChecked(session.state().lastId > 0);
    carries->setEnabled(carries->isChecked());
    form->addRow(carries);
    form->cancelsWorkOf(session.job());
    form->openWith([=, &session] {
        const Result<LogAddress> address =
            line->text().trimmed().isEmpty()
                ? logBeside(design)
                : withDesign(parseLogAddress(line->text(), QFileInfo(design).absolutePath()), design);
        if (!address)
            return form->finish(address.error());
        const auto work = [=, to = *address, copies = carries->isChecked() && *address != present,
                           waiting = session.waiting(),
                           by = LogSession::signature()](const Progress& progress) -> Result<MergeOutcome> {
            Result<FieldLog> log =
                FieldLog::openToConnect(to, copies ? Access::Write : Access::Read, progress);
            Result<MergeOutcome> outcome = log ? Result(MergeOutcome()) : log.error();
            if (log && copies) {
                Result<FieldLog> source = FieldLog::open(present, Access::Read, progress);
                outcome = source ? log->mergeFrom(*source, by) : source.error();
            }
            // What waited for a log that is given up must not be left behind.
            for (const LogAction& action : outcome&& to != present ? waiting : std::vector<LogAction>()) {
                if (const Status kept = Outbox(to).keep(action); !kept)
                    return kept.error();
            }
            const Status set = outcome ? setLogOfDesign(design, to) : outcome.error();
            return set ? outcome : set.error();
        };
        session.queue(LogForm::tr("Connecting"), work, [=, &session](const Result<MergeOutcome>& outcome) {
            if (form)
                form->finish(outcome ? Status(Done{}) : outcome.error());
            if (outcome)
                session.relocate();
            if (outcome && (!outcome->conflicts.empty() || !outcome->renamed.empty()))
                showMerge(session, window, *outcome);
        });
    });
}

void showMerge(LogSession& session, QWidget* window, const MergeOutcome& outcome) {
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(outcome.actions > 0 ? LogForm::tr("The logs are merged")
                                               : LogForm::tr("Entries that do not count"));
    auto* list = new ListingView("conflicts", LogForm::tr("Conflicts"));
    list->setListing(conflictListing(outcome));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* turn =
        buttons->addButton(LogForm::tr("Let the other one stand"), QDialogButtonBox::ActionRole);
    turn->setEnabled(false);
    QObject::connect(list, &ListingView::rowChosen, turn, [turn, outcome](int row) {
        // Only a newer capture, or a withdrawal, overrules a capture.
        const auto isOfCapture = [](const Recorded& entry) { return entry.kind == ActionKind::Capture; };
        turn->setEnabled(row >= 0 && !isOfCapture(outcome.conflicts.at(row).kept) &&
                         !isOfCapture(outcome.conflicts.at(row).other));
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(turn, &QPushButton::clicked, list, [&session, list, shown = outcome]() mutable {
        LogConflict& conflict = shown.conflicts.at(list->currentRow());
        std::swap(conflict.kept, conflict.other);
        LogAction action =
            newAction(ActionKind::Record, LogSession::signature(), keyword(conflict.kept.topic));
        const Recorded& kept = conflict.kept;
        action.entries.push_back({kept.subject, kept.topic, kept.item, kept.value, kept.detail});
        session.submit(action);
        list->setListing(conflictListing(shown));
    });
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel((outcome.actions > 0 ? mergeText(outcome) + ' ' : QString()) +
                                 LogForm::tr("Of two entries on one thing the later stands, unless it hides "
                                             "a fault or a further step, or is of an older revision.")));
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->resize(900, 380);
    dialog->open();
}

} // namespace railyard
