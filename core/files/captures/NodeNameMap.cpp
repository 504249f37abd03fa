#include "core/files/captures/Formats.h"

namespace railyard::captures {

// 0xGUID "name", with nothing but a comment after it.
bool isNodeNameMap(Chars line) {
    Scanner scanner(line);
    return line.starts_with("0x") && scanner.guid() != Guid::None && scanner.take("\"") &&
           scanner.until("\"") && (scanner.rest().empty() || scanner.take("#"));
}

Survey readNodeNameMap(const Passage& passage) {
    Survey survey{.format = "node-name-map"};
    for (const Line& line : passage) {
        Scanner scanner(line.text);
        const Guid guid = line.text.starts_with("0x") ? scanner.guid() : Guid::None;
        // OpenSM also takes a name without quotes.
        const Chars name = scanner.take("\"") ? scanner.until("\"").value_or(Chars()) : scanner.word();
        if (guid != Guid::None && !name.empty())
            survey.nameMap[guid] = toString(name);
        else if (!line.text.starts_with('#'))
            survey.skip(line);
    }
    return survey;
}

} // namespace railyard::captures
