#include "core/files/plans/Dot.h"

#include "core/base/Text.h"
#include "core/files/plans/PlanBuilder.h"

#include <map>
#include <utility>

namespace railyard::plans {
namespace {

// Graphviz's own parser keeps no line for an edge, and its state is global, so background jobs cannot share
// it.
class DotTokens {
public:
    enum class Kind : std::uint8_t { End, Word, Quoted, Mark };

    explicit DotTokens(QStringView text) : m_rest(text) { advance(); }

    [[nodiscard]] bool isName() const { return m_kind == Kind::Word || m_kind == Kind::Quoted; }
    [[nodiscard]] bool atEnd() const { return m_kind == Kind::End; }
    [[nodiscard]] int line() const { return m_tokenLine; }
    [[nodiscard]] const QString& text() const { return m_text; }
    [[nodiscard]] qsizetype lettersLeft() const { return m_rest.size(); }

    // A mark or a keyword.
    bool take(QStringView token) {
        const bool isIt = m_kind != Kind::Quoted && token.compare(m_text, Qt::CaseInsensitive) == 0;
        if (isIt)
            advance();
        return isIt;
    }

    std::optional<QString> name() {
        if (!isName())
            return std::nullopt;
        QString whole;
        do {
            whole += m_text;
            advance();
        } while (take(u"+") && isName());
        return whole.simplified();
    }

private:
    void skip(qsizetype count) {
        count = count < 0 ? m_rest.size() : count;
        m_line += static_cast<int>(m_rest.left(count).count('\n'));
        m_rest = m_rest.mid(count);
    }

    void skipBlanks() {
        while (!m_rest.isEmpty()) {
            if (m_rest.front().isSpace()) {
                skip(1);
            } else if (m_rest.startsWith('#') || m_rest.startsWith(u"//")) {
                skip(m_rest.indexOf('\n'));
            } else if (m_rest.startsWith(u"/*")) {
                const qsizetype end = m_rest.indexOf(u"*/", 2);
                skip(end < 0 ? end : end + 2);
            } else {
                return;
            }
        }
    }

    [[nodiscard]] bool isEdgeAt(qsizetype i) const {
        return m_rest.mid(i).startsWith(u"--") || m_rest.mid(i).startsWith(u"->");
    }

    // Up to the closing quote, or the bracket that closes an HTML label.
    [[nodiscard]] qsizetype quotedLength() const {
        const bool isHtml = m_rest.front() == '<';
        int depth = 1;
        qsizetype i = 1;
        for (; i < m_rest.size() && depth > 0; ++i) {
            if (isHtml)
                depth += m_rest[i] == '<' ? 1 : m_rest[i] == '>' ? -1 : 0;
            else if (m_rest[i] == '\\')
                ++i;
            else if (m_rest[i] == '"')
                depth = 0;
        }
        return std::min(i, m_rest.size());
    }

    // Bare names may hold hyphens, dots and slashes, as people write host names without quotes.
    [[nodiscard]] qsizetype wordLength() const {
        qsizetype i = 0;
        while (i < m_rest.size() && !isEdgeAt(i) && !m_rest.mid(i).startsWith(u"//") &&
               !m_rest.mid(i).startsWith(u"/*") &&
               (m_rest[i].isLetterOrNumber() || QStringView(u"_-./").contains(m_rest[i])))
            ++i;
        return i;
    }

    void advance() {
        skipBlanks();
        m_tokenLine = m_line;
        qsizetype length = 0;
        if (m_rest.isEmpty()) {
            m_kind = Kind::End;
        } else if (m_rest.front() == '"' || m_rest.front() == '<') {
            m_kind = Kind::Quoted;
            length = quotedLength();
        } else {
            length = wordLength();
            m_kind = length > 0 ? Kind::Word : Kind::Mark;
            length = length > 0 ? length : isEdgeAt(0) ? 2 : 1;
        }
        m_text = m_rest.left(length).toString();
        if (m_kind == Kind::Quoted)
            m_text = m_text.mid(1, length - 2).replace("\\\"", "\"").remove("\\\n");
        skip(length);
    }

    QStringView m_rest;
    Kind m_kind = Kind::End;
    QString m_text;
    int m_line = 1;
    int m_tokenLine = 1;
};

bool takeGraphHeading(DotTokens& tokens) {
    tokens.take(u"strict");
    if (!tokens.take(u"graph") && !tokens.take(u"digraph"))
        return false;
    tokens.name();
    return tokens.take(u"{");
}

class DotReader {
public:
    DotReader(const QString& text, const QString& fileName)
        : m_tokens(text), m_builder(fileName), m_fileName(fileName), m_size(text.size()) {}

