#pragma once

#include <QString>

#include <cstdint>

namespace railyard {

struct Verification;

// What a check comes to. Incomplete means that no error was found, but that not everything was judged.
enum class CheckOutcome : std::uint8_t { Fine, Incomplete, HasErrors };

// An error counts wherever it is, also outside the scope.
CheckOutcome outcomeOf(const Verification& verification);

// Whether every link in scope was judged, from whole captures, and without an unconfirmed assumption.
bool isComplete(const Verification& verification);

// The links in scope that are matched, wrong or missing.
int judgedLinks(const Verification& verification);

// One line that starts with a glyph, and says which of the three outcomes it is and of what.
QString outcomeText(const Verification& verification);

} // namespace railyard
