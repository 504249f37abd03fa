#include "core/files/captures/TableDumps.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/captures/InfiniBand.h"

namespace railyard {
namespace {

using captures::Chars;
using captures::Scanner;

// Gives the reason where a line cannot be taken.
class TableDumpReader {
public:
    QString read(Chars line) {
        Scanner scanner(line);
        if (scanner.take("0x") || scanner.take("0X"))
            return readEntry(scanner);
        const QByteArray lower = QByteArrayView(line.substr(0, 4096)).toByteArray().toLower();
        scanner = Scanner(Chars(lower.data(), lower.size()));
        if (scanner.take("plft_num:") && scanner.number().value_or(0) > 0)
            return Text::tr("This switch has several private tables, and the dump does not say which traffic "
                            "takes which. Predict without the tables.");
        if ((scanner.until("dump_ucast_routes:") && scanner.take("switch")) ||
            (scanner.take("unicast lids") && scanner.until("guid")))
            return beginSwitch(scanner.guid());
        return {};
    }

    std::map<Guid, ForwardingTable> take() { return std::move(m_switches); }

private:
    QString beginSwitch(Guid guid) {
        if (guid == Guid::None)
            return Text::tr("The switch's GUID cannot be read. Dump the tables again.");
        if (sizeOf(m_switches) == maxDumpedSwitches)
            return Text::tr("The dump has more than %1 switches. Dump one subnet.")
                .arg(grouped(maxDumpedSwitches));
        const auto [place, isNew] = m_switches.try_emplace(guid);
        m_table = &place->second;
        m_lastLid = -1;
        return isNew ? QString()
                     : Text::tr("Switch %1 has a second table here. Keep only one dump in the file.")
                           .arg(toText(guid));
    }

    // "0x0002 : 003 : 01 : yes", "0x0007 : UNREACHABLE" or "0x0002 003 # …", after the "0x".
    QString readEntry(Scanner& scanner) {
        const int lid = scanner.number(16).value_or(0xffff);
        scanner.take(":");
        const bool isUnreachable = scanner.take("UNREACHABLE") || scanner.take("unreachable");
        const std::optional<std::uint8_t> port =
            isUnreachable ? ForwardingTable::noPort : scanner.number<std::uint8_t>();
        if (!port || (lid != 0 && !captures::isAssigned(lid)))
            return Text::tr("This is not a unicast LID with a port. Give a dump of the unicast tables.");
        // LIDs rise within a table, so the entries after a lost heading do not go to the switch before.
        if (m_table == nullptr || lid <= std::exchange(m_lastLid, lid))
            return Text::tr("This entry has no line above it that names its switch. Dump the tables again.");
        m_table->ports.resize(lid, ForwardingTable::noPort);
        m_table->ports.push_back(*port);
        return {};
    }

    std::map<Guid, ForwardingTable> m_switches;
    ForwardingTable* m_table = nullptr;
    int m_lastLid = -1;
};

} // namespace

Result<TableDump> readTableDump(const QByteArray& utf8, const QString& fileName, const Progress& progress) {
    TableDumpReader reader;
    Chars rest(utf8.data(), utf8.size());
    for (int line = 1; !rest.empty(); ++line) {
        const std::size_t length =
            std::ranges::find_if(rest, [](char letter) { return letter == '\n' || letter == '\r'; }) -
            rest.begin();
        if (const QString problem = reader.read(rest.substr(0, length)); !problem.isEmpty())
            return Error{{fileName, line, 1}, problem};
        rest.remove_prefix(length);
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest.size()));
        if (line % 100'000 == 0 && !progress.reached(utf8.size() - sizeOf(rest), utf8.size()))
            return cancelled();
    }
    TableDump dump{fileName, reader.take()};
    if (dump.switches.empty())
        return Error{{fileName},
                     Text::tr("This holds no forwarding table. Give opensm.fdbs, ibdiagnet2.fdbs, "
                              "opensm-lfts.dump or the output of dump_fts.")};
    return dump;
}

Result<TableDump> loadTableDump(const QString& path, const Encoding& encoding, const Progress& progress) {
    const Result<QByteArray> bytes = readFile(path, maxTableDumpBytes);
    const Result<QByteArray> text = bytes ? decodeToUtf8(*bytes, path, encoding) : bytes;
    return text ? readTableDump(*text, path, progress) : text.error();
}

} // namespace railyard
