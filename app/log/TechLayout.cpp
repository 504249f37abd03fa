#include "app/canvas/Picture.h"
#include "app/log/FactRow.h"
#include "app/log/TechWindow.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "core/presentation/drawing/Faceplate.h"
#include "core/site/install/ReceiptReports.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>

namespace railyard {
namespace {

constexpr const char* techSheet = R"(
* { font-size: 14pt; }
QLabel#techId, QLabel#techStage { font-size: 26pt; font-weight: bold; }
QLabel#techHere, QLabel#techThere { font-size: 18pt; }
QLabel#techSchematic { font-size: 11pt; }
QLineEdit#scan { font-size: 18pt; padding: 3px; }
QPushButton { padding: 7px 8px; }
QTreeView, QHeaderView { font-size: 13pt; }
QCheckBox::indicator { width: 22px; height: 22px; }
)";

// A click leaves the keyboard with the scan field, where a scanner types.
QPushButton* techButton(const QString& text, const char* name = "") {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* techLabel(const char* name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    return label;
}

} // namespace

TechWindow::TechWindow(LogSession& session, QWidget* window)
    : QDialog(window, Qt::Window), m_session(session), m_rack(longComboBox()), m_scan(new QLineEdit),
      m_scanMarks(new QComboBox), m_problem(new Banner("techProblem")),
      m_cables(new ListingView("rackCables", tr("Cables of the rack"))), m_id(techLabel("techId")),
      m_stage(techLabel("techStage")), m_here(techLabel("techHere")), m_there(techLabel("techThere")),
      m_part(techLabel("techPart")),
      m_face(new Picture([this](const QRectF& area) { return face(area).drawing; })),
      m_wholeBundle(new QCheckBox), m_bothEnds(new QCheckBox(tr("Patch both ends at once"))),
      m_fact(new FactRow), m_history(new ListingView("cableHistory", tr("History"))),
      m_news(techLabel("techNews")), m_saving(techLabel("techSaving")) {
    setObjectName("tech");
    setStyleSheet(techSheet);
    m_problem->addButton(tr("Try again"), [this] { m_session.refresh(); })->setAutoDefault(false);
    m_cables->setFocusPolicy(Qt::NoFocus); // The arrow keys step through it from the scan field.
    m_cables->setMinimumWidth(300);
    m_history->setFocusPolicy(Qt::TabFocus);
    m_history->setHeaderHidden(true);
    m_history->wrapLastColumn();
    m_history->setMinimumHeight(40);
    m_saving->setWordWrap(false);
    auto* user = new QLineEdit(LogSession::signature().user);
    user->setObjectName("techUser");
    user->setAccessibleName(tr("Your name"));
    user->setFixedWidth(150);
    connect(user, &QLineEdit::textEdited, this, &LogSession::setUser);
    connect(user, &QLineEdit::returnPressed, m_scan, [this] { m_scan->setFocus(); });
    auto* middle = new QHBoxLayout;
    middle->setSpacing(14);
    middle->addWidget(m_cables, 3);
    middle->addLayout(makeCard(), 5);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_news, 1);
    foot->addWidget(m_saving);
    foot->addSpacing(16);
    foot->addWidget(new QLabel(user->accessibleName()));
    foot->addWidget(user);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeTopBar());
    layout->addWidget(m_problem);
    layout->addLayout(middle, 1);
    layout->addLayout(foot);
    resize(window->size().boundedTo(screen()->availableSize() - QSize(20, 60)));

    connect(&session, &LogSession::changed, this, &TechWindow::refresh);
    connect(&session, &LogSession::overruled, this, [this](const std::vector<LogConflict>& conflicts) {
        say(refusalText(conflicts.front()) +
                (conflicts.size() > 1 ? ' ' + Text::tr("And %1 more.").arg(grouped(sizeOf(conflicts) - 1))
                                      : QString()),
            true);
    });
    connect(m_cables, &ListingView::rowChosen, this, &TechWindow::showCable);
    connect(m_fact, &FactRow::entered, this, [this](const LogEntry& entry) {
        submit(recordAction(*m_revision, entry, m_session.document().design()->handover.software,
                            LogSession::signature()),
               entry.subject + ": " + entryText(entry));
    });
}

