#include "app/log/PreviewDialogs.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "core/files/logstore/CaptureActions.h"
#include "core/site/install/ReceiptReports.h"
#include "core/site/log/Actions.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

namespace railyard {
namespace {

struct PreviewedAction {
    std::vector<LogAction> actions;
    QString headline;
    QString counts;
    Listing changes;
};

// What the user has put into the dialog's line of text and its check box.
struct PreviewInput {
    QString typed;
    bool isTicked = false;

    bool operator==(const PreviewInput&) const = default;
};

// Makes the action. It runs off the GUI thread.
using PreviewMaker =
    std::function<Result<PreviewedAction>(FieldLog& log, const PreviewInput& input, const Progress&)>;

class PreviewDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PreviewDialog)

public:
    struct Words {
        QString title;
        QString line; // The label of the line of text.
        QString hint;
        QString agree;
        QString decline;
        QString box; // The label of the check box, which is hidden without one.
    };

    PreviewDialog(LogSession& session, QWidget* window, const Words& words, PreviewMaker make,
                  NewsListener tell)
        : QDialog(window), m_session(session), m_make(std::move(make)), m_tell(std::move(tell)),
          m_headline(plainLabel()), m_line(new QLineEdit), m_box(new QCheckBox(words.box)),
          m_changes(new ListingView("previewChanges", tr("Changes"))) {
        setAttribute(Qt::WA_DeleteOnClose);
        setObjectName("logPreview");
        setWindowTitle(words.title);
        m_headline->setObjectName("previewHeadline");
        m_line->setObjectName("previewLine");
        m_line->setPlaceholderText(words.hint);
        auto* buttons = new QDialogButtonBox;
        m_agree = buttons->addButton(words.agree, QDialogButtonBox::ActionRole);
        buttons->addButton(words.decline, QDialogButtonBox::RejectRole)->setAutoDefault(false);
        m_agree->setAutoDefault(false);
        auto* form = new QFormLayout;
        form->addRow(words.line, m_line);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_headline);
        layout->addLayout(form);
        layout->addWidget(m_box);
        m_box->setObjectName("previewBox");
        m_box->setVisible(!words.box.isEmpty());
        layout->addWidget(m_changes, 1);
        layout->addWidget(buttons);
        resize(900, 440);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_line, &QLineEdit::textEdited, this, &PreviewDialog::preview);
        connect(m_box, &QCheckBox::toggled, this, &PreviewDialog::preview);
        connect(m_agree, &QPushButton::clicked, this, &PreviewDialog::record);
        preview();
    }

    [[nodiscard]] PreviewInput input() const { return {m_line->text().trimmed(), m_box->isChecked()}; }

private:
    void preview() {
        m_agree->setEnabled(false);
        m_headline->setText(tr("Comparing with the field log…"));
        const PreviewInput asked = input();
        const auto work = [make = m_make, asked](FieldLog& log,
                                                 const Progress& progress) -> Result<PreviewedAction> {
            Result<PreviewedAction> made = make(log, asked, progress);
            const Result<Receipt> receipt = made ? log.preview(made->actions) : made.error();
            if (!receipt)
                return receipt.error();
            made->counts = changeCountText(*receipt);
            made->changes = changeListing(*receipt);
            return made;
        };
        m_session.ask(tr("Comparing with the field log…"), Access::Read, work,
                      [dialog = QPointer(this), asked](Result<PreviewedAction> made) {
                          if (dialog && dialog->input() == asked)
                              dialog->showPreview(std::move(made));
                      });
    }

    void showPreview(Result<PreviewedAction> made) {
        m_agree->setEnabled(static_cast<bool>(made));
        m_headline->setText(made ? made->headline + '\n' + made->counts
                                 : glyph(Severity::Error) + ' ' + made.error().text());
        m_changes->setListing(made ? std::move(made->changes) : Listing());
        m_actions = made ? std::move(made->actions) : std::vector<LogAction>();
    }

    void record() {
        m_agree->setEnabled(false);
        const auto work = [actions = m_actions](FieldLog& log,
                                                const Progress& /*progress*/) -> Result<QString> {
            const Result<Receipt> receipt = log.take(actions);
            return receipt ? Result(changeCountText(*receipt)) : receipt.error();
        };
        m_session.ask(tr("Writing to the field log"), Access::Write, work,
                      [dialog = QPointer(this), tell = m_tell](const Result<QString>& news) {
                          tell(news ? tr("This is now in the field log. %1").arg(*news)
                                    : news.error().text());
                          if (dialog && news) {
                              dialog->accept();
                          } else if (dialog) {
                              dialog->m_headline->setText(glyph(Severity::Error) + ' ' + news.error().text());
                              dialog->m_agree->setEnabled(true);
                          }
                      });
    }

    LogSession& m_session;
    PreviewMaker m_make;
    NewsListener m_tell;
    std::vector<LogAction> m_actions;
    QLabel* m_headline;
    QLineEdit* m_line;
    QCheckBox* m_box;
    ListingView* m_changes;
    QPushButton* m_agree;
};

} // namespace

