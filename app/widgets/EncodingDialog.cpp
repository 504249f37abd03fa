#include "app/widgets/EncodingDialog.h"

#include "app/widgets/Dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace railyard {

bool EncodingDialog::offerFor(const Error& error, QWidget* parent, const Retry& retry) {
    if (error.undecoded.isEmpty())
        return false;
    (new EncodingDialog(error, parent, retry))->open();
    return true;
}

EncodingDialog::EncodingDialog(const Error& error, QWidget* parent, const Retry& retry) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Choose the encoding"));
    const std::vector<std::pair<QString, QStringList>> encodings{
        {tr("Western European"), {"windows-1252", "IBM850", "macintosh"}},
        {tr("Central European"), {"windows-1250"}},
        {tr("Cyrillic"), {"windows-1251", "KOI8-R"}},
        {tr("Greek"), {"windows-1253"}},
        {tr("Turkish"), {"windows-1254"}},
        {tr("Hebrew"), {"windows-1255"}},
        {tr("Arabic"), {"windows-1256"}},
        {tr("Japanese"), {"Shift_JIS", "EUC-JP"}},
        {tr("Simplified Chinese"), {"GB18030"}},
        {tr("Traditional Chinese"), {"Big5"}},
        {tr("Korean"), {"windows-949"}},
        {tr("Unicode"), {"UTF-16LE", "UTF-16BE"}}};
    auto* list = new QComboBox;
    list->setObjectName("encoding");
    list->setPlaceholderText(tr("Choose one"));
    for (const auto& [script, names] : encodings) {
        for (const QString& name : names) {
            if (encodingNamed(name))
                list->addItem(QString("%1 (%2)").arg(script, name), name);
        }
    }
    auto* preview = new QPlainTextEdit(previewText(error.undecoded));
    preview->setObjectName("encodingPreview");
    preview->setAccessibleName(tr("Preview"));
    preview->setReadOnly(true);
    preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* read = buttons->addButton(tr("Read the file"), QDialogButtonBox::AcceptRole);
    read->setDefault(true);
    read->setEnabled(false);
    auto* form = new QFormLayout(this);
    form->addRow(
        plainLabel(tr("Line %1 of %2 cannot be read as text. Choose the encoding in which the lines "
                      "below read rightly, or check that it is the right file.")
                       .arg(QString::number(error.where.line), QFileInfo(error.where.file).fileName())));
    form->addRow(tr("&Encoding"), list);
    form->addRow(preview);
    form->addRow(buttons);
    resize(640, 380);
    const auto chosen = [list] { return Encoding{list->currentData().toString()}; };
    connect(list, &QComboBox::currentIndexChanged, this, [preview, read, chosen, sample = error.undecoded] {
        preview->setPlainText(previewText(sample, chosen()));
        read->setEnabled(true);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [retry, chosen] { retry(chosen()); });
}

} // namespace railyard
