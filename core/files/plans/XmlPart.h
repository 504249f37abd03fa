#pragma once

#include <QIODevice>
#include <QXmlStreamReader>

#include <zip.h>

#include <memory>

namespace railyard::plans {

// An XML file in a ZIP archive, unpacked as it is read, so that it takes little memory at any size.
class XmlPart : private QIODevice {
public:
    static constexpr int maxDepth = 64;
    static constexpr int maxTokenBytes = 256 << 10; // Of one tag or text; Excel's longest cell fits.

    enum class Flaw : std::uint8_t { None, Damaged, PastLimit };

    // No more is unpacked than the archive declares in `stated`.
    XmlPart(zip_t* archive, const zip_stat_t& stated);

    bool advance(); // To the next token; false at the end, and at a flaw.

    [[nodiscard]] const QXmlStreamReader& token() const { return m_xml; }
    [[nodiscard]] int depth() const { return m_depth; } // Of the elements that are open.
    [[nodiscard]] qint64 unpacked() const { return m_unpacked; }
    [[nodiscard]] Flaw flaw() const { return m_flaw; }

private:
    [[nodiscard]] bool isSequential() const override { return true; }
    qint64 readData(char* bytes, qint64 most) override;
    qint64 writeData(const char* /*bytes*/, qint64 /*count*/) override { return -1; }

    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> m_file;
    zip_uint64_t m_statedSize;
    QXmlStreamReader m_xml;
    qint64 m_unpacked = 0;
    qint64 m_tokenStart = 0;
    int m_depth = 0;
    Flaw m_flaw = Flaw::None;
};

} // namespace railyard::plans
