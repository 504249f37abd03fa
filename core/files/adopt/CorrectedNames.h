#pragma once

#include <QRegularExpression>
#include <QSet>

#include <optional>

namespace railyard {

// Names in any case, in which * stands for any text.
class CorrectedNames {
public:
    explicit CorrectedNames(const QStringList& names) {
        QStringList patterns;
        for (const QString& name : names) {
            if (name.contains('*'))
                patterns += QRegularExpression::escape(name.toLower()).replace("\\*", ".*");
            else
                m_whole += name.toLower();
        }
        if (!patterns.isEmpty())
            m_pattern = QRegularExpression(QRegularExpression::anchoredPattern(patterns.join('|')));
    }

    [[nodiscard]] bool has(const QString& name) const {
        const QString lower = name.toLower();
        return m_whole.contains(lower) || (m_pattern && lower.contains(*m_pattern));
    }

private:
    QSet<QString> m_whole;
    std::optional<QRegularExpression> m_pattern;
};

inline QString qualifiedPort(const QString& node, const QString& port) {
    return node + ':' + port;
}

// The ports of nodes that a correction names, each by itself or after its node.
class CorrectedPorts {
public:
    explicit CorrectedPorts(const QStringList& ports)
        : m_ports(ports), m_qualified(ports.filter(":")) {} // So that "gpu3*" names no nodes.

    [[nodiscard]] bool has(const QString& node, const QString& port) const {
        return m_ports.has(port) || m_qualified.has(qualifiedPort(node, port));
    }

private:
    CorrectedNames m_ports;
    CorrectedNames m_qualified;
};

} // namespace railyard
