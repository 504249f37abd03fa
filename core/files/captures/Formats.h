#pragma once

#include "core/files/captures/Survey.h"

namespace railyard::captures {

// Each test looks at one line, and is true of a line that no other format prints.
bool isIbnetdiscover(Chars line);
bool isPortList(Chars line);
bool isIblinkinfo(Chars line);
bool isNetDump(Chars line);
bool isNetDumpExt(Chars line);
bool isLst(Chars line);
bool isDbCsv(Chars line);
bool isLldpJson(Chars line);
bool isLldpdPlain(Chars line);
bool isLldpdKeyValue(Chars line);
bool isRuledTable(Chars line);
bool isEosTable(Chars line);
bool isEosDetail(Chars line);
bool isNxos(Chars line);
bool isJunosTable(Chars line);
bool isJunosDetail(Chars line);
bool isNodeNameMap(Chars line);
bool isInventory(Chars line);
bool isLldpTable(Chars line);
bool isSrLinux(Chars line);
bool isLldpBlocks(Chars line);
bool isJunosXml(Chars line);
bool isIbstat(Chars line);
bool isIbdev2netdev(Chars line);
bool isSysfsListing(Chars line);
bool isIpLink(Chars line);
bool isMlxlink(Chars line);
bool isIbqueryerrors(Chars line);
bool isMacTable(Chars line);
bool isPortStatus(Chars line);

Survey readIbnetdiscover(const Passage& passage);
Survey readPortList(const Passage& passage);
Survey readIblinkinfo(const Passage& passage);
Survey readNetDump(const Passage& passage);
Survey readNetDumpExt(const Passage& passage);
Survey readLst(const Passage& passage);
Survey readDbCsv(const Passage& passage);
Survey readLldpJson(const Passage& passage);
Survey readLldpdPlain(const Passage& passage);
Survey readLldpdKeyValue(const Passage& passage);
Survey readRuledTable(const Passage& passage);
Survey readEosTable(const Passage& passage);
Survey readEosDetail(const Passage& passage);
Survey readNxos(const Passage& passage);
Survey readJunosTable(const Passage& passage);
Survey readJunosDetail(const Passage& passage);
Survey readNodeNameMap(const Passage& passage);
Survey readInventory(const Passage& passage);
Survey readLldpTable(const Passage& passage);
Survey readSrLinux(const Passage& passage);
Survey readLldpBlocks(const Passage& passage);
Survey readJunosXml(const Passage& passage);
Survey readIbstat(const Passage& passage);
Survey readIbdev2netdev(const Passage& passage);
Survey readSysfsListing(const Passage& passage);
Survey readIpLink(const Passage& passage);
Survey readMlxlink(const Passage& passage);
bool isMlxlinkJson(Chars line);
Survey readMlxlinkJson(const Passage& passage);
Survey readIbqueryerrors(const Passage& passage);
Survey readMacTable(const Passage& passage);
Survey readPortStatus(const Passage& passage);

struct Format {
    bool (*recognises)(Chars line);
    Survey (*read)(const Passage& passage);
    bool listsLinks = true;
    // People run it together with other commands, with no prompt in between.
    bool isCompanion = false;
};

const Format* formatOf(const Passage& passage); // Null when there is none.
const Format* formatOf(Chars line);

// Splits where a companion's output begins or ends.
std::vector<Passage> splitByTool(Passage passage);

// Reads the passage and applies what all formats share: the stated time, truncation, aggregation nodes.
Survey surveyOf(const Format& format, const Passage& passage);

} // namespace railyard::captures
