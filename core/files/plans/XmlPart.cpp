#include "core/files/plans/XmlPart.h"

#include <utility>

namespace railyard::plans {

XmlPart::XmlPart(zip_t* archive, const zip_stat_t& stated)
    : m_file(zip_fopen_index(archive, stated.index, 0), zip_fclose), m_statedSize(stated.size) {
    QIODevice::open(ReadOnly | Unbuffered);
    m_xml.setDevice(this);
}

bool XmlPart::advance() {
    if (m_flaw != Flaw::None || m_xml.atEnd())
        return false;
    m_tokenStart = m_unpacked;
    m_xml.readNext();
    m_depth += m_xml.isStartElement() ? 1 : m_xml.isEndElement() ? -1 : 0;
    if (m_depth > maxDepth)
        m_flaw = Flaw::PastLimit;
    else if (m_flaw == Flaw::None && (m_xml.hasError() || m_xml.isDTD()))
        m_flaw = Flaw::Damaged;
    return m_flaw == Flaw::None;
}

qint64 XmlPart::readData(char* bytes, qint64 most) {
    if (m_unpacked - m_tokenStart > maxTokenBytes)
        m_flaw = Flaw::PastLimit;
    if (m_flaw != Flaw::None)
        return -1;
    const zip_int64_t count = m_file ? zip_fread(m_file.get(), bytes, most) : -1;
    if (count < 0 || std::cmp_greater(m_unpacked + count, m_statedSize)) {
        m_flaw = Flaw::Damaged;
        return -1;
    }
    m_unpacked += count;
    return count;
}

} // namespace railyard::plans
