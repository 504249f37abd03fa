#include "app/design/ImportDialog.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace railyard {

ImportDialog::ImportDialog(const QStringList& paths, const char* countName, QWidget* parent)
    : QDialog(parent), m_count(plainLabel()), m_remarks(new QPlainTextEdit),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)), m_import(new QPushButton(tr("Import"))) {
    QStringList names;
    for (const QString& path : paths)
        names += QFileInfo(path).fileName();
    setWindowTitle(tr("Import %1").arg(shortList(names)));
    m_count->setObjectName(countName);
    m_remarks->setObjectName("remarks");
    m_remarks->setAccessibleName(tr("What is left out"));
    m_remarks->setReadOnly(true);
    m_remarks->setMaximumHeight(fontMetrics().height() * 5);
    m_buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ImportDialog::layOut(QLayout* pages) {
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(pages, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_count, m_remarks, m_buttons})
        layout->addWidget(part);
    m_remarks->hide();
    m_import->setDefault(true);
}

void ImportDialog::showOutcome(const QString& text, bool mayImport) {
    m_count->setText(text);
    m_import->setEnabled(mayImport);
}

void ImportDialog::showBusy() {
    showOutcome(tr("Reading…"), false);
}

void ImportDialog::showRemarks(const QStringList& lines) {
    const QString text = lines.join('\n').trimmed();
    m_remarks->setPlainText(text);
    m_remarks->setVisible(!text.isEmpty());
}

} // namespace railyard
