#include "app/shell/StartPage.h"

#include "app/design/SizingAssistant.h"
#include "app/widgets/Dialogs.h"
#include "core/files/storage/BuiltIn.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace railyard {

StartPage::StartPage(Document& document, FileCommands& files)
    : m_document(document), m_files(files), m_columns(new QHBoxLayout), m_links(new QWidget) {
    setObjectName("startPage");
    QLabel* title = plainLabel(tr("Railyard"));
    title->setProperty("role", "title");
    QLabel* subtitle = plainLabel(tr("Design and check the network fabric of a GPU cluster."));
    subtitle->setProperty("role", "note");
    auto* assistant = new SizingAssistant;
    connect(assistant, &SizingAssistant::createRequested, &files, &FileCommands::create);

    connect(assistant, &SizingAssistant::blankRoomRequested, &files,
            [&files](const Template& source, ClusterSize size) { files.createBlank(source, size); });
    connect(assistant, &SizingAssistant::listedHallRequested, this,
            [this, &files](const Template& source, ClusterSize size) {
                files.createBlank(source, size, [this] { Q_EMIT rackListWanted(); });
            });

    auto* sizing = new QVBoxLayout;
    sizing->setSpacing(10);
    sizing->addWidget(headingLabel(tr("Size a new cluster from a template")));
    sizing->addWidget(assistant);
    sizing->addStretch();
    m_columns->setSpacing(48);
    m_columns->addLayout(sizing, 2);
    m_columns->addWidget(m_links, 1);

    auto* content = new QWidget;
    content->setMaximumWidth(1080);
    auto* rows = new QVBoxLayout(content);
    rows->addWidget(title);
    rows->addWidget(subtitle);
    rows->addSpacing(24);
    rows->addLayout(m_columns);

    auto* page = new QWidget;
    auto* centred = new QGridLayout(page);
    centred->addWidget(content, 1, 1);
    centred->setRowStretch(0, 1);
    centred->setRowStretch(2, 2);
    centred->setColumnStretch(0, 1);
    centred->setColumnStretch(1, 100);
    centred->setColumnStretch(2, 1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void StartPage::showEvent(QShowEvent* event) {
    QWidget* old = std::exchange(m_links, makeLinks());
    delete m_columns->replaceWidget(old, m_links);
    delete old;
    QScrollArea::showEvent(event);
}

QWidget* StartPage::makeLinks() {
    auto* links = new QWidget;
    auto* layout = new QVBoxLayout(links);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    const auto add = [&](const QString& text, const QString& tip, const auto& action) {
        auto* button = new QPushButton(plainMenuText(fontMetrics().elidedText(text, Qt::ElideMiddle, 340)));
        button->setProperty("role", "link");
        button->setToolTip(plainTooltip(tip));
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, action);
        layout->addWidget(button);
    };
    layout->addWidget(headingLabel(tr("Start")));
    if (m_document.isOpen())
        add(tr("Back to “%1”").arg(m_document.design()->name), {}, [this] { Q_EMIT dismissed(); });
    add(tr("Open a design…"), {}, [this] { m_files.chooseAndOpen(); });
    add(tr("Import a cable plan…"), tr("CSV, XLSX, DOT or .topo"), [this] { m_files.chooseAndImport(); });
    add(tr("Audit a capture, with no plan…"), tr("ibnetdiscover, iblinkinfo, ibdiagnet or LLDP output"),
        [this] { Q_EMIT auditRequested(); });
    layout->addSpacing(14);
    layout->addWidget(headingLabel(tr("Examples")));
    for (const Example& example : builtInExamples())
        add(example.name, {}, [this, &example] { m_files.open(example.path); });
    layout->addSpacing(14);
    if (const QStringList recent = FileCommands::recentFiles(); !recent.isEmpty()) {
        layout->addWidget(headingLabel(tr("Recent")));
        for (const QString& path : recent)
            add(QFileInfo(path).fileName(), path, [this, path] { m_files.open(path); });
    }
    layout->addStretch();
    return links;
}

} // namespace railyard