QLayout* TechWindow::makeTopBar() {
    m_rack->setObjectName("techRack");
    m_rack->setAccessibleName(tr("Rack"));
    m_rack->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_scan->setObjectName("scan");
    m_scan->setAccessibleName(tr("Label"));
    m_scan->setPlaceholderText(tr("Scan or type a label"));
    m_scanMarks->setObjectName("scanMarks");
    m_scanMarks->setAccessibleName(tr("What a scan does"));
    m_scanMarks->addItem(tr("A scan only shows"));
    for (int stage = number(Stage::Received); stage <= number(Stage::Patched); ++stage)
        m_scanMarks->addItem(tr("A scan marks %1").arg(display(static_cast<Stage>(stage)).toLower()));
    QPushButton* back = techButton(tr("▲ Back"));
    QPushButton* next = techButton(tr("▼ Next"));
    QPushButton* leave = techButton(tr("Leave"));
    auto* bar = new QHBoxLayout;
    bar->addWidget(new QLabel(m_rack->accessibleName()));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_rack, back, next, m_scan, m_scanMarks, leave})
        bar->addWidget(widget, widget == m_scan ? 1 : 0);
    for (const QComboBox* box : {m_rack, m_scanMarks})
        connect(box, &QComboBox::activated, m_scan, [this] { m_scan->setFocus(); });
    connect(m_rack, &QComboBox::currentIndexChanged, this, &TechWindow::chooseRack);
    connect(back, &QPushButton::clicked, this, [this] { step(-1); });
    connect(next, &QPushButton::clicked, this, [this] { step(1); });
    connect(leave, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_scan, &QLineEdit::returnPressed, this, &TechWindow::takeScan);
    return bar;
}

QLayout* TechWindow::makeCard() {
    m_face->setObjectName("techFace");
    m_face->setAccessibleName(tr("Faceplate"));
    m_face->setMinimumHeight(110);
    m_face->setMaximumHeight(260);
    m_face->installEventFilter(this);
    m_stage->setWordWrap(false);
    auto* title = new QHBoxLayout;
    title->addWidget(m_id, 1);
    title->addWidget(m_stage);
    auto* card = new QVBoxLayout;
    card->setSpacing(6);
    card->addLayout(title);
    for (QLabel* line : {m_here, m_there, m_part})
        card->addWidget(line);
    card->addWidget(m_face, 3);
    QLabel* caption = techLabel("techSchematic");
    caption->setText(schematicText());
    card->addWidget(caption);
    card->addLayout(makeStageButtons());
    card->addLayout(makeMarkOptions());
    card->addWidget(m_fact);
    card->addWidget(m_history, 2);
    return card;
}

QLayout* TechWindow::makeMarkOptions() {
    m_wholeBundle->setObjectName("wholeBundle");
    m_bothEnds->setObjectName("bothEnds");
    for (QCheckBox* box : {m_wholeBundle, m_bothEnds})
        box->setFocusPolicy(Qt::TabFocus);
    connect(m_bothEnds, &QCheckBox::toggled, this, &TechWindow::keepPlace);
    connect(m_scanMarks, &QComboBox::currentIndexChanged, this, &TechWindow::keepPlace);
    auto* row = new QHBoxLayout;
    row->addWidget(m_wholeBundle);
    row->addStretch();
    row->addWidget(m_bothEnds);
    return row;
}

QLayout* TechWindow::makeStageButtons() {
    auto* row = new QHBoxLayout;
    for (int key = 1; key <= stageCount; ++key) {
        const auto stage = stageOffered(key - 1);
        const QKeySequence shortcut(Qt::Key_F1 + key - 1);
        QPushButton* button =
            techButton(tr("%1 %2\n%3").arg(glyph(stage), shortcut.toString(), display(stage)),
                       Keywords<Stage>::words.at(number(stage)));
        connect(button, &QPushButton::clicked, this, [this, stage] { mark(stage); });
        row->addWidget(button);
    }
    return row;
}

} // namespace railyard
