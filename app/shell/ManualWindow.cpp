#include "app/shell/ManualWindow.h"

#include "app/document/Appearance.h"
#include "core/base/Files.h"

#include <QtWidgets>

namespace railyard {
namespace {

// Qt sets Markdown without any air.
void spaceOut(QTextDocument& document) {
    const Theme& theme = currentTheme();
    QTextCursor whole(&document);
    whole.beginEditBlock();
    document.setDocumentMargin(20);
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(theme.border);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(theme.panel);
            format.setNonBreakableLines(false);
        } else {
            continue;
        }
        QTextCursor(block).setBlockFormat(format);
    }
    whole.endEditBlock();
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_list(new QListWidget), m_back(new QPushButton(tr("&Back"))),
      m_text(new QTextBrowser), m_noMatch(new QLabel(tr("No page has these words."), m_list)) {
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    m_search->setObjectName("manualSearch");
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("manualPages");
    m_list->setAccessibleName(tr("Pages"));
    for (const ManualPage& page : m_pages)
        m_list->addItem(page.title);
    m_noMatch->setObjectName("manualNoMatch");
    m_noMatch->setMargin(8);
    m_noMatch->hide();
    m_back->setAutoDefault(false);
    m_text->setObjectName("manualText");
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    m_text->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_text->document()->setUndoRedoEnabled(false);

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(m_back, 2, 0);
    layout->addWidget(m_text, 0, 1, 3, 1);
    layout->setColumnStretch(1, 1);
    m_list->setFixedWidth(m_list->sizeHintForColumn(0) + 30);
    resize(QSize(1150, 820).boundedTo(screen()->availableSize() - QSize(40, 60)));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        remember();
        showFile(m_pages[row].path);
        findNext();
    });
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_back, &QPushButton::clicked, this, &ManualWindow::goBack);
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    m_list->setCurrentRow(1);
}

void ManualWindow::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    fitPictures();
}

void ManualWindow::changeEvent(QEvent* event) {
    QDialog::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_path.isEmpty())
        spaceOut(*m_text->document());
}

void ManualWindow::remember() {
    if (!m_path.isEmpty())
        m_visited.emplace_back(m_path, m_text->verticalScrollBar()->value());
}

void ManualWindow::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    remember();
    showFile(linkedPath(m_path, link));
    const QTextDocument& document = *m_text->document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && headingAnchor(block.text()) == link.fragment())
            m_text->verticalScrollBar()->setValue(
                static_cast<int>(document.documentLayout()->blockBoundingRect(block).top()));
    }
}

void ManualWindow::goBack() {
    const auto [path, scrolled] = m_visited.back();
    m_visited.pop_back();
    showFile(path);
    m_text->verticalScrollBar()->setValue(scrolled);
}

void ManualWindow::showFile(const QString& path) {
    m_path = path;
    const auto page = std::ranges::find(m_pages, path, &ManualPage::path);
    m_text->document()->setLayoutEnabled(false); // Or Qt lays it out after every change below.
    if (page != m_pages.end()) {
        m_text->setMarkdown(page->markdown);
    } else {
        const Result<QString> text = readTextFile(path, 1 << 20);
        m_text->setMarkdown("```\n" + (text ? *text : text.error().text()) + "\n```");
    }
    spaceOut(*m_text->document());
    fitPictures();
    m_text->document()->setLayoutEnabled(true);
    (void)m_text->document()->size(); // Lays all of it out, so that it can be scrolled to any place.
    m_text->moveCursor(QTextCursor::Start);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(page != m_pages.end() ? static_cast<int>(page - m_pages.begin()) : -1);
    m_back->setEnabled(!m_visited.empty());
}

void ManualWindow::search() {
    int best = -1;
    qsizetype most = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        const qsizetype count = mentions(m_pages[row], m_search->text());
        m_list->setRowHidden(row, count == 0 && !m_search->text().trimmed().isEmpty());
        best = count > most ? row : best;
        most = std::max(most, count);
    }
    m_noMatch->setVisible(best < 0 && !m_search->text().trimmed().isEmpty());
    if (best >= 0 && best != m_list->currentRow()) {
        m_list->setCurrentRow(best);
        return;
    }
    m_text->moveCursor(QTextCursor::Start);
    findNext();
}

void ManualWindow::findNext() {
    const QString phrase = m_search->text().simplified();
    const QString word = m_text->document()->find(phrase).isNull() ? phrase.section(' ', 0, 0) : phrase;
    if (word.isEmpty() || m_text->find(word))
        return;
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(word);
}

// Each gets its room at once, and its pixels from the background. Qt would shrink them without smoothing.
void ManualWindow::fitPictures() {
    QTextDocument& document = *m_text->document();
    const int room = std::max(200, width() - m_list->width() - 150);
    std::vector<std::pair<QUrl, QSize>> wanted;
    QImage blank(1, 1, QImage::Format_RGB32);
    blank.fill(currentTheme().panel);
    QTextCursor whole(&document);
    whole.beginEditBlock();
    const QString mark(QChar::ObjectReplacementCharacter);
    for (QTextCursor at = document.find(mark); !at.isNull(); at = document.find(mark, at)) {
        QTextImageFormat format = at.charFormat().toImageFormat();
        const QSize own = QImageReader(linkedPath(m_path, format.name())).size();
        const QSize size = own.scaled(std::min(room, own.width()), own.height(), Qt::KeepAspectRatio);
        format.setWidth(size.width());
        format.setHeight(size.height());
        at.setCharFormat(format);
        document.addResource(QTextDocument::ImageResource, format.name(), blank);
        wanted.emplace_back(format.name(), size * devicePixelRatioF());
    }
    whole.endEditBlock();
    m_pictures.start(
        windowTitle(),
        [wanted, page = m_path](const Progress& /*progress*/) {
            std::vector<std::pair<QUrl, QImage>> pictures;
            pictures.reserve(wanted.size());
            for (const auto& [name, size] : wanted)
                pictures.emplace_back(name,
                                      QImage(linkedPath(page, name))
                                          .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            return pictures;
        },
        [this](const std::vector<std::pair<QUrl, QImage>>& pictures) {
            for (const auto& [name, picture] : pictures)
                m_text->document()->addResource(QTextDocument::ImageResource, name, picture);
            m_text->viewport()->update();
        });
}

} // namespace railyard
