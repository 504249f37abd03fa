#include "core/files/storage/YamlTree.h"

#include "core/base/Text.h"

#include <QHash>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace railyard {
namespace {

constexpr int maxDepth = 32;
constexpr qint64 maxWeight = 2 * maxYamlBytes;

using Kind = YamlNode::Kind;

[[noreturn]] void refuseNesting(const SourceLocation& where) {
    throw ReadError(
        {where, Text::tr("Lists and maps are nested more than %1 deep. Check the brackets and the indents.")
                    .arg(maxDepth)});
}

// Tells, line by line, whether a letter is inside quotes or a comment.
class Quoting {
public:
    bool hides(QChar letter) {
        const QChar before = std::exchange(m_last, letter);
        if (letter == '\n' || (letter == m_closer && (letter == '\'' || before != '\\')))
            m_closer = QChar::Null;
        else if (m_closer.isNull() && letter == '#' && before.isSpace())
            m_closer = '\n';
        else if (m_closer.isNull() && (letter == '\'' || letter == '"') && !before.isLetterOrNumber())
            m_closer = letter;
        return !m_closer.isNull();
    }

private:
    QChar m_last = '\n';
    QChar m_closer;
};

// yaml-cpp scans a whole run of brackets before it reports the first one, which can take gigabytes.
void checkBrackets(const QString& text, const QString& fileName) {
    constexpr int maxOpen = 1000; // Generous, since prose may hold brackets too.
    SourceLocation where{fileName, 1, 0};
    Quoting quoting;
    int open = 0;
    int openUnquoted = 0;
    for (const QChar letter : text) {
        ++where.column;
        if (letter == '\n')
            where = {fileName, where.line + 1, 0};
        const int step = letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
        open = std::max(0, open + step);
        openUnquoted = std::max(0, openUnquoted + (quoting.hides(letter) ? 0 : step));
        if (std::max(open, openUnquoted) > maxOpen)
            refuseNesting(where);
    }
}

class TreeBuilder : public YAML::EventHandler {
public:
    explicit TreeBuilder(QString fileName) : m_fileName(std::move(fileName)) {}

    [[nodiscard]] YamlPtr root() const { return m_root; }
    [[nodiscard]] SourceLocation at(const YAML::Mark& mark) const {
        return {m_fileName, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1};
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        finish({.where = at(mark)}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end())
            throw ReadError(
                {at(mark), Text::tr("This alias is inside its own anchor. Write the values out.")});
        attach(found->second, at(mark));
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        finish({.kind = Kind::Scalar,
                .text = QString::fromStdString(value).trimmed(),
                .where = at(mark),
                .weight = 1 + static_cast<qint64>(value.size())},
               anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Kind::Map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlNode node;
        YAML::anchor_t anchor;
        QHash<QString, int> keyLines;
    };

    void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (m_open.size() >= maxDepth)
            refuseNesting(at(mark));
        m_open.push_back({{.kind = kind, .where = at(mark)}, anchor, {}});
    }

    void close() {
        Open done = std::move(m_open.back());
        m_open.pop_back();
        finish(std::move(done.node), done.anchor);
    }

    void finish(YamlNode node, YAML::anchor_t anchor) {
        const auto shared = std::make_shared<const YamlNode>(std::move(node));
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = shared;
        attach(shared, shared->where);
    }

    void attach(const YamlPtr& node, const SourceLocation& where) {
        if (m_open.empty()) {
            setRoot(node);
            return;
        }
        Open& parent = m_open.back();
        if (parent.node.kind == Kind::Map && parent.node.children.size() % 2 == 0)
            checkKey(parent, *node, where);
        parent.node.children.push_back(node);
        parent.node.weight += node->weight;
        parent.node.depth = std::max(parent.node.depth, node->depth + 1);
        if (parent.node.depth > maxDepth)
            refuseNesting(where);
        if (parent.node.weight > maxWeight)
            throw ReadError(
                {where, Text::tr("Aliases expand this file past the limit of %1 MiB. Use fewer of them.")
                            .arg(maxWeight >> 20)});
    }

    void setRoot(const YamlPtr& node) {
        if (node->kind == Kind::Null)
            return;
        if (m_root)
            throw ReadError(
                {node->where,
                 Text::tr("A second YAML document starts here. Keep one to a file, and check the indents.")});
        m_root = node;
    }

    static void checkKey(Open& map, const YamlNode& key, const SourceLocation& where) {
        if (key.kind != Kind::Scalar)
            throw ReadError({where, Text::tr("A key is missing or is not a plain word. Put quotes around "
                                             "text that starts with a brace or a bracket.")});
        if (const int line = std::exchange(map.keyLines[key.text.toLower()], where.line); line != 0)
            throw ReadError(
                {where, Text::tr("The key “%1” is repeated; it is also on line %2. Keep one of the two.")
                            .arg(key.text.left(80), QString::number(line))});
    }

    QString m_fileName;
    std::vector<Open> m_open;
    std::map<YAML::anchor_t, YamlPtr> m_anchors;
    YamlPtr m_root;
};

} // namespace

YamlPtr parseYaml(const QString& text, const QString& fileName) {
    checkBrackets(text, fileName);
    TreeBuilder builder(fileName);
    std::istringstream stream(QString(text).replace(QChar::Nbsp, ' ').toStdString());
    try {
        // yaml-cpp 0.7 finds endless empty documents in some broken files, such as one that starts with a
        // comma.
        constexpr int maxDocuments = 8;
        YAML::Parser parser(stream);
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
            if (documents == maxDocuments)
                throw YAML::ParserException(YAML::Mark(), "unexpected text");
        }
    } catch (const YAML::Exception& error) {
        throw ReadError(
            {builder.at(error.mark), Text::tr("This is not valid YAML (%1). Check the indents (spaces, never "
                                              "tabs), quotes and brackets here and on the lines before.")
                                         .arg(QString::fromStdString(error.msg))});
    }
    if (!builder.root())
        throw ReadError(
            {{fileName, 1, 1}, Text::tr("The file is empty. Start from a template or an example.")});
    return builder.root();
}

} // namespace railyard