    Result<ImportedPlan> read(const Progress& progress) {
        constexpr int step = 1024;
        for (int statements = 0; !m_tokens.atEnd(); ++statements) {
            if (statements % step == 0 && !progress.reached(m_size - m_tokens.lettersLeft(), m_size))
                return cancelled();
            if (m_depth == 0 && takeGraphHeading(m_tokens))
                m_depth = 1;
            else if ((m_depth == 0 || !readStatement()) && !m_tokens.take(u";") && !m_tokens.atEnd())
                return Error{{m_fileName, m_tokens.line(), 1},
                             Text::tr("“%1” is out of place here. Check the quotes and brackets; a cable is "
                                      "written \"leaf1\":\"swp1\" -- \"spine1\":\"swp2\".")
                                 .arg(m_tokens.text().left(80).simplified())};
            if (m_depth > maxSubgraphs)
                return Error{
                    {m_fileName, m_tokens.line(), 1},
                    Text::tr("Subgraphs are nested more than %1 deep. Check the braces.").arg(maxSubgraphs)};
        }
        if (m_depth > 0)
            return Error{
                {m_fileName, m_tokens.line(), 1},
                Text::tr("The graph does not close. Check that the file is whole, and that every brace, "
                         "quote and comment is closed.")};
        for (ListedLink& link : m_builder.links()) {
            for (ListedEnd* end : {&link.a, &link.b}) {
                Attributes& node = m_nodes[end->device];
                end->kind = node[node["function"].isEmpty() ? "role" : "function"];
                end->model = node["model"];
                end->rack = node["rack"];
            }
        }
        return m_builder.finish("dot");
    }

private:
    using Attributes = std::map<QString, QString>;

    static constexpr int maxSubgraphs = 32;
    static constexpr int maxChained = 1000; // Nodes in one statement, and parts of one port.

    bool readAttributes(Attributes& attributes) {
        static const QStringList wanted{"function", "role",     "model",     "rack",
                                        "tailport", "headport", "taillabel", "headlabel"};
        while (m_tokens.take(u"[")) {
            while (const std::optional<QString> key = m_tokens.name()) {
                const std::optional<QString> value = m_tokens.take(u"=") ? m_tokens.name() : std::nullopt;
                if (value && wanted.contains(*key, Qt::CaseInsensitive))
                    attributes[key->toLower()] = *value;
                if (!m_tokens.take(u","))
                    m_tokens.take(u";");
            }
            if (!m_tokens.take(u"]"))
                return false;
        }
        return true;
    }

    // node, node:port or node:port:compass. A group in braces has no port, so its first node stands for it.
    std::optional<ListedEnd> readEnd() {
        static const QStringList compass{"n", "ne", "e", "se", "s", "sw", "w", "nw", "c", "_"};
        const bool isGroup = m_tokens.take(u"{");
        const std::optional<QString> device = m_tokens.name();
        if (!device)
            return std::nullopt;
        m_depth += isGroup ? 1 : 0;
        QStringList parts;
        while (parts.size() < maxChained && m_tokens.take(u":"))
            parts += m_tokens.name().value_or(QString());
        if (parts.size() > 1 && compass.contains(parts.back()))
            parts.removeLast();
        if (parts.isEmpty() && device->contains(':'))
            return ListedEnd{device->section(':', 0, 0), device->section(':', 1)};
        return ListedEnd{*device, parts.join(':')};
    }

    bool readStatement() {
        Attributes attributes;
        if (m_tokens.take(u"}")) {
            --m_depth;
            return true;
        }
        if (m_tokens.take(u"subgraph")) {
            m_tokens.name();
            return true;
        }
        if (m_tokens.take(u"{")) {
            ++m_depth;
            return true;
        }
        if (m_tokens.take(u"graph") || m_tokens.take(u"node") || m_tokens.take(u"edge"))
            return readAttributes(attributes);
        const int line = m_tokens.line();
        std::vector<ListedEnd> ends;
        do {
            const std::optional<ListedEnd> end = readEnd();
            if (!end)
                return m_tokens.take(u",");
            ends.push_back(*end);
        } while (ends.size() < maxChained && (m_tokens.take(u"--") || m_tokens.take(u"->")));
        if (m_tokens.take(u"="))
            return m_tokens.name().has_value();
        if (!readAttributes(attributes))
            return false;
        if (ends.size() == 1) {
            for (const auto& [key, value] : attributes)
                m_nodes[ends.front().device][key] = value;
        }
        for (std::size_t i = 1; i < ends.size(); ++i)
            addEdge({ends[i - 1], ends[i]}, attributes, line);
        return true;
    }

    void addEdge(ListedLink link, Attributes& attributes, int line) {
        for (const char* key : {"port", "label"}) {
            link.a.port = link.a.port.isEmpty() ? attributes[QString("tail") + key] : link.a.port;
            link.b.port = link.b.port.isEmpty() ? attributes[QString("head") + key] : link.b.port;
        }
        if (link.a.port.isEmpty() || link.b.port.isEmpty() || link.a.device.isEmpty() ||
            link.b.device.isEmpty())
            m_builder.leaveOut(
                line, 1,
                Text::tr("The edge from “%1” to “%2” lacks a port, so it is left out. Write each end "
                         "as \"device\":\"port\".")
                    .arg(link.a.device.left(80), link.b.device.left(80)));
        else
            m_builder.add(std::move(link), line);
    }

    DotTokens m_tokens;
    PlanBuilder m_builder;
    QString m_fileName;
    qsizetype m_size;
    std::map<QString, Attributes> m_nodes;
    int m_depth = 0;
};

} // namespace

bool isDot(const QString& text) {
    DotTokens tokens(text);
    return takeGraphHeading(tokens);
}

Result<ImportedPlan> readDot(const QString& text, const QString& fileName, const Progress& progress) {
    return DotReader(text, fileName).read(progress);
}

} // namespace railyard::plans
