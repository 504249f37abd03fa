#include "core/files/storage/PackedYaml.h"

#include <QDataStream>
#include <QIODevice>

namespace railyard {
namespace {

void packNode(QDataStream& out, const YamlNode& node) {
    out << node.kind << node.text << node.where.line << node.where.column
        << static_cast<quint32>(node.children.size());
    for (const YamlPtr& child : node.children)
        packNode(out, *child);
}

YamlPtr unpackNode(QDataStream& in, const QString& fileName) {
    YamlNode node{.where = {fileName}};
    quint32 children = 0;
    in >> node.kind >> node.text >> node.where.line >> node.where.column >> children;
    node.children.resize(children);
    for (YamlPtr& child : node.children)
        child = unpackNode(in, fileName);
    return std::make_shared<const YamlNode>(std::move(node));
}

} // namespace

QByteArray packYaml(const YamlNode& root) {
    QByteArray packed;
    QDataStream out(&packed, QIODevice::WriteOnly);
    packNode(out, root);
    return packed;
}

YamlPtr unpackYaml(const QByteArray& packed, const QString& fileName) {
    QDataStream in(packed);
    return unpackNode(in, fileName);
}

} // namespace railyard
