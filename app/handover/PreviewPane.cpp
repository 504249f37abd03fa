#include "app/handover/PreviewPane.h"

#include "app/widgets/Dialogs.h"

#include <QtWidgets>

namespace railyard {

QTableWidget* plainTable(const QString& objectName, const QString& accessibleName) {
    auto* table = new QTableWidget;
    table->setObjectName(objectName);
    table->setAccessibleName(accessibleName);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 7);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setResizeContentsPrecision(30);
    return table;
}

void fillTable(QTableWidget& table, const QStringList& headings, std::span<const QStringList> rows) {
    table.setRowCount(0);
    table.setColumnCount(sizeOf(headings));
    table.setHorizontalHeaderLabels(headings);
    table.setRowCount(sizeOf(rows));
    for (int row = 0; row < sizeOf(rows); ++row) {
        for (int column = 0; column < std::min(rows[row].size(), headings.size()); ++column)
            table.setItem(row, column, new QTableWidgetItem(rows[row][column]));
    }
    for (int column = 0; column + 1 < headings.size(); ++column)
        table.resizeColumnToContents(column);
}

PreviewPane::PreviewPane()
    : m_chooser(new QComboBox), m_pages(new QStackedWidget), m_message(plainLabel()),
      m_text(new QPlainTextEdit), m_table(plainTable("previewTable", tr("Preview"))),
      m_paper(new QScrollArea) {
    m_chooser->setObjectName("previewPart");
    m_chooser->setAccessibleName(tr("File or sheet"));
    m_message->setObjectName("previewMessage");
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(24);
    m_message->setFrameShape(QFrame::StyledPanel);
    m_text->setObjectName("previewText");
    m_text->setAccessibleName(tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_paper->setObjectName("previewPages");
    m_paper->setAccessibleName(tr("Preview"));
    m_paper->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_paper->setBackgroundRole(QPalette::Mid);
    for (QWidget* page : std::initializer_list<QWidget*>{m_message, m_text, m_table, m_paper})
        m_pages->addWidget(page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_chooser);
    layout->addWidget(m_pages, 1);
    connect(m_chooser, &QComboBox::activated, this, &PreviewPane::showPart);
}

int PreviewPane::pageWidth() const {
    return static_cast<int>(std::max(300, m_pages->width() - 44) * devicePixelRatioF());
}

void PreviewPane::showMessage(const QString& text) {
    m_chooser->hide();
    m_message->setText(text);
    m_pages->setCurrentWidget(m_message);
}

void PreviewPane::showParts(std::vector<PreviewPart> parts) {
    const QString shown = m_chooser->currentText();
    m_parts = std::move(parts);
    m_chooser->clear();
    for (const PreviewPart& part : m_parts)
        m_chooser->addItem(part.name);
    m_chooser->setCurrentText(shown);
    m_chooser->setVisible(m_parts.size() > 1);
    if (m_parts.empty())
        showMessage(tr("There is nothing to show."));
    else
        showPart(m_chooser->currentIndex());
}

void PreviewPane::showPart(int position) {
    const auto& content = m_parts[position].content;
    if (const auto* text = std::get_if<QString>(&content)) {
        m_text->setPlainText(*text);
        m_pages->setCurrentWidget(m_text);
    } else if (const auto* rows = std::get_if<std::vector<QStringList>>(&content)) {
        fillTable(*m_table, rows->empty() ? QStringList() : rows->front(),
                  std::span(*rows).subspan(rows->empty() ? 0 : 1));
        m_pages->setCurrentWidget(m_table);
    } else {
        auto* sheets = new QWidget;
        auto* layout = new QVBoxLayout(sheets);
        for (QImage page : std::get<std::vector<QImage>>(content)) {
            auto* label = new QLabel;
            page.setDevicePixelRatio(devicePixelRatioF());
            label->setPixmap(QPixmap::fromImage(page));
            layout->addWidget(label);
        }
        m_paper->setWidget(sheets);
        m_pages->setCurrentWidget(m_paper);
    }
}

} // namespace railyard
