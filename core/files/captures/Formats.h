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

struct Format {
    bool (*recognises)(Chars line);
    Survey (*read)(const Passage& passage);
    bool listsLinks = true;
};

const Format* formatOf(const Passage& passage); // Null when there is none.

// Reads the passage and applies what all formats share: the stated time, truncation, aggregation nodes.
Survey surveyOf(const Format& format, const Passage& passage);

} // namespace railyard::captures
