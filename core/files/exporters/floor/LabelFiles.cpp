#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/base/Text.h"
#include "core/files/exporters/KeptCables.h"
#include "core/files/exporters/Pdf.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/Typesetter.h"
#include "core/files/exporters/floor/FloorFiles.h"
#include "core/files/exporters/floor/LabelFace.h"

#include <QPainter>
#include <QPdfWriter>

namespace railyard {
namespace {

QSizeF inDots(LabelSize size, double dotsPerMillimetre) {
    return QSizeF(static_cast<double>(size.x.amount), static_cast<double>(size.y.amount)) *
           dotsPerMillimetre / 1000;
}

Status withLabels(const ExportRequest& request,
                  const std::function<Status(const LabelStock&, const std::vector<CableLabel>&)>& write) {
    const Result<EvaluationPtr> actual = withKeptCables(request);
    if (!actual)
        return actual.error();
    const Evaluation& evaluation = **actual;
    const Result<LabelStock> stock = findLabelStock(request.evaluation->design().handover.labels.stock);
    const Result<std::vector<CableLabel>> labels =
        stock ? labelsOf(evaluation, request.links()) : stock.error();
    return labels ? write(*stock, *labels) : labels.error();
}

Status printLabels(const ExportRequest& request, const LabelStock& stock,
                   const std::vector<CableLabel>& labels, QPdfWriter& writer) {
    constexpr double dots = Typesetter::dotsPerInch / 25.4;
    const Design& design = request.evaluation->design();
    const QString stamp = stampOf(request);
    writer.setTitle(Text::tr("Labels: %1").arg(stamp));
    writer.setResolution(Typesetter::dotsPerInch);
    writer.setPageSize(QPageSize(inDots(stock.page, 1), QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    Typesetter type(painter);
    const QSizeF first = inDots(stock.first, dots);
    const QSizeF pitch = inDots(stock.pitch, dots);
    const int perPage = stock.columns * stock.rows;
    QImage code;
    for (int index = 0; index < sizeOf(labels) && index / perPage != request.maxPages; ++index) {
        const int place = index % perPage;
        if (place == 0 && index > 0)
            writer.newPage();
        if (index % 64 == 0 && !request.progress.reached(index, sizeOf(labels)))
            return cancelled();
        if (place == 0 && perPage > 1)
            type.fittedLine(
                {first.width() + 40, first.height() - 150, pitch.width() * stock.columns * 0.95, 100},
                Text::tr("%1  ·  Sheet %2 of %3  ·  Print at 100 %")
                    .arg(stamp, grouped((index / perPage) + 1), grouped(ceilDiv(sizeOf(labels), perPage))),
                {70}, Theme().muted);
        const CableLabel& label = labels[index];
        const int row = place / stock.columns;
        const QPointF corner(first.width() + ((place % stock.columns) * pitch.width()),
                             first.height() + (row * pitch.height()));
        const LabelFace face = layOutLabel(label, design, inDots(stock.label, dots));
        for (const LabelFace::Line& line : face.lines)
            type.fittedLine(line.rect.translated(corner), line.text,
                            {static_cast<int>(line.rect.height() * line.letters), line.isBold});
        if (face.code.isEmpty())
            continue;
        if (index == 0 || labels[index - 1].id != label.id)
            code = qrCodeOf(label.id);
        const double quiet = face.code.width() * quietModules /
                             ((code.width() / double{pixelsPerModule}) + (2 * quietModules));
        painter.drawImage(face.code.translated(corner).adjusted(quiet, quiet, -quiet, -quiet), code);
    }
    return type.status();
}

// ^FH makes _5E of a caret, so that no text is taken for a command.
Result<QByteArray> zplField(const QString& text) {
    if (std::ranges::any_of(text, [](QChar letter) { return letter.unicode() > 0xff; }))
        return failure(
            Text::tr(
                "A ZPL printer's own font cannot print “%1”. Use Latin letters, or export the labels as PDF.")
                .arg(text));
    return "^FH^FD" +
           text.toUtf8().replace('_', "_5F").replace('^', "_5E").replace('~', "_7E").replace('\\', "_5C") +
           "^FS\n";
}

Result<QByteArray> zplLabel(const CableLabel& label, const Design& design, QSizeF size) {
    // The width of a letter of font 0, as a share of its nominal width. Most text takes a little less.
    constexpr double letterWidth = 0.56;
    const auto at = [](QPointF point) {
        return QString("^FO%1,%2").arg(qRound(point.x())).arg(qRound(point.y())).toLatin1();
    };
    const LabelFace face = layOutLabel(label, design, size);
    QByteArray text =
        QString("^XA^CI28^PW%1^LL%2\n").arg(qRound(size.width())).arg(qRound(size.height())).toLatin1();
    for (const LabelFace::Line& line : face.lines) {
        const Result<QByteArray> field = zplField(line.text);
        if (!field)
            return field.error();
        const double height = line.rect.height() * line.letters * 1.15;
        const double width =
            std::min(height, line.rect.width() / letterWidth / static_cast<double>(line.text.size()));
        text += at(line.rect.topLeft()) +
                QString("^A0N,%1,%2")
                    .arg(std::max(10, qRound(height)))
                    .arg(std::max(10, static_cast<int>(width)))
                    .toLatin1() +
                *field;
    }
    if (!face.code.isEmpty()) {
        // A later version of the code than the printer will need, at worst.
        const int modules = (label.id.toUtf8().size() <= 26
                                 ? 25
                                 : 17 + (4 * static_cast<int>((label.id.toUtf8().size() / 14) + 1))) +
                            (2 * quietModules);
        const int magnification = std::clamp(static_cast<int>(face.code.width() / modules), 1, 10);
        text += at(face.code.topLeft() + (QPointF(quietModules, quietModules) * magnification)) + "^BQN,2," +
                QByteArray::number(magnification) + *zplField("MA," + label.id);
    }
    return text + "^XZ\n";
}

} // namespace

Status writeLabelsPdf(const ExportRequest& request, QIODevice& out) {
    return withLabels(request, [&](const LabelStock& stock, const std::vector<CableLabel>& labels) {
        return writePdfWith(out,
                            [&](QPdfWriter& writer) { return printLabels(request, stock, labels, writer); });
    });
}

Status writeLabelsCsv(const ExportRequest& request, QIODevice& out) {
    return withLabels(
        request, [&](const LabelStock& /*stock*/, const std::vector<CableLabel>& labels) -> Status {
            const QString revision = revisionText(request);
            QString text = "cable_id,end,this_end,far_end,rail,length_m,bundle,revision\n";
            for (const CableLabel& label : labels)
                appendCsvRow(text, {label.id, label.end, label.nearEnd, label.farEnd, label.rail,
                                    label.length.isZero() ? QString() : decimalText(label.length.amount),
                                    label.bundle, revision});
            out.write(text.toUtf8());
            return Done{};
        });
}

Status writeLabelsZpl(const ExportRequest& request, QIODevice& out) {
    return withLabels(request, [&](const LabelStock& stock, const std::vector<CableLabel>& labels) -> Status {
        const Design& design = request.evaluation->design();
        for (int done = 0; const CableLabel& label : labels) {
            const Result<QByteArray> text =
                zplLabel(label, design, inDots(stock.label, design.handover.labels.dotsPerMillimetre));
            if (!text)
                return text.error();
            out.write(*text);
            if (request.isPastPreview(++done))
                break;
            if (done % 256 == 0 && !request.progress.reached(done, sizeOf(labels)))
                return cancelled();
        }
        return Done{};
    });
}

} // namespace railyard