void askToRecordCapture(LogSession& session, QWidget* window, const WiringCheckPtr& check,
                        const std::vector<CaptureInput>& inputs, int firstAdded, const NewsListener& tell,
                        const TimeListener& tellTime) {
    const auto make = [=, state =
                              session.standing().state](FieldLog& log, const PreviewInput& input,
                                                        const Progress& progress) -> Result<PreviewedAction> {
        const Result<QDateTime> taken = input.typed.isEmpty() ? QDateTime() : parsePastTime(input.typed);
        if (!taken)
            return taken.error();
        const std::vector<CaptureInput> own =
            inputsOfLastCapture(*check->verification.capture, inputs, firstAdded);
        const Result<std::vector<LogAction>> actions = captureActions(
            log, *state, {*check->evaluation, check->verification, own, *taken, input.isTicked},
            LogSession::signature(), progress);
        return actions ? Result(PreviewedAction{*actions, capturesText(*actions)}) : actions.error();
    };
    auto* dialog =
        new PreviewDialog(session, window,
                          {PreviewDialog::tr("Add the capture to the field log"), PreviewDialog::tr("&Taken"),
                           PreviewDialog::tr("Only if the time above is wrong: 2026-03-01T14:30, or now"),
                           PreviewDialog::tr("Add to the log"), PreviewDialog::tr("Only look at it"),
                           PreviewDialog::tr("The &files' times are right: none is a later copy")},
                          make, tell);
    QObject::connect(dialog, &QDialog::finished, dialog, [=] {
        const Capture& all = *check->verification.capture;
        if (const Result<QDateTime> taken = parsePastTime(dialog->input().typed))
            tellTime(sourcesOfNewestPart(all, inputsOfLastCapture(all, inputs, firstAdded)), *taken);
    });
    dialog->open();
}

void askToWithdraw(LogSession& session, QWidget* window, qint64 action, const NewsListener& tell) {
    const auto make = [action](FieldLog& log, const PreviewInput& input,
                               const Progress& /*progress*/) -> Result<PreviewedAction> {
        const Result<std::vector<ActionHead>> history = log.actions();
        const Result<LogAction> withdrawal =
            history ? withdrawAction(*history, action, input.typed, LogSession::signature())
                    : history.error();
        if (!withdrawal)
            return withdrawal.error();
        return PreviewedAction{{*withdrawal},
                               Text::tr("Withdrawal of action %1: %2").arg(action).arg(withdrawal->title)};
    };
    (new PreviewDialog(session, window,
                       {PreviewDialog::tr("Withdraw from the field log"), PreviewDialog::tr("&Reason"),
                        PreviewDialog::tr("The history keeps the action and its withdrawal"),
                        PreviewDialog::tr("Withdraw"), PreviewDialog::tr("Cancel")},
                       make, tell))
        ->open();
}

} // namespace railyard
