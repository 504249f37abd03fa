#include "app/panels/CatalogPanel.h"

#include "app/panels/Dialogs.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QTextBrowser>

namespace railyard {
namespace {

QString sourcesHtml(const PartListing& listing) {
    const Theme theme;
    QString html = "<h3>" + listing.part->id.text.toHtmlEscaped() + "</h3><p>" +
                   listing.part->description.toHtmlEscaped() + "</p>";
    for (const Source& source : listing.part->sources) {
        QStringList figures;
        for (const QString& key : source.figures) {
            const auto known = std::ranges::find(listing.figures, key, &std::pair<QString, QString>::first);
            figures += (known == listing.figures.end() ? key : key + ": " + known->second).toHtmlEscaped();
        }
        const QString from = source.from.isEmpty() ? CatalogPanel::tr("No source is given.") : source.from;
        html += QString("<p><b style='color:%1'>%2</b> &nbsp;<span style='color:%3'>%4</span><br>%5</p>")
                    .arg((source.trust == Trust::Unverified ? theme.warning : theme.ink).name(),
                         display(source.trust).toHtmlEscaped(), theme.muted.name(), from.toHtmlEscaped(),
                         figures.join(" · "));
    }
    return html;
}

} // namespace

CatalogPanel::CatalogPanel(Document& document) : m_document(document) {
    setObjectName("catalog");
    setAccessibleName(tr("Catalogue"));
    setHeaderHidden(true);
    setIndentation(10);
    connect(&document, &Document::designChanged, this, &CatalogPanel::refresh);
    connect(this, &QTreeWidget::itemActivated, this, &CatalogPanel::showPart);
}

void CatalogPanel::refresh() {
    if (std::exchange(m_catalog, m_document.design()->parts.catalog) == m_catalog)
        return;
    m_categories = listParts(*m_catalog);
    clear();
    for (const PartCategory& category : m_categories) {
        auto* branch = new QTreeWidgetItem(this, {category.title});
        for (const PartListing& listing : category.parts) {
            const QStringList unverified = listing.part->unverifiedFigures();
            auto* item =
                new QTreeWidgetItem(branch, {listing.part->id.text + (unverified.isEmpty() ? "" : " ⚠") +
                                             "  ·  " + listing.gist});
            const QString doubt =
                unverified.isEmpty() ? QString() : ' ' + tr("⚠ Unverified: %1.").arg(unverified.join(", "));
            item->setToolTip(
                0, plainTooltip(
                       tr("%1.%2 Double-click for its sources.").arg(listing.part->description, doubt)));
        }
        branch->setExpanded(topLevelItemCount() <= 2);
    }
}

void CatalogPanel::showPart(QTreeWidgetItem* item) {
    if (item->parent() == nullptr)
        return;
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Figures and their sources"));
    auto* text = new QTextBrowser;
    text->setHtml(sourcesHtml(
        m_categories[indexOfTopLevelItem(item->parent())].parts[item->parent()->indexOfChild(item)]));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(620, 420);
    dialog->open();
}

} // namespace railyard
