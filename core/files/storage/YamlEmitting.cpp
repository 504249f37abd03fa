#include "core/files/storage/YamlTree.h"
#include "core/files/storage/YamlWriter.h"

#include <yaml-cpp/emitter.h>

namespace railyard {
namespace {

void emitNode(YAML::Emitter& out, const YamlNode& node) {
    if (node.kind == YamlNode::Kind::Null || node.kind == YamlNode::Kind::Scalar) {
        node.kind == YamlNode::Kind::Null
            ? out << YAML::Null
            : out << (yaml::needsQuotes(node.text) ? YAML::DoubleQuoted : YAML::Auto)
                  << node.text.toStdString();
        return;
    }
    const auto isPlain = [](const YamlPtr& child) { return child->children.empty(); };
    const bool isShort = std::ranges::all_of(node.children, isPlain);
    out << (isShort ? YAML::Flow : YAML::Block)
        << (node.kind == YamlNode::Kind::Map ? YAML::BeginMap : YAML::BeginSeq);
    for (const YamlPtr& child : node.children)
        emitNode(out, *child);
    out << (node.kind == YamlNode::Kind::Map ? YAML::EndMap : YAML::EndSeq);
}

} // namespace

QString emitYaml(const YamlNode& node) {
    YAML::Emitter out;
    emitNode(out, node);
    return QString::fromUtf8(out.c_str());
}

} // namespace railyard
