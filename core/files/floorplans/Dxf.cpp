#include "core/files/floorplans/Dxf.h"

#include "core/base/Encoding.h"
#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/files/floorplans/DxfShapes.h"

#include <QLineF>
#include <QRegularExpression>
#include <QTransform>

#include <set>

namespace railyard {
namespace {

using DxfRecords = std::span<const DxfRecord>;

std::optional<double> millimetresOfUnit(int code) {
    const auto* const found = std::ranges::find(dxfUnits, code, &std::pair<int, double>::first);
    return found == dxfUnits.end() ? std::nullopt : std::optional(found->second);
}

QByteArrayView headerValue(const DxfRecord& header, const char* name) {
    const auto found = std::ranges::find(header.groups, std::pair(9, QByteArrayView(name)));
    return found == header.groups.end() || found + 1 == header.groups.end() ? QByteArrayView()
                                                                            : found[1].second;
}

// A line or a dot has bounds too, which QRectF's own union would drop.
void widen(QRectF& bounds, const QRectF& by, bool isFirst) {
    bounds =
        isFirst
            ? by
            : QRectF(QPointF(std::min(bounds.left(), by.left()), std::min(bounds.top(), by.top())),
                     QPointF(std::max(bounds.right(), by.right()), std::max(bounds.bottom(), by.bottom())));
}

class DxfReader {
public:
    DxfReader(DxfRecords records, const Progress& progress) : m_progress(progress) {
        for (std::size_t i = 0; i < records.size(); ++i) {
            const DxfRecord& record = records[i];
            const auto upTo = [&](const char* end) {
                const DxfRecords rest = records.subspan(i + 1);
                return DxfRecords(rest.begin(), std::ranges::find_if(rest, [&](const DxfRecord& one) {
                                      return one.kind == end || one.kind == record.kind;
                                  }));
            };
            if (record.kind == "SECTION" && record.text(2) == "HEADER")
                readHeader(record);
            else if (record.kind == "SECTION" && record.text(2) == "ENTITIES")
                m_entities = upTo("ENDSEC");
            else if (record.kind == "BLOCK")
                m_blocks[record.text(2).toByteArray().toUpper()] = {record.point(10), upTo("ENDBLK")};
            else if (record.kind == "LAYER" && (record.hasFlag(1) || record.number(62) < 0))
                m_offLayers.insert(textOf(record.text(2)).toCaseFolded());
        }
    }

    Result<DxfDrawing> read(const QString& fileName) {
        draw(m_entities, {}, "0", 0);
        if (m_progress.stop.stop_requested())
            return cancelled();
        if (m_work > maxDxfPoints)
            return Error{{fileName},
                         Text::tr("The drawing has more than %1 points. Save only the hall's layers.")
                             .arg(grouped(maxDxfPoints))};
        if (m_drawing.bounds().isNull())
            return Error{{fileName},
                         Text::tr("The drawing has no lines in its model space. Save the model as DXF, or "
                                  "print the layout to a PDF.")};
        return std::move(m_drawing);
    }

private:
    struct Block {
        QPointF base;
        DxfRecords entities;
    };

    // From AutoCAD 2007 on a DXF is UTF-8, and before that it names its code page.
    void readHeader(const DxfRecord& header) {
        m_drawing.millimetresPerUnit = millimetresOfUnit(headerValue(header, "$INSUNITS").toInt());
        const QString page = QString::fromLatin1(headerValue(header, "$DWGCODEPAGE")).section('_', 1);
        if (const Result<Encoding> named = encodingNamed("windows-" + page);
            named && headerValue(header, "$ACADVER").toByteArray() < "AC1021")
            m_encoding = *named;
    }

    [[nodiscard]] QString textOf(QByteArrayView bytes) const {
        static const QRegularExpression escape(R"(\\U\+([0-9A-Fa-f]{4}))");
        QString text = previewText(bytes.toByteArray().left(250), m_encoding);
        for (auto match = escape.match(text); match.hasMatch();
             match = escape.match(text, match.capturedStart() + 1))
            text.replace(match.capturedStart(), match.capturedLength(),
                         QChar(match.captured(1).toUShort(nullptr, 16)));
        return text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; })
            .simplified();
    }

    // What is on layer 0 inside a block takes the layer of the block's place.
    QString layerOf(const DxfRecord& entity, const QString& outer) {
        const auto [known, isNew] = m_layerNames.try_emplace(entity.text(8).toByteArray().toUpper());
        if (isNew)
            known->second = textOf(entity.text(8));
        return known->second.isEmpty() || known->second == "0" ? outer : known->second;
    }

    DxfLayer* layerFor(const QString& name, const QRectF& bounds) {
        constexpr double farthest = 1e11;
        if (!(std::abs(bounds.left()) + std::abs(bounds.top()) + bounds.width() + bounds.height() < farthest))
            return nullptr;
        const auto [layer, isNew] = m_drawing.layers.try_emplace(name);
        if (isNew)
            layer->second.isOff = m_offLayers.contains(name.toCaseFolded());
        widen(layer->second.bounds, bounds, isNew);
        return &layer->second;
    }

