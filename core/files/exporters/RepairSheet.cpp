#include "core/analysis/checks/Checks.h"
#include "core/base/Text.h"
#include "core/base/TextLayout.h"
#include "core/files/exporters/FieldReports.h"
#include "core/files/exporters/Pdf.h"
#include "core/files/exporters/Stamp.h"
#include "core/presentation/drawing/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QFileInfo>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QTextDocument>

namespace railyard {

namespace {

// Ids and port names would otherwise break at their hyphens and slashes.
QString unbrokenHtml(const QString& text) {
    QString html;
    for (const QString& piece : unbrokenPieces(text)) {
        const QString word = piece.trimmed();
        const bool isId = word.size() < 32 && (word.contains('-') || word.contains('/'));
        html += isId ? "<nobr>" + word.toHtmlEscaped() + "</nobr>" + (piece.endsWith(' ') ? " " : "")
                     : piece.toHtmlEscaped();
    }
    return html;
}

QString paragraphHtml(const QString& text) {
    return text.isEmpty() ? QString() : "<p style='margin:3px 0'>" + unbrokenHtml(text) + "</p>";
}

QString openingHtml(const Fabric& fabric, const Verification& verification) {
    QString html = "<h2>" + Text::tr("Repairs: %1").arg(fabric.design().name).toHtmlEscaped() + "</h2>" +
                   paragraphHtml(outcomeText(verification)) + paragraphHtml(headline(verification)) +
                   paragraphHtml(qualityText(verification));
    for (const QString& remark : remarksOf(verification))
        html += paragraphHtml(remark);
    QStringList names;
    for (const CaptureSource& source : verification.capture->sources) {
        names += QFileInfo(source.name).fileName();
        if (source.state != CaptureState::Whole)
            html += paragraphHtml(names.back() + ": " + source.remark);
    }
    html += paragraphHtml(Text::tr("From: %1").arg(shortList(names))) +
            paragraphHtml(takenText(*verification.capture));
    return html + (verification.faults.empty()
                       ? paragraphHtml(Text::tr("There is nothing to repair in what was seen."))
                       : QString());
}

// Sets pieces of rich text one below the other, and starts a page rather than split one that fits on a page.
class Pages {
public:
    Pages(QPagedPaintDevice& device, QString footer)
        : m_device(device), m_painter(&device), m_footer(std::move(footer)) {
        const double scale = device.logicalDpiX() / 96.0;
        m_painter.scale(scale, scale);
        m_size = {device.width() / scale, (device.height() / scale) - footerHeight};
        m_font.setPixelSize(12);
        drawFooter();
    }

    void add(const QString& html) {
        QTextDocument piece;
        piece.setDefaultFont(m_font);
        piece.documentLayout()->setPaintDevice(&m_measure);
        piece.setDocumentMargin(0);
        piece.setHtml(html);
        piece.setTextWidth(m_size.width());
        if (m_y > 0 && m_y + piece.size().height() > m_size.height())
            turn();
        if (piece.size().height() > m_size.height())
            piece.setPageSize(m_size);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        for (int page = 0; page < piece.pageCount(); ++page) {
            if (page > 0)
                turn();
            context.clip = {QPointF(0, page * m_size.height()), m_size};
            m_painter.save();
            m_painter.translate(0, m_y - context.clip.top());
            m_painter.setClipRect(context.clip);
            piece.documentLayout()->draw(&m_painter, context);
            m_painter.restore();
        }
        m_y = piece.pageCount() > 1 ? m_size.height() : m_y + piece.size().height() + 14;
    }

private:
    static constexpr double footerHeight = 26;

    void turn() {
        m_device.newPage();
        m_y = 0;
        ++m_page;
        drawFooter();
    }

    void drawFooter() {
        const QRectF line(0, m_size.height(), m_size.width(), footerHeight);
        m_painter.setFont(m_font);
        m_painter.setPen(Theme().muted);
        m_painter.drawText(line, Qt::AlignLeft | Qt::AlignBottom, m_footer);
        m_painter.drawText(line, Qt::AlignRight | Qt::AlignBottom, Text::tr("Page %1").arg(m_page));
    }

    QPagedPaintDevice& m_device;
    QPainter m_painter;
    QImage m_measure{1, 1, QImage::Format_RGB32};
    QString m_footer;
    QFont m_font;
    QSizeF m_size;
    double m_y = 0;
    int m_page = 1;
};

} // namespace

QString faultHtml(const Fabric& fabric, const Fault& fault) {
    QString html = paragraphHtml(fault.problem + ' ' + fault.cost) +
                   paragraphHtml(fault.interruption.isEmpty() ? QString() : "⚠ " + fault.interruption) +
                   "<ol style='margin-left:22px;-qt-list-indent:0'>";
    for (const QString& step : fault.steps)
        html += "<li style='margin-bottom:2px'>" + unbrokenHtml(step) + "</li>";
    html += "</ol>";
    if (fault.moves.size() <= 2)
        return html;
    const auto row = [](const QStringList& cells, const QString& tag) {
        QString line = "<tr>";
        for (const QString& cell : cells)
            line += '<' + tag + " align='left' style='padding-right:14px'>" + unbrokenHtml(cell) + "</" +
                    tag + '>';
        return line + "</tr>";
    };
    const auto table = [&](const std::vector<Move>& moves, const QString& heading) {
        QString rows = "<table style='margin-top:6px'><thead>" +
                       row({heading, Text::tr("Unplug from"), Text::tr("Plug into")}, "th") + "</thead>";
        for (const Move& move : moves)
            rows += row({fabric.cableId(move.link), move.unplug.text(), move.plug.text()}, "td");
        return rows + "</table>";
    };
    const bool hasFarEnds = !fault.otherMoves.empty() && fault.cause != Cause::Exchange;
    return html + table(fault.moves, Text::tr("Label")) +
           (hasFarEnds ? table(fault.otherMoves, Text::tr("Or the far end of")) : QString());
}

void printRepairs(const EvaluationPtr& plan, const Verification& verification, QPagedPaintDevice& device) {
    const Fabric& fabric = plan->fabric;
    Pages pages(
        device,
        fabric.design().name.left(40) + "  ·  " +
            Text::tr("Listed %1").arg(timeText(QDateTime::currentDateTime())) +
            (verification.isAudit ? QString() : "  ·  " + Text::tr("Cables (%1)").arg(fingerprint(*plan))));
    pages.add(openingHtml(fabric, verification));
    for (const Fault& fault : verification.faults) {
        const QString title =
            QString("☐  %1.  %2  ·  %3  ·  %4")
                .arg(QString::number(fault.number), whereText(fabric, fault.devices.front()), fault.title(),
                     display(fault.severity));
        const QString since =
            fault.since.isValid()
                ? "  ·  " + Text::tr("since %1").arg(fault.since.toLocalTime().date().toString(Qt::ISODate))
                : QString();
        pages.add("<p style='margin:0;background:#E8EBF0'><b>" + title.toHtmlEscaped() + "</b>" +
                  since.toHtmlEscaped() + "</p>" + faultHtml(fabric, fault));
    }
}

Status writeRepairsPdf(const EvaluationPtr& plan, const Verification& verification, QIODevice& out) {
    return writePdfWith(out, [&](QPdfWriter& writer) -> Status {
        writer.setTitle(Text::tr("Repairs: %1").arg(plan->design().name));
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({16, 14, 16, 12}, QPageLayout::Millimeter);
        printRepairs(plan, verification, writer);
        return Done{};
    });
}

} // namespace railyard
