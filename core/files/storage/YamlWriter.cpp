#include "core/files/storage/YamlWriter.h"

#include <yaml-cpp/emitter.h>

namespace railyard::yaml {
namespace {

QString indented(QString block) {
    return block.replace('\n', "\n  ");
}

} // namespace

bool needsQuotes(const QString& value) {
    return value.contains('?') || value.contains(": ") || value.endsWith(':') || value.endsWith('-');
}

QString text(const QString& value) {
    if (value.isEmpty())
        return {};
    // Emitted inside a list, where the most characters need quotes.
    YAML::Emitter out;
    out << YAML::Flow << YAML::BeginSeq;
    if (needsQuotes(value))
        out << YAML::DoubleQuoted;
    out << value.toStdString() << YAML::EndSeq;
    return QString::fromUtf8(out.c_str()).mid(1).chopped(1);
}

QString number(std::int64_t value) {
    return QString::number(value);
}

QString list(const QStringList& pieces) {
    return pieces.isEmpty() ? QString() : '[' + pieces.join(", ") + ']';
}

QString rows(const QStringList& pieces) {
    QStringList lines;
    for (const QString& piece : pieces)
        lines += "- " + indented(piece);
    return lines.join('\n');
}

QString texts(const QStringList& values) {
    QStringList pieces;
    for (const QString& value : values)
        pieces += text(value);
    return list(pieces);
}

QString point(Point value) {
    return list({decimal(value.x), decimal(value.y)});
}

Record& Record::add(const char* key, const QString& piece) {
    if (!piece.isEmpty())
        addEntry(QLatin1String(key) + ": " + piece);
    return *this;
}

Record& Record::addBlock(const char* key, const QString& block) {
    if (!block.isEmpty())
        addEntry(QLatin1String(key) + indented(":\n" + block));
    return *this;
}

Record& Record::addRows(const char* key, const QStringList& pieces) {
    return addBlock(key, rows(pieces));
}

void Record::startParagraph() {
    m_startsParagraph = !m_entries.isEmpty();
}

void Record::addEntry(const QString& entry) {
    if (std::exchange(m_startsParagraph, false))
        m_entries += QString();
    m_entries += entry;
}

QString Record::flow() const {
    return '{' + m_entries.join(", ") + '}';
}
QString Record::block() const {
    return m_entries.join('\n');
}

} // namespace railyard::yaml