    void draw(DxfRecords entities, const QTransform& place, const QString& outer, int depth) {
        for (std::size_t i = 0; i < entities.size() && ++m_work <= maxDxfPoints; ++i) {
            const DxfRecord& entity = entities[i];
            const bool isOnPaperOrUnseen = entity.number(67) != 0 || entity.number(60) != 0;
            if (m_progress.stop.stop_requested())
                return;
            if (isOnPaperOrUnseen)
                continue;
            const QString layer = layerOf(entity, outer);
            if (const std::optional<QPolygonF> line = lineOfEntity(entities.subspan(i)))
                addLine(place.map(*line), layer);
            else if (entity.kind == "INSERT" || entity.kind == "DIMENSION")
                insert(entity, place, layer, depth);
            else if (entity.kind == "TEXT" || entity.kind == "MTEXT" || entity.kind == "ATTRIB")
                addText(entity, place, layer);
            else if (!QByteArrayList{"VERTEX", "SEQEND", "ATTDEF", "POINT", "VIEWPORT"}.contains(
                         entity.kind.toByteArray()))
                ++m_drawing.undrawn[textOf(entity.kind).left(40)];
        }
    }

    void addLine(const QPolygonF& line, const QString& name) {
        m_work += line.size();
        if (DxfLayer* layer = line.size() > 1 ? layerFor(name, line.boundingRect()) : nullptr)
            layer->lines.push_back(line);
    }

    void addText(const DxfRecord& entity, const QTransform& place, const QString& name) {
        static const QRegularExpression formatting(R"(\\[ACFHQTWfp][^;]*;|\\[LlOoKk]|[{}]|%%[uo])");
        const bool isParagraph = entity.kind == "MTEXT";
        if (entity.kind == "ATTRIB" && entity.hasFlag(1))
            return;
        const bool isCentred =
            isParagraph ? entity.text(71).toInt() % 3 == 2 : entity.number(72) == 1 || entity.number(72) == 4;
        const QPointF start = entity.point(isCentred && !isParagraph ? 11 : 10);
        const double degrees = isParagraph && !entity.text(11).isEmpty()
                                   ? -QLineF({}, entity.point(11)).angle()
                                   : entity.number(50);
        // Qt counts its angles the other way round.
        const QLineF base = place.map(QLineF::fromPolar(entity.number(40), -degrees).translated(start));
        const QString text = textOf(entity.text(entity.text(3).isEmpty() || !isParagraph ? 1 : 3))
                                 .replace("\\P", " ")
                                 .remove(formatting);
        m_work += text.size();
        if (DxfLayer* layer = text.isEmpty() || !(base.length() < 1e11)
                                  ? nullptr
                                  : layerFor(name, {base.p1(), QSizeF(0, 0)}))
            layer->texts.push_back({base.p1(), base.length(), -base.angle(), isCentred, text});
    }

    void insert(const DxfRecord& entity, const QTransform& outer, const QString& layer, int depth) {
        constexpr int maxDepth = 16;
        const auto block = m_blocks.find(entity.text(2).toByteArray().toUpper());
        // A reference to another file is a block with nothing in it.
        if (block == m_blocks.end() || block->second.entities.empty() || depth == maxDepth) {
            ++m_drawing.undrawn[textOf(entity.kind)];
            return;
        }
        if (entity.kind == "DIMENSION") {
            draw(block->second.entities, outer, layer, depth + 1);
            return;
        }
        const qint64 columns = std::max(1, entity.text(70).toInt());
        const qint64 copies = columns * std::max(1, entity.text(71).toInt());
        for (qint64 copy = 0; copy < copies && ++m_work <= maxDxfPoints; ++copy) {
            const qint64 row = copy / columns;
            QTransform place = QTransform::fromScale(isMirrored(entity) ? -1 : 1, 1);
            place.translate(entity.number(10), entity.number(20))
                .rotate(entity.number(50))
                .translate(static_cast<double>(copy % columns) * entity.number(44),
                           static_cast<double>(row) * entity.number(45))
                .scale(entity.number(41, 1), entity.number(42, 1))
                .translate(-block->second.base.x(), -block->second.base.y());
            draw(block->second.entities, place * outer, layer, depth + 1);
        }
    }

    const Progress& m_progress;
    DxfRecords m_entities;
    std::map<QByteArray, Block> m_blocks;
    std::map<QByteArray, QString> m_layerNames;
    std::set<QString> m_offLayers;
    Encoding m_encoding;
    DxfDrawing m_drawing;
    qint64 m_work = 0; // Counts entities too, so that blocks within blocks come to an end.
};

} // namespace

QRectF DxfDrawing::bounds(const QStringList& hiddenLayers) const {
    QRectF all;
    for (bool isFirst = true; const auto& [name, layer] : layers) {
        if (!hiddenLayers.contains(name, Qt::CaseInsensitive))
            widen(all, layer.bounds, std::exchange(isFirst, false));
    }
    return all;
}

Result<DxfDrawing> readDxf(const QByteArray& bytes, const QString& fileName, const Progress& progress) {
    const Result<std::vector<DxfRecord>> records = splitDxf(bytes, fileName);
    return records ? DxfReader(*records, progress).read(fileName) : records.error();
}

} // namespace railyard
